import { writeFileSync } from 'node:fs';
import { OracleError } from '../../platform/errors';
import { PRIVATE_FILE } from '../../platform/write';
import { profileFolder } from '../engines/browser/chrome';
import { closeOrphan } from '../engines/browser/orphan';
import { requireReady } from '../engines/readiness';
import type { Context } from '../types';
import { personAt } from './attendance';
import { PICKED_UP } from './follow';
import { isOpen } from './meta';
import { spawnWorker } from './start';
import { cancelPath, logEvent, readSession, requireOurs, type Session, updateMeta } from './store';

/** Gives a run that the provider still holds a new worker, which sends nothing again. Others are returned as they are. */
export function resumeSession(context: Context, session: Session): Session {
  if (!session.resumable || !session.meta) return session;
  const { folder, meta: seen } = session;
  requireReady(seen.target, context);
  updateMeta(folder, (meta) => {
    if (meta.worker?.pid !== seen.worker?.pid || !meta.responseId) return undefined;
    personAt(folder).ask('');
    logEvent(folder, PICKED_UP, '');
    return { status: 'pending', error: undefined, endedAt: undefined, worker: spawnWorker(context, folder) };
  });
  return readSession(folder);
}

/** Asks the worker to stop, through a file: signals do not reach a detached process on Windows. */
export function cancelSession(context: Context, session: Session): Session {
  const { target } = requireOurs(session);
  const { folder, status, resumable, id } = session;
  if (!isOpen(status) && status !== 'zombie' && !resumable) {
    throw new OracleError('ended', `${id} has ended already (${status}). Read it with: oracle session ${id}`);
  }
  // A chat site is told nothing of a cancel, so no browser need start for one.
  const isOnSite = target.engine === 'browser' && !target.remoteUrl;
  if (resumable && !isOnSite) requireReady(target, context);
  writeFileSync(cancelPath(folder), '', { mode: PRIVATE_FILE });
  if (isOnSite && status === 'zombie') closeOrphan(profileFolder(context.consultFolder));
  if (resumable ? isOnSite : status === 'zombie') {
    updateMeta(folder, () => ({
      responseId: undefined,
      status: 'failed',
      endedAt: new Date().toISOString(),
      error: { code: 'cancelled', message: 'The run was cancelled.' },
    }));
  }
  return resumeSession(context, readSession(folder));
}
