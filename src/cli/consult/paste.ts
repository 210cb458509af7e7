// The person's side of `-e paste`. Only Enter at the prompt here reads the clipboard.
import { on } from 'node:events';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { MAX_BUNDLE_BYTES } from '../../consult/bundle/bundle';
import { estimateTokens } from '../../consult/bundle/tokens';
import { awaitsPaste } from '../../consult/sessions/meta';
import { attachmentLines, bundlePath, readHandedText, requireAwaiting, takeAnswer } from '../../consult/sessions/paste';
import { readSession, type Session } from '../../consult/sessions/store';
import { copyToClipboard, readClipboard } from '../../platform/clipboard';
import { errorMessage } from '../../platform/errors';
import { readInput } from '../../platform/read';
import { writeAtomically } from '../../platform/write';
import { tell, warn } from '../output';
import { stdinOrigin } from './stdin-origin';

/** An answer that is pasted at the prompt comes as many lines, and none of them may be left for the shell to run. */
const QUIET_MS = 200;

export async function handOver(session: Session): Promise<void> {
  const text = readHandedText(session);
  try {
    await copyToClipboard(text);
    tell(`The bundle of ${session.id} is on the clipboard. Paste it into a new chat.`);
  } catch {
    warn(`The clipboard could not be set. Give this file to a new chat: ${bundlePath(session)}`);
  }
  for (const line of attachmentLines(session)) tell(line);
  tell(`The bundle has about ${estimateTokens(text)} tokens. A chat may cut off or refuse a long one.`);
}

function keep(session: Session, text: string, source: string): Session {
  const answered = takeAnswer(dirname(dirname(session.folder)), session, text, source);
  const output = answered.meta?.settings.writeOutput;
  try {
    if (output) writeAtomically(output, text);
  } catch (error) {
    warn(`${errorMessage(error)} The answer is safe in the session.`);
  }
  return answered;
}

/** Takes the answer from the file that is named, or from input that was given to this very command. */
export function withGivenAnswer(session: Session, file: string | undefined): Session {
  const isPiped = awaitsPaste(session.meta) && stdinOrigin(process.argv.slice(2)) === 'ours';
  const path = file ?? (isPiped ? '-' : undefined);
  if (path === undefined) return session;
  requireAwaiting(session);
  const text = readInput(path, MAX_BUNDLE_BYTES);
  // A script's empty input offers no answer.
  if (file === undefined && text === '') return session;
  return keep(session, text, path === '-' ? 'Standard input' : path);
}

/** Asks until there is an answer, or the person leaves. */
export async function askForAnswer(session: Session): Promise<Session> {
  if (!awaitsPaste(session.meta) || !process.stdin.isTTY || !process.stderr.isTTY) return session;
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt: '' });
  let timer: NodeJS.Timeout | undefined;
  terminal.on('line', (line) => {
    clearTimeout(timer);
    timer = setTimeout(() => terminal.emit('entered', line), QUIET_MS);
  });
  const invite = (): void =>
    tell("Copy the chat's answer, then press Enter. (c, Enter: copy the bundle again. Ctrl-C: later.)");
  invite();
  for await (const [line] of on(terminal, 'entered', { close: ['close'] })) {
    try {
      if (line.trim() === 'c') await handOver(session);
      else keep(session, readClipboard(MAX_BUNDLE_BYTES), 'The clipboard');
    } catch (error) {
      warn(errorMessage(error));
    }
    if (!awaitsPaste(readSession(session.folder).meta)) break;
    invite();
  }
  clearTimeout(timer);
  terminal.close();
  return readSession(session.folder);
}
