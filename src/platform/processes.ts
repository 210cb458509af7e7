import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from './errors';
import { machineTag } from './machine';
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

/** A name for something temporary. It holds the process ID and its machine, so that what a killed process left can be told. */
export function uniqueName(): string {
  return `${process.pid}-${Math.random().toString(36).slice(2, 10).padEnd(8, '0')}${machineTag()}`;
}

/** Whether the process that a `uniqueName()` names is known to have ended. Another container's cannot be seen from here. */
export function hasEnded(name: string): boolean {
  const tag = /-[a-z0-9]{8}([a-z0-9]{6})$/.exec(name)?.[1];
  // Older releases name no machine.
  return (tag === undefined || tag === machineTag()) && !isAlive(Number.parseInt(name, 10));
}

/** Whether a process now dead made this by `uniqueName()`. The form is exact, as a date and a word look much the same. */
export function isFromDeadProcess(name: string): boolean {
  return /^[1-9]\d{0,6}-[a-z0-9]{8}([a-z0-9]{6})?$/.test(name) && hasEnded(name);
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
