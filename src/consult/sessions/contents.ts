// What a session holds beside its state: the attachments and the question.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../platform/crypto';
import { OracleError } from '../../platform/errors';
import { readBytes } from '../../platform/read';
import { makeFolder, PRIVATE_FILE, PRIVATE_FOLDER } from '../../platform/write';
import type { Attachment } from '../types';
import type { KeptAttachment } from './meta';
import type { Session } from './store';
import { readAnswer } from './store';

/** Numbered, since two may have one name. */
export function attachmentPath(folder: string, index: number, mediaType: string): string {
  return join(folder, 'attachments', `${index + 1}.${mediaType.replace(/^.*\W/s, '')}`);
}

/** What `meta.json` says of them: nothing, where there are none. */
export function listAttachments(attachments: Attachment[]): KeptAttachment[] | undefined {
  if (attachments.length === 0) return undefined;
  return attachments.map(({ name, mediaType, bytes }) => ({ name, mediaType, sha256: sha256(bytes) }));
}

export function keepAttachments(folder: string, attachments: Attachment[]): void {
  if (attachments.length > 0) makeFolder(join(folder, 'attachments'), PRIVATE_FOLDER);
  for (const [index, { mediaType, bytes }] of attachments.entries())
    writeFileSync(attachmentPath(folder, index, mediaType), bytes, { mode: PRIVATE_FILE });
}

/** Throws if one is lost, since the question would be paid for without it. */
export function readAttachments({ folder, id, meta }: Session): Attachment[] {
  return (meta?.attachments ?? []).map(({ name, mediaType, sha256: hash }, index) => {
    const bytes = readBytes(attachmentPath(folder, index, mediaType), Infinity);
    if (bytes && sha256(bytes) === hash) return { name, mediaType, bytes };
    throw new OracleError('no-bundle', `The copy of ${name} in ${id} is missing or changed. Start a new consult.`);
  });
}

/** A chat has no system role, so a pasted session with a system text keeps the bundle under that heading too. */
export const HEADED_FILE = 'paste.md';

const QUESTION_FILE = 'question.md';

const FILE_BLOCK = /\n### File: [^\n]*\n(`{3,})\w*\n(?:\d+ \| [^\n]*\n)*\1(?:\n|$)/g;
const FOLLOW_UP = '\n## Follow-up\n\n';

function questionIn(bundle: string, isFollowUp: boolean): string {
  const text = bundle.replace(FILE_BLOCK, '');
  const heading = isFollowUp ? text.lastIndexOf(FOLLOW_UP) : -1;
  return heading < 0 ? text : text.slice(heading + FOLLOW_UP.length);
}

/** A file for the question, only where it could not be read back out of the bundle. */
export function questionFiles(prompt: string, bundle: string, parent: string | undefined): Record<string, string> {
  return questionIn(bundle, parent !== undefined).trim() === prompt.trim() ? {} : { [QUESTION_FILE]: prompt };
}

/** The whole question, without the files or the exchange that it follows up. */
export function readQuestion({ folder, parent, promptPreview }: Session): string {
  const question = join(folder, QUESTION_FILE);
  const bundle = join(folder, 'prompt.md');
  if (existsSync(question)) return readFileSync(question, 'utf8').trim();
  return existsSync(bundle) ? questionIn(readFileSync(bundle, 'utf8'), parent !== null).trim() : promptPreview;
}

/** Case, full-width forms and line breaks make no difference to a search. */
function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
}

export function sessionsMentioning(text: string, sessions: Session[]): Session[] {
  const wanted = folded(text);
  const has = (session: Session, read: (session: Session) => string): boolean => {
    try {
      return folded(read(session)).includes(wanted);
    } catch {
      // One unreadable file must not hide the other sessions.
      return false;
    }
  };
  return sessions.filter((session) => has(session, readQuestion) || has(session, readAnswer));
}
