import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { OracleError } from './errors';
import { errorText } from './messages';

/** The owner's file in each lock under which this process is now changing something. */
export const heldLocks = new Set<string>();

/** A process that stood still for long may have lost its lock, and would write over what was saved meanwhile. */
export function refuseIfLockLost(): void {
  const lost = [...heldLocks].find((owner) => !existsSync(owner));
  if (lost) throw new OracleError('locked', errorText.lockLost(dirname(lost)));
}
