import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseObject } from '../../platform/json';
import { toSafeLine } from '../../platform/text';
import type { Failure } from '../types';
import { isWorkerDead } from './life';
import { isOpen } from './meta';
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
  zombieTimeoutMs?: number;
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
    const session = readSession(start.folder, watcher.zombieTimeoutMs);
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
    if (isOver || watcher.signal?.aborted) return session;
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
  const next = resumable
    ? `Pick it up, at no new cost, with: oracle session ${id}`
    : `To send it again: oracle restart ${id}`;
  return { code, message: `${id}: ${message}\n${next}` };
}
