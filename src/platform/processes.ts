import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from './errors';
import { namesIn } from './read';

export function isAlive(pid: number): boolean {
  if (!Number.isInteger(pid) || pid <= 0) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
  try {
    // In a container with no init, a killed orphan is never reaped and still answers signals.
    return !/\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return true;
  }
}

/** A name for something temporary. It holds the process ID, so that what a killed process left can be told. */
export function uniqueName(): string {
  return `${process.pid}-${Math.random().toString(36).slice(2, 10).padEnd(8, '0')}`;
}

/** Whether a process now dead made this by `uniqueName()`. The form is exact, as a date and a word look much the same. */
export function isFromDeadProcess(name: string): boolean {
  return /^[1-9]\d{0,6}-[a-z0-9]{8}$/.test(name) && !isAlive(Number.parseInt(name, 10));
}

/** The paths in `folder` that a process now dead named by `uniqueName()`; `isOurs` judges what surrounds that. */
export function leftoversIn(folder: string, isOurs: (before: string, after: string) => boolean): string[] {
  return namesIn(folder)
    .filter((name) => {
      const [, before, unique = '', after = ''] = /^(.+)\.(\d+-[a-z0-9]+)(\.[a-z.]+)?$/.exec(name) ?? [];
      return before !== undefined && isOurs(before, after) && isFromDeadProcess(unique);
    })
    .map((name) => join(folder, name));
}
