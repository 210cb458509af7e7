import { fstatSync } from 'node:fs';
import { quoteFor } from '../../consult/plan/recipients';
import { describeCost } from '../../consult/providers/price';
import { failureOf, followSession, relayRequests, type Watcher } from '../../consult/sessions/follow';
import { panelOf } from '../../consult/sessions/lookup';
import { awaitsPaste, isOpen } from '../../consult/sessions/meta';
import { howToAnswer } from '../../consult/sessions/paste';
import { readAnswer, type Session, withAnswer } from '../../consult/sessions/store';
import { formatDuration } from '../../consult/vocabulary';
import { plural, toSafeText } from '../../platform/text';
import { isTerminal, print, printJson, printLines, tell, warn } from '../output';
import { askForAnswer, handOver } from './paste';
import { describeDestination, modelOf } from './preview';
import { hasScreen, pageRendered, showRendered } from './reader';

export interface CollectOptions {
  json?: boolean;
  wait?: boolean;
  /** The text as it comes, even on a terminal. */
  raw?: boolean;
  /** One answer from a panel counts as success. */
  allowPartial?: boolean;
  zombieTimeout?: number;
  /** Shown before the answers. */
  question?: string;
}

const PROGRESS_EVERY_MS = 15_000;
const LONG_RUN_MS = 30_000;

/** A model's text goes to a pipe as it is, and to a terminal without its control characters. */
export function printText(text: string): void {
  print(isTerminal(1) ? toSafeText(text) : text);
}

/** With the answer going to a pipe, a program is waiting, and it cannot press a button. */
function isPersonWatching(): boolean {
  return process.stderr.isTTY === true && (isTerminal(1) || fstatSync(1).isFile());
}

function elapsed({ createdAt, endedAt }: Session): string {
  return formatDuration((endedAt ? Date.parse(endedAt) : Date.now()) - Date.parse(createdAt));
}

/** Calls back a person who has waited for a long run to end. */
function ringIfLong(started: Session[]): void {
  const wasLong = ({ status, createdAt }: Session): boolean =>
    isOpen(status) && Date.now() - Date.parse(createdAt) >= LONG_RUN_MS;
  if (process.stderr.isTTY && process.env.TERM !== 'dumb' && started.some(wasLong)) process.stderr.write('\x07');
}

/** `onLull` runs before each word of progress. */
async function watch(start: Session, watcher: Watcher, showsText: boolean, onLull: () => void): Promise<Session> {
  let lastWord = Math.min(Date.now(), Date.parse(start.createdAt));
  let lastText = '\n';
  const onText = (text: string): void => {
    lastWord = Date.now();
    lastText = text;
    printText(text);
  };
  const onTick = (session: Session): void => {
    if (Date.now() - lastWord < PROGRESS_EVERY_MS || !lastText.endsWith('\n')) return;
    lastWord = Date.now();
    onLull();
    const written = showsText ? 0 : readAnswer(session).length;
    const soFar = written > 0 ? `, with ${plural(written, 'character')} written` : '';
    tell(`${modelOf(session)} is still working: ${elapsed(session)}${soFar}`);
  };
  const session = await followSession(start, {
    ...watcher,
    onNote: tell,
    onTick,
    onText: showsText ? onText : undefined,
  });
  if (!lastText.endsWith('\n')) print('\n');
  if (session.status === 'completed' && session.endedAt) {
    const usage = session.usage
      ? `, with ${session.usage.inputTokens} tokens in and ${session.usage.outputTokens} out`
      : '';
    tell(
      `${session.usedSiteModel ? "The site's current model" : (session.answeredBy ?? modelOf(session))} answered in ${elapsed(session)}${usage}.`,
    );
  }
  if (session.cost) tell(`Price: ${describeCost(session.cost)}.`);
  return session;
}

/** Shows the sessions' answers: on a screen once they are finished, and otherwise as they come. Ctrl-C stops the waiting, never a run. */
export async function collect(started: Session[], options: CollectOptions): Promise<void> {
  if (!options.json && options.wait !== false) await Promise.all(started.map(askForAnswer));
  const interrupt = new AbortController();
  const stopWaiting = (): void => interrupt.abort();
  process.once('SIGINT', stopWaiting);
  const signal = options.wait === false ? AbortSignal.abort() : interrupt.signal;
  const sessions: Session[] = [];
  const { question } = options;
  const isRendered = !options.json && !options.raw && hasScreen();
  const isStreamed = !options.json && !isRendered;
  const unread: string[] = [];
  // A finished answer does not wait for a slow member of its panel.
  const showUnread = (): void => void showRendered(unread.splice(0));
  if (question !== undefined && isRendered) unread.push(`## Question\n\n${question}`);
  if (question !== undefined && isStreamed) printText(`## Question\n\n${question}\n\n`);
  const hasHeadings = (started.length > 1 || question !== undefined) && !options.json;
  const leave = !signal.aborted && isPersonWatching() ? relayRequests(started, tell) : undefined;
  for (const start of started) {
    const heading = hasHeadings ? `## ${modelOf(start) ?? 'Answer'}\n\n` : '';
    if (heading && isStreamed) printText(`${sessions.length > 0 ? '\n' : ''}${heading}`);
    const session = await watch(start, { signal, silenceLimitMs: options.zombieTimeout }, isStreamed, showUnread);
    if (isRendered) unread.push(heading + readAnswer(session));
    sessions.push(session);
  }
  leave?.();
  process.off('SIGINT', stopWaiting);
  if (!signal.aborted) ringIfLong(started);
  await (signal.aborted ? showRendered(unread) : pageRendered(unread));
  if (isRendered && sessions.some(({ status }) => status === 'completed'))
    tell(`\nAs plain text: oracle session ${panelOf(sessions) ?? sessions[0]?.id} --raw`);
  const failures = sessions.flatMap((session) => failureOf(session) ?? []);
  for (const session of sessions.filter(({ status }) => isOpen(status)))
    tell(
      awaitsPaste(session.meta)
        ? howToAnswer(session)
        : `${session.id} goes on. Collect it with: oracle session ${session.id}`,
    );
  const isEnough = options.allowPartial && sessions.some(({ status }) => status === 'completed');
  if (options.json) printSessions(sessions, { question, error: isEnough ? undefined : failures[0] });
  else for (const { message } of failures) warn(message);
  process.exitCode = interrupt.signal.aborted ? 130 : failures.length > 0 && !isEnough ? 1 : 0;
}

export function printSessions(sessions: Session[], more?: object): void {
  printJson({ ...more, panel: panelOf(sessions), sessions: sessions.map(withAnswer) });
}

/** Announces new sessions, then waits for them unless told not to. */
export async function collectNew(sessions: Session[], options: CollectOptions, estimatedTokens: number): Promise<void> {
  for (const { id, meta } of sessions) {
    if (!meta || awaitsPaste(meta)) continue;
    tell(`Asking ${describeDestination(meta.target)}, in session ${id}`);
    const quote = quoteFor(meta.target, estimatedTokens, meta.settings);
    tell(`An estimated ${plural(quote.estimatedTokens, 'token')}. Price: ${quote.priceNote}`);
  }
  for (const session of sessions) if (awaitsPaste(session.meta)) await handOver(session);
  const panel = panelOf(sessions);
  if (panel) tell(`Read them together with: oracle session ${panel}`);
  if (options.wait !== false) return collect(sessions, options);
  if (options.json) printSessions(sessions);
  else printLines(sessions.map(({ id }) => id));
}
