// Whether the process behind an open session is still at work.

import { randomBytes } from 'node:crypto';
import { rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDiskFull } from '../../platform/errors';
import { isOnThisMachine } from '../../platform/machine';
import { isAlive } from '../../platform/processes';
import { sleepSync } from '../../platform/time';
import { PRIVATE_FILE } from '../../platform/write';
import type { Meta } from './meta';

export const HEARTBEAT_MS = 500;
/** A longer gap between two beats, or two looks, means that the machine slept. */
export const LONGEST_BEAT_MS = 4 * HEARTBEAT_MS;
/** Far longer than it takes to write a new session and start its worker. */
export const START_MS = 60_000;

export function modified(...paths: string[]): number {
  return Math.max(...paths.map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0));
}

/** A live worker touches its log at every beat, so a quiet run is not taken for a dead one. */
export function silenceOf(folder: string): number {
  const signs = ['meta.json', 'log.jsonl', 'output.log'].map((name) => modified(join(folder, name)));
  // Once the clock is set back, an old sign lies in the future.
  return Math.min(...signs.map((time) => Math.abs(Date.now() - time)));
}

/** True only when it is certain. Another host's processes cannot be seen from here. */
export function isWorkerDead(folder: string, { worker }: Meta): boolean {
  return worker ? isOnThisMachine(worker) && !isAlive(worker.pid) : silenceOf(folder) > START_MS;
}

const watch = { since: 0, lastLook: 0 };

/** After a sleep every worker looks silent, and we may wake first. They share one wait, however many there are. */
export function staysSilent(folder: string, limitMs: number): boolean {
  while (silenceOf(folder) > limitMs) {
    const now = Date.now();
    if (Math.abs(now - watch.lastLook) > LONGEST_BEAT_MS) watch.since = now;
    watch.lastLook = now;
    if (Math.abs(now - watch.since) >= LONGEST_BEAT_MS) return true;
    sleepSync(50);
  }
  return false;
}

// A running session holds a little disk space, so that it can still record its state when the disk fills.

const RESERVE_BYTES = 64 * 1024;

const reservePath = (folder: string): string => join(folder, 'reserve');

export function makeReserve(folder: string): void {
  // Zeros would take no room on a disk that compresses.
  writeFileSync(reservePath(folder), randomBytes(RESERVE_BYTES), { mode: PRIVATE_FILE });
}

/** On a full disk, gives up the reserve and tries again. */
export function withReserve(folder: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    truncateSync(reservePath(folder));
    write();
  }
}

/** The emptied file is the last word of a worker that could write nothing else. */
export function ranOutOfSpace(folder: string): boolean {
  return statSync(reservePath(folder), { throwIfNoEntry: false })?.size === 0;
}

export function dropReserve(folder: string): void {
  rmSync(reservePath(folder), { force: true });
}
