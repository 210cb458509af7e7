import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAnswer, type Session } from './store';

const QUESTION_FILE = 'question.md';

const FILE_BLOCK = /\n### File: [^\n]*\n(`{3,})\w*\n(?:1 \| [\s\S]*?\n)??\1(?:\n|$)/g;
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
