import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OracleError, toOracleError } from '../../platform/errors';
import { namesIn } from '../../platform/read';
import { PRIVATE_FILE } from '../../platform/write';
import { profileFolder } from '../engines/browser/chrome';
import { closeOrphan } from '../engines/browser/orphan';
import type { Context } from '../types';
import { failureOf, followSession, PICKED_UP, personAt } from './follow';
import { modified, START_MS } from './life';
import { type Found, findSessions } from './lookup';
import { awaitsPaste, isOpen } from './meta';
import { requireReady, spawnWorker } from './start';
import { cancelPath, listSessions, logEvent, readSession, requireOurs, type Session, updateMeta } from './store';

/** Gives a run that the provider still holds a new worker, which sends nothing again. Others are returned as they are. */
function resumeSession(context: Context, session: Session): Session {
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
  if (resumable ? isOnSite : status === 'zombie' || awaitsPaste(session.meta)) {
    updateMeta(folder, () => ({
      // A worker that only seemed dead may have stored an ID just now.
      ...(isOnSite && { responseId: undefined }),
      status: 'failed',
      endedAt: new Date().toISOString(),
      error: { code: 'cancelled', message: 'The run was cancelled.' },
    }));
  }
  return resumeSession(context, readSession(folder));
}

// Acts on every member of a panel, so that one member's trouble does not hold up the rest.

export function resumeAll(context: Context, sessions: Session[]): Session[] {
  return sessions.map((session) => {
    try {
      return resumeSession(context, session);
    } catch (error) {
      if (sessions.length === 1) throw error;
      // It is reported as unfinished, with the command that picks it up and gives the cause.
      return session;
    }
  });
}

async function stop(context: Context, session: Session, signal: AbortSignal): Promise<Session> {
  const ended = await followSession(cancelSession(context, session), { signal });
  if (ended.status === 'completed' || ended.error?.code === 'cancelled') return ended;
  throw new OracleError(
    'not-cancelled',
    failureOf(ended)?.message ?? `${session.id} has not stopped yet. See: oracle status`,
  );
}

/** Stops those that are under way, and returns all of them as they then are. */
export async function cancelAll(context: Context, { name, sessions }: Found, signal: AbortSignal): Promise<Session[]> {
  const outcomes = await Promise.all(sessions.map((session) => stop(context, session, signal).catch(toOracleError)));
  const errors = outcomes.filter((outcome) => outcome instanceof OracleError);
  const troubles = errors.filter(({ code }) => code !== 'ended' || sessions.length === 1);
  if (troubles[0]) throw new OracleError(troubles[0].code, troubles.map(({ message }) => message).join('\n'));
  if (errors.length === sessions.length)
    throw new OracleError('ended', `All of ${name} has ended already. Read it with: oracle session ${name}`);
  return outcomes.map((outcome, index) => (outcome instanceof OracleError ? (sessions[index] as Session) : outcome));
}

const FIRST_FILES = ['artifacts', 'attachments', 'prompt.md', 'question.md', 'response.md', 'log.jsonl'];

/** What a start that was cut short left: nothing was sent, and there is no answer to lose. */
function neverStarted(folder: string): boolean {
  const names = namesIn(folder);
  return (
    names.includes('artifacts') &&
    names.every((name) => FIRST_FILES.includes(name) || /^\.meta\.json\..*\.tmp$/.test(name)) &&
    namesIn(join(folder, 'artifacts')).length === 0 &&
    !statSync(join(folder, 'response.md'), { throwIfNoEntry: false })?.size &&
    Date.now() - modified(folder) > START_MS
  );
}

function isFinished({ meta, status, resumable, folder }: Session): boolean {
  return meta ? !isOpen(status) && !resumable : neverStarted(folder);
}

/** Deletes our own finished sessions from before `time`. Those that may be alive, resumable, damaged or foreign stay. */
export function clearSessions(consultFolder: string, time: number): string[] {
  const old = listSessions(consultFolder, Infinity).filter(
    (session) => isFinished(session) && Date.parse(session.createdAt) <= time,
  );
  for (const { folder } of old) rmSync(folder, { recursive: true, force: true });
  return old.map(({ id }) => id);
}

function requireDeletable(session: Session, force: boolean): void {
  const { id, status, resumable, folder } = session;
  if (isFinished(session)) return;
  const why = (cause: string, remedy: string): string => `${id} ${cause}, so nothing was deleted. ${remedy}`;
  const byHand = `If you are sure, delete ${folder} yourself.`;
  if (status === 'damaged') throw new OracleError('damaged', why("cannot be read and may be another tool's", byHand));
  if (!session.meta) throw new OracleError('foreign', why('was made by another tool', byHand));
  if (!resumable)
    throw new OracleError('unfinished', why('is still running', `Stop it first: oracle session ${id} --cancel`));
  if (force) return;
  const remedy = `Collect it with oracle session ${id}, or stop it with --cancel. To give it up, add --force.`;
  throw new OracleError('unfinished', why('may still be picked up without paying again', remedy));
}

/** Deletes a session, or a panel with the members that were replaced. If one of them must stay, all do. */
export function deleteSessions(consultFolder: string, typed: string, force: boolean): string[] {
  const { name, sessions, isPrefix } = findSessions(consultFolder, typed, Infinity);
  // Once `review` is gone, the same command would take it for the start of `review-2`.
  if (isPrefix) {
    throw new OracleError(
      'no-session',
      `"${typed}" is only the start of an ID, so nothing was deleted. If you mean ${name}, run: oracle session ${name} --delete`,
    );
  }
  const members = listSessions(consultFolder, Infinity).filter(({ meta }) => [typed, name].includes(meta?.panel ?? ''));
  const doomed = members.length > 0 ? members.toReversed() : sessions;
  for (const session of doomed) requireDeletable(session, force);
  // Windows holds a worker's folder until it has left.
  for (const { folder } of doomed) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  return doomed.map(({ id }) => id);
}
