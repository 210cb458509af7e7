import { closeSync, existsSync, fstatSync, openSync, readFileSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseObject } from '../../platform/json';
import { toSafeLine } from '../../platform/text';
import { PRIVATE_FILE, writeAtomically } from '../../platform/write';
import type { Failure, Person } from '../types';
import { TRY_PASTE } from '../vocabulary';
import { isWorkerDead, modified } from './life';
import { awaitsPaste, isOpen } from './meta';
import { answerPath, readSession, type Session } from './store';

const POLL_MS = 100;
/** The event in the log before which all notes are an earlier worker's. */
export const PICKED_UP = 'picked-up';

export interface Watcher {
  /** The answer, piece by piece. */
  onText?(text: string): void;
  onNote?(message: string): void;
  onTick?(session: Session): void;
  /** Ends the watching, never the run. */
  signal?: AbortSignal;
  silenceLimitMs?: number;
}

/** Each call gives what was added to the file since the last. */
function tail(path: string): () => string {
  const decoder = new StringDecoder('utf8');
  let position = 0;
  return () => {
    if (!existsSync(path)) return '';
    const descriptor = openSync(path, 'r');
    try {
      const buffer = Buffer.allocUnsafe(Math.max(0, fstatSync(descriptor).size - position));
      const length = readSync(descriptor, buffer, 0, buffer.length, position);
      position += length;
      return decoder.write(buffer.subarray(0, length));
    } finally {
      closeSync(descriptor);
    }
  };
}

/** Watches a session until it ends or the signal fires, and returns it as it then is. */
export async function followSession(start: Session, watcher: Watcher = {}): Promise<Session> {
  const newText = tail(answerPath(start));
  const newLog = tail(join(start.folder, 'log.jsonl'));
  for (;;) {
    const session = readSession(start.folder, watcher.silenceLimitMs);
    const isOver = !isOpen(session.status);
    const entries = newLog()
      .split('\n')
      .map((line) => parseObject(line));
    for (const entry of entries.slice(entries.findLastIndex((each) => each?.event === PICKED_UP) + 1)) {
      if (entry?.event === 'note' && isOpen(start.status)) watcher.onNote?.(String(entry.message));
    }
    // A page rewrites its answer as it grows, so only the last version of that is worth passing on.
    const text = watcher.onText && (isOver || session.engine === 'api') ? newText() : '';
    if (text) watcher.onText?.(text);
    if (isOver || awaitsPaste(session.meta) || watcher.signal?.aborted) return session;
    watcher.onTick?.(session);
    await sleep(POLL_MS);
  }
}

const INTERRUPTED: Failure = { code: 'zombie', message: 'It was interrupted before the answer was complete.' };
const UNFINISHED: Failure = { code: 'failed', message: 'It did not finish.' };

/** Why a session that is over has no complete answer. */
export function failureOf({ id, status, error, resumable, folder, meta }: Session): Failure | undefined {
  if (status === 'completed' || isOpen(status)) return undefined;
  if (status === 'damaged')
    return { code: 'damaged', message: `${join(folder, 'meta.json')} cannot be read. Look at the files beside it.` };
  if (status === 'zombie' && !resumable && meta?.worker && !isWorkerDead(folder, meta)) {
    const fact = `It shows no sign of life, but may still be running on ${toSafeLine(meta.worker.host)}.`;
    const next = `Look again with: oracle session ${id}\nTo give it up: oracle session ${id} --cancel`;
    return { code: 'zombie', message: `${id}: ${fact}\n${next}` };
  }
  const { code, message } = error ?? (status === 'zombie' ? INTERRUPTED : UNFINISHED);
  // A worker says that it runs before it sends anything.
  const wasCutOff = code === 'timeout' || (status === 'zombie' && meta?.status === 'running');
  const billing = wasCutOff && !resumable && meta?.target.engine === 'api' ? ' It may have been billed.' : '';
  const otherWay = meta?.target.engine === 'browser' && !resumable && code !== 'cancelled' ? `\n${TRY_PASTE}` : '';
  const next = resumable
    ? `Pick it up, at no new cost, with: oracle session ${id}`
    : `To send it again: oracle restart ${id}`;
  return { code, message: `${id}: ${message}${billing}\n${next}${otherWay}` };
}

// How a worker, which has no terminal, learns that a person follows it, and asks them for help.

const CALL_EVERY_MS = 250;
/** A terminal that is closed cannot say that it has left. */
const GONE_AFTER_MS = 4000;

const markPath = (folder: string): string => join(folder, 'attended');
const requestPath = (folder: string): string => join(folder, 'request.txt');

export function personAt(folder: string): Person {
  return {
    isThere: () => Date.now() - modified(markPath(folder)) < GONE_AFTER_MS,
    ask: (request) =>
      request
        ? writeAtomically(requestPath(folder), request, PRIVATE_FILE)
        : rmSync(requestPath(folder), { force: true }),
  };
}

/** Marks the session as followed, and gives what its worker asks for now. */
function callAt(folder: string): string {
  try {
    writeFileSync(markPath(folder), String(process.pid), { mode: PRIVATE_FILE });
    return readFileSync(requestPath(folder), 'utf8');
  } catch {
    return '';
  }
}

/** Shows what any of their workers asks for, as a panel gets the browser in any order. Gives the function that stops. */
export function relayRequests(sessions: Session[], show: (request: string) => void): () => void {
  const folders = sessions
    .filter(({ engine, status }) => engine === 'browser' && isOpen(status))
    .map(({ folder }) => folder);
  const shown = new Map<string, string>();
  const call = (): void => {
    for (const folder of folders) {
      const request = callAt(folder);
      if (request && request !== shown.get(folder)) show(request);
      shown.set(folder, request);
    }
  };
  call();
  const timer = setInterval(call, CALL_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    for (const folder of folders) rmSync(markPath(folder), { force: true });
  };
}
