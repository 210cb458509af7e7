import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server';
import { fromJsonSchema } from '@modelcontextprotocol/server';
import { toOracleError } from '../../platform/errors';
import { isObject } from '../../platform/json';
import { describePlan, foldersOf, largestFirst } from '../plan/describe';
import type { Plan } from '../plan/plan';
import { failureOf, followSession } from '../sessions/follow';
import { panelOf } from '../sessions/lookup';
import { awaitsPaste, statusWord } from '../sessions/meta';
import { attachmentLines, howToAnswer } from '../sessions/paste';
import { type Session, withAnswer } from '../sessions/store';

type Schema<Input> = ReturnType<typeof fromJsonSchema<Input>>;

export const text = (description: string): object => ({ type: 'string', description });
export const texts = (description: string): object => ({ type: 'array', items: { type: 'string' }, description });
export const flag = (description: string): object => ({ type: 'boolean', description });
export const seconds = (description: string): object => ({ type: 'number', minimum: 0, maximum: 3600, description });

/** The SDK's validator refuses an unknown key without naming it, which leaves an agent to guess. */
export function schema<Input>(properties: Record<keyof Input, object>, required: string[] = []): Schema<Input> {
  const standard = fromJsonSchema<Input>({ type: 'object', properties, required, additionalProperties: false })[
    '~standard'
  ];
  const known = Object.keys(properties);
  const validate: typeof standard.validate = (input) => {
    const unknown = Object.keys(isObject(input) ? input : {}).filter((key) => !known.includes(key));
    if (unknown.length === 0) return standard.validate(input);
    return { issues: [{ message: `There is no key "${unknown.join('" or "')}". Use: ${known.join(', ')}.` }] };
  };
  return { '~standard': { ...standard, validate } };
}

/** All of a result goes into the agent's context, so a preview's lists are cut to this. */
const MOST_LISTED = 10;

/** The same JSON as the commands print. */
export async function asResult(work: () => Promise<object> | object): Promise<CallToolResult> {
  let result: object;
  try {
    result = await work();
  } catch (error) {
    const { code, message } = toOracleError(error);
    result = { error: { code, message } };
  }
  const structuredContent = { schema: 1, ...result };
  return {
    content: [{ type: 'text', text: JSON.stringify(structuredContent) }],
    structuredContent,
    isError: 'error' in result,
  };
}

/** Claude Code cuts a result short, unless the tool names a size of its own. It allows no more than this. */
export const LONG_RESULTS = { 'anthropic/maxResultSizeChars': 500_000 };
export const PAGE_CHARACTERS = 8000;

/** The whole answer, or the page of it that starts at `offset`. */
function withPage(session: Session, offset: number | undefined): object {
  const { answer, ...summary } = withAnswer(session);
  if (awaitsPaste(session.meta))
    return {
      ...summary,
      answerLength: 0,
      answer,
      tellUser: [howToAnswer(session), ...attachmentLines(session)].join('\n'),
    };
  const characters = [...answer];
  const answerLength = characters.length;
  if (offset === undefined) return { ...summary, answerLength, answer };
  const end = offset + PAGE_CHARACTERS;
  const nextOffset = end < answerLength ? end : null;
  return { ...summary, answerLength, nextOffset, answer: characters.slice(offset, end).join('') };
}

export function withAnswers(sessions: Session[], offset?: number): object {
  const panel = panelOf(sessions);
  return { ...(panel && { panel }), sessions: sessions.map((session) => withPage(session, offset)) };
}

export function within(duration: number, hungUp: AbortSignal): AbortSignal {
  const limit = duration > 0 ? AbortSignal.timeout(Math.ceil(duration * 1000)) : AbortSignal.abort();
  return AbortSignal.any([limit, hungUp]);
}

const PROGRESS_EVERY_MS = 5000;

/** Tells a client that asked for it that the wait goes on, which also keeps some from giving up. */
function progressTo({ mcpReq }: ServerContext): (session: Session) => void {
  const progressToken = mcpReq._meta?.progressToken;
  let progress = 0;
  let dueAt = 0;
  return (session) => {
    if (progressToken === undefined || performance.now() < dueAt) return;
    dueAt = performance.now() + PROGRESS_EVERY_MS;
    progress++;
    const params = { progressToken, progress, message: `${session.id} is ${statusWord(session)}.` };
    // A client that has hung up ends the wait by its signal.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {});
  };
}

export async function waitFor(
  started: Session[],
  duration: number,
  call: ServerContext,
  offset?: number,
): Promise<object> {
  const watcher = { signal: within(duration, call.mcpReq.signal), onTick: progressTo(call) };
  const sessions = await Promise.all(started.map((session) => followSession(session, watcher)));
  const [error] = sessions.flatMap((session) => failureOf(session) ?? []);
  return { ...withAnswers(sessions, offset), ...(error && { error }) };
}

/** The totals, and the largest few files. */
export function smallPreview(plan: Plan): object {
  const { files, skipped } = plan.bundle;
  return {
    ...describePlan(plan),
    files: largestFirst(files).slice(0, MOST_LISTED),
    fileCount: files.length,
    folders: foldersOf(plan).slice(0, MOST_LISTED),
    skipped: skipped.slice(0, MOST_LISTED),
    skippedCount: skipped.length,
  };
}
