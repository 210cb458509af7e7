// A session whose bundle a person carries to a chat, and whose answer they bring back. It has no worker.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OracleError } from '../../platform/errors';
import { PRIVATE_FILE, writeAtomically } from '../../platform/write';
import { attachmentPath, HEADED_FILE } from './contents';
import { awaitsPaste } from './meta';
import { listSessions, logEvent, readSession, type Session, updateMeta } from './store';

export const bundlePath = ({ folder, meta }: Session): string =>
  join(folder, meta?.settings.system ? HEADED_FILE : 'prompt.md');

export const readHandedText = (session: Session): string => readFileSync(bundlePath(session), 'utf8');

/** Names the session's own copies, which are as they were when the question was asked. */
export function attachmentLines({ folder, meta }: Session): string[] {
  return (meta?.attachments ?? []).map(
    ({ name, mediaType }, index) => `Attach ${name} yourself: ${attachmentPath(folder, index, mediaType)}`,
  );
}

export function howToAnswer(session: Session): string {
  const { id } = session;
  return [
    `${id} waits for a chat's answer to ${bundlePath(session)}`,
    `Copy the answer, then run in a terminal: oracle session ${id}`,
    `Or, from a file (- is standard input): oracle session ${id} --answer FILE`,
  ].join('\n');
}

/** A clipboard or an editor may change the line ends. */
const withoutSpace = (text: string): string => text.replace(/\s+/g, '');

/** The clipboard may hold the bundle of any session that was pasted since. */
function isBundle(text: string, consultFolder: string): boolean {
  const bare = withoutSpace(text);
  return listSessions(consultFolder, Infinity)
    .filter((session) => session.engine === 'paste' && existsSync(bundlePath(session)))
    .some((session) => withoutSpace(readHandedText(session)) === bare);
}

export function requireAwaiting({ id, meta }: Session): void {
  if (!awaitsPaste(meta))
    throw new OracleError('ended', `${id} does not wait for a pasted answer. Read it with: oracle session ${id}`);
}

/** Completes the session with `text`, exactly as it is. `source` names where that came from. */
export function takeAnswer(consultFolder: string, { folder }: Session, text: string, source: string): Session {
  if (!text.trim()) throw new OracleError('empty', `${source} holds no text. Copy the chat's answer first.`);
  if (isBundle(text, consultFolder))
    throw new OracleError('no-answer', `${source} holds a bundle, not an answer. Copy the chat's answer first.`);
  updateMeta(folder, () => {
    // It may have been answered or cancelled in another terminal.
    requireAwaiting(readSession(folder));
    writeAtomically(join(folder, 'response.md'), text, PRIVATE_FILE);
    logEvent(folder, 'completed', '');
    return { status: 'completed', endedAt: new Date().toISOString() };
  });
  return readSession(folder);
}
