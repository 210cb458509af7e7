import { appendFileSync, existsSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, errorMessage, fileError, OracleError, toOracleError } from '../../platform/errors';
import { isOnThisMachine } from '../../platform/machine';
import { PRIVATE_FILE, writeAtomically } from '../../platform/write';
import { contextFor } from '../context';
import { ask } from '../engines/index';
import { sourceList } from '../engines/sources';
import { withoutKeys } from '../providers/keys';
import type { Run, Source, Usage } from '../types';
import { formatDuration } from '../vocabulary';
import { readAttachments } from './contents';
import { personAt } from './follow';
import { dropReserve, HEARTBEAT_MS, LONGEST_BEAT_MS, makeReserve, withReserve } from './life';
import type { Meta } from './meta';
import { cancelPath, logEvent, readAnswer, readBundleText, readSession, updateMeta } from './store';

/** Shows signs of life, and aborts at a cancel or the timeout. Time that the machine sleeps does not count. */
function watchOver(folder: string, timeoutMs: number): AbortSignal {
  const controller = new AbortController();
  const late = `There was no complete answer within ${formatDuration(timeoutMs)} (--timeout).`;
  let awakeMs = 0;
  let lastBeat = performance.now();
  const beat = (): void => {
    awakeMs += Math.min(performance.now() - lastBeat, LONGEST_BEAT_MS);
    lastBeat = performance.now();
    if (existsSync(cancelPath(folder))) controller.abort(new OracleError('cancelled', 'The run was cancelled.'));
    if (awakeMs >= timeoutMs) controller.abort(new OracleError('timeout', late));
    try {
      utimesSync(join(folder, 'log.jsonl'), new Date(), new Date());
    } catch (error) {
      if (errorCode(error) === 'ENOENT') controller.abort(new OracleError('cancelled', 'The session was deleted.'));
    }
  };
  beat();
  setInterval(beat, HEARTBEAT_MS).unref();
  return controller.signal;
}

function isMine({ worker }: Meta): boolean {
  return worker?.pid === process.pid && isOnThisMachine(worker);
}

function attempt(write: () => void): void {
  try {
    write();
  } catch {
    // A paid run is not given up over its bookkeeping.
  }
}

/** Saves changes to meta.json. What a failed save held goes with the next one, so a response ID is not lost. */
function metaWriter(folder: string): (changes: Partial<Meta>) => void {
  const all: Partial<Meta> = {};
  return (changes) => {
    Object.assign(all, changes);
    withReserve(folder, () => updateMeta(folder, (meta) => (isMine(meta) ? all : undefined)));
  };
}

/** A server's odd count must not make meta.json damaged. */
function soundUsage(usage: Usage): Usage {
  const given = Object.entries(usage).filter(([, count]) => count !== undefined);
  const counts = given.map(([key, count]) => [key, Number.isFinite(Number(count)) ? Math.max(0, Number(count)) : 0]);
  return { ...usage, ...Object.fromEntries(counts) };
}

/** Runs one session to its end. A worker that was taken for dead and replaced changes nothing more. */
export async function work(folder: string, env: NodeJS.ProcessEnv): Promise<void> {
  const save = metaWriter(folder);
  const update = (changes: Partial<Meta>): void => attempt(() => save(changes));
  const log = (event: string, message: string): void => attempt(() => logEvent(folder, event, message));
  // An engine may take our failure to write for its own failure to read.
  let writeFailure: OracleError | undefined;
  const store = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      writeFailure = fileError('write', folder, error);
      throw writeFailure;
    }
  };
  attempt(() => store(() => makeReserve(folder)));
  save({ status: 'running' });
  const session = readSession(folder, Infinity);
  if (!session.meta || !isMine(session.meta)) return;
  const { target, settings, responseId, turn, continues } = session.meta;
  const answer = join(folder, 'response.md');
  // The provider's ID is kept until the provider has said its last word and the answer is on disk.
  let isSettled = false;
  const sources: Source[] = [];
  const run: Run = {
    target,
    settings,
    responseId,
    turn,
    continues,
    person: personAt(folder),
    context: contextFor(env),
    text: readBundleText(session),
    attachments: [],
    artifacts: join(folder, 'artifacts'),
    signal: watchOver(folder, settings.timeoutMs),
    append: (text) => store(() => appendFileSync(answer, text)),
    replace: (text) => store(() => writeAtomically(answer, text, PRIVATE_FILE)),
    note: (message) => log('note', withoutKeys(message, env)),
    hold: (id) => {
      update({ responseId: id });
      log('accepted', id);
    },
    holdTurn: (sent) => {
      update({ turn: sent, responseId: sent.url });
      log('accepted', sent.url);
    },
    settle: () => {
      isSettled = true;
    },
    admitSiteModel: () => update({ usedSiteModel: true }),
    answeredBy: (answeredBy) => update({ answeredBy }),
    cite: (cited) => sources.push(...cited),
    count: (usage) => update({ usage: soundUsage(usage) }),
  };

  let ending: Partial<Meta> = { status: 'completed' };
  try {
    // Nothing is paid for that there is no room to keep. A run that is paid for already can still be cancelled.
    if (writeFailure && !responseId) throw writeFailure;
    writeFailure = undefined;
    log(responseId ? 'resumed' : 'started', target.model);
    if (!responseId) run.attachments = readAttachments(session);
    await ask(run);
    const text = readAnswer(session);
    if (!text.trim()) throw new OracleError('empty', 'The model finished without an answer.');
    const list = sourceList(text, sources);
    if (list) run.append(list);
    else if (settings.search) run.note('The model was free to search the web, but cited no page.');
    writeOutput(run, text + list);
  } catch (error) {
    const { code, message } = toOracleError(
      writeFailure ?? (run.signal.aborted && !(error instanceof OracleError) ? run.signal.reason : error),
    );
    ending = { status: 'failed', error: { code, message: withoutKeys(message, env) } };
  }
  rmSync(cancelPath(folder), { force: true });
  log(ending.status as string, ending.error?.message ?? '');
  save({ ...ending, ...(isSettled ? { responseId: undefined } : {}), endedAt: new Date().toISOString() });
  dropReserve(folder);
}

function writeOutput({ settings, note }: Run, answer: string): void {
  try {
    if (settings.writeOutput) writeAtomically(settings.writeOutput, answer);
  } catch (error) {
    note(`${errorMessage(error)} The answer is safe in the session.`);
  }
}
