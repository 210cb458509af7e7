import { readdirSync, renameSync, rmdirSync, rmSync, statSync, utimes, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileError, isDiskFull, OracleError } from './errors';
import { heldLocks } from './held-locks';
import { errorText } from './messages';
import { hasEnded, isFromDeadProcess, leftoversIn, uniqueName } from './processes';
import { namesIn } from './read';
import { sleepSync } from './time';
import { makeFolder, refuseForeignHome, retryWhileBusy } from './write';

const ABANDONED_AFTER_MS = 20_000;
const GIVE_UP_AFTER_MS = 30_000;

// A lock is a folder holding one file named after its owner. It appears whole, by a rename, and is broken by
// deleting that very name, so two waiters that both find a dead owner cannot break each other's new lock.
function release(lock: string, owner: string): void {
  try {
    retryWhileBusy(() => rmSync(join(lock, owner), { force: true }));
    rmdirSync(lock);
  } catch {
    // Somebody else holds it already.
  }
}

/** Unlike the time of day, it never jumps, and it is compared with no other machine's. */
const elapsedMs = (): number => process.uptime() * 1000;

/** When a waiter first saw each owner with each time stamp. */
type Sightings = Map<string, number>;

function breakIfAbandoned(lock: string, sightings: Sightings): void {
  try {
    const owners = readdirSync(lock);
    if (owners.length === 0) rmdirSync(lock);
    for (const owner of owners) {
      const state = `${owner} ${statSync(join(lock, owner)).mtimeMs}`;
      const since = sightings.get(state) ?? elapsedMs();
      sightings.set(state, since);
      if (hasEnded(owner) || elapsedMs() - since > ABANDONED_AFTER_MS) release(lock, owner);
    }
  } catch {
    // It was released meanwhile.
  }
}

/** Clears the locks and half-made locks that killed processes left in `folder`. */
function clearDeadLocks(folder: string): void {
  for (const claim of leftoversIn(folder, (before, after) => before.endsWith('.lock') && after === '')) {
    release(claim, basename(claim).replace(/.*\./s, ''));
  }
  for (const name of namesIn(folder).filter((candidate) => candidate.endsWith('.lock'))) {
    const [owner = '', ...others] = namesIn(join(folder, name));
    if (isFromDeadProcess(owner) && others.length === 0) release(join(folder, name), owner);
  }
}

function tryAcquire(lock: string, owner: string, sightings: Sightings): boolean {
  const claim = `${lock}.${owner}`;
  refuseForeignHome(lock.replace(/\.lock$/, ''));
  try {
    makeFolder(claim);
    writeFileSync(join(claim, owner), '');
  } catch (error) {
    release(claim, owner);
    throw fileError('write', lock.replace(/\.lock$/, ''), error);
  }
  try {
    renameSync(claim, lock);
    clearDeadLocks(dirname(lock));
    return true;
  } catch (error) {
    release(claim, owner);
    if (isDiskFull(error)) throw fileError('write', lock.replace(/\.lock$/, ''), error);
    // Windows says EPERM or EBUSY both for a lock that is held and for a claim that is being read. The caller tries again.
    breakIfAbandoned(lock, sightings);
    return false;
  }
}

/** Holds the lock of `path` through long work, after waiting for as long as it takes. */
export async function whileLocked<Result>(
  path: string,
  work: () => Promise<Result>,
  onWait: () => void,
  signal?: AbortSignal,
): Promise<Result> {
  const lock = `${path}.lock`;
  const owner = uniqueName();
  const sightings: Sightings = new Map();
  for (let attempt = 0; !tryAcquire(lock, owner, sightings); attempt++) {
    if (attempt === 1) onWait();
    await sleep(250, undefined, { signal });
  }
  const renewal = setInterval(
    () => utimes(join(lock, owner), new Date(), new Date(), () => {}),
    ABANDONED_AFTER_MS / 10,
  );
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    release(lock, owner);
  }
}

/** Runs a read-change-write of `path` while no other oracle process does. */
export function withLock<Result>(path: string, work: () => Result): Result {
  const lock = `${path}.lock`;
  const owner = uniqueName();
  const sightings: Sightings = new Map();
  const deadline = elapsedMs() + GIVE_UP_AFTER_MS;
  while (!tryAcquire(lock, owner, sightings)) {
    if (elapsedMs() > deadline) throw new OracleError('locked', errorText.locked(lock));
    sleepSync(5 + Math.random() * 20);
  }
  heldLocks.add(join(lock, owner));
  try {
    return work();
  } finally {
    heldLocks.delete(join(lock, owner));
    release(lock, owner);
  }
}
