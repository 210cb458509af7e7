import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileError, OracleError } from './errors';
import { isAlive } from './processes';
import { sleepSync } from './time';
import { uniqueName } from './write';

const ABANDONED_AFTER_MS = 20_000;
const GIVE_UP_AFTER_MS = 30_000;

// A lock is a folder holding one file named after its owner. It appears whole, by a rename, and is broken by
// deleting that very name, so two waiters that both find a dead owner cannot break each other's new lock.
function release(lock: string, owner: string): void {
  try {
    rmSync(join(lock, owner), { force: true });
    rmdirSync(lock);
  } catch {
    // Somebody else holds it already.
  }
}

function breakIfAbandoned(lock: string): void {
  try {
    const owners = readdirSync(lock);
    if (owners.length === 0) rmdirSync(lock);
    for (const owner of owners) {
      const age = Math.abs(Date.now() - statSync(join(lock, owner)).mtimeMs);
      if (!isAlive(Number.parseInt(owner, 10)) || age > ABANDONED_AFTER_MS) release(lock, owner);
    }
  } catch {
    // It was released meanwhile.
  }
}

function acquire(lock: string, owner: string): void {
  const claim = `${lock}.${owner}`;
  const deadline = Date.now() + GIVE_UP_AFTER_MS;
  mkdirSync(claim, { recursive: true });
  try {
    writeFileSync(join(claim, owner), '');
    while (Date.now() < deadline) {
      try {
        utimesSync(join(claim, owner), new Date(), new Date());
        renameSync(claim, lock);
        return;
      } catch {
        breakIfAbandoned(lock);
        sleepSync(5 + Math.random() * 20);
      }
    }
    throw new OracleError('locked', `${lock} stays locked. If no other oracle is running, delete it.`);
  } finally {
    rmSync(claim, { recursive: true, force: true });
  }
}

/** Runs a read-change-write of `path` while no other oracle process does. */
export function withLock<Result>(path: string, work: () => Result): Result {
  const lock = `${path}.lock`;
  const owner = uniqueName();
  try {
    acquire(lock, owner);
  } catch (error) {
    throw fileError('write', path, error);
  }
  try {
    return work();
  } finally {
    release(lock, owner);
  }
}
