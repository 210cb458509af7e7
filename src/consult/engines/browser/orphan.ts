// A browser can outlive a worker that was killed, and a profile opens only once.

import { readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { isAlive } from '../../../platform/processes';
import { outputOf } from '../../../platform/spawn';
import { sleepSync } from '../../../platform/time';

const MARK = '--oracle-worker=';
const EXIT_WITHIN_MS = 3000;

/** An argument that Chrome ignores, which tells our browser from one that the user opened. */
export function ownerMark(): string {
  return MARK + process.pid;
}

function commandLineOf(pid: number): string {
  if (process.platform === 'linux') return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  return outputOf('ps', ['-ww', '-o', 'args=', '-p', String(pid)]) ?? '';
}

/** Ends the browser that holds the profile, but only if a worker started it and that worker is dead. */
export function closeOrphan(profile: string): void {
  try {
    // The machine's name in the lock may be out of date. The command line shows whether the process is ours.
    const [, holder] = /-(\d+)$/.exec(readlinkSync(join(profile, 'SingletonLock'))) ?? [];
    const pid = Number(holder);
    const command = commandLineOf(pid);
    const [, owner] = new RegExp(`${MARK}(\\d+)`).exec(command) ?? [];
    if (!owner || isAlive(Number(owner)) || !command.includes(`--user-data-dir=${profile}`)) return;
    for (const signal of ['SIGTERM', 'SIGKILL']) {
      if (isAlive(pid)) process.kill(pid, signal);
      for (const end = Date.now() + EXIT_WITHIN_MS; isAlive(pid) && Date.now() < end; ) sleepSync(50);
    }
  } catch {
    // Nothing holds the profile, or it has just gone.
  }
}
