import { rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCode, fileError, OracleError } from '../platform/errors';
import { errorText } from '../platform/messages';
import { isFromDeadProcess, uniqueName } from '../platform/processes';
import { sleepSync } from '../platform/time';
import { followLinks, makeFolder } from '../platform/write';
import { peek } from './user-files';

const ATTEMPTS = 40;
const PAUSE_MS = 50;

// The lock holds our name, so that one left by a killed oracle can be told from git's, which is never broken.
function tryAcquire(lock: string): boolean {
  try {
    makeFolder(dirname(lock));
    if (isFromDeadProcess(peek(lock))) rmSync(lock, { force: true });
    writeFileSync(lock, uniqueName(), { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    // On a full disk the file is made and stays empty, which would lock git out.
    if ((error as NodeJS.ErrnoException).syscall === 'write') rmSync(lock, { force: true });
    throw fileError('write', lock, error);
  }
}

/** Holds the lock that git itself takes to write `config`: a file beside the one that its links lead to. */
export function withGitLock<Result>(config: string, work: () => Result): Result {
  const lock = `${followLinks(config)}.lock`;
  for (let attempt = 1; !tryAcquire(lock); attempt++) {
    if (attempt === ATTEMPTS) throw new OracleError('locked', errorText.gitLocked(lock));
    sleepSync(PAUSE_MS);
  }
  try {
    return work();
  } finally {
    rmSync(lock, { force: true });
  }
}
