import { setTimeout as sleep } from 'node:timers/promises';
import { errorMessage, OracleError } from '../../platform/errors';
import { type Headers, HttpError, isMissingRoute, lacksVersion, readWhole, send } from '../http/request';
import type { Run, Source } from '../types';
import { askCompatible } from './compatible';
import { providerError, requireStandardMode, responsesInput, stoppedEarly } from './dialects';
import { postInDialect, withoutCaching } from './openai-style';

const REQUEST_TIMEOUT_MS = 60_000;
const SLOWEST_POLL_MS = 5000;
const MOST_MISSES = 8;
/** The provider's last word on a run. Any other status, such as a gateway's own, says nothing of it. */
const FINAL_STATUSES = ['completed', 'failed', 'incomplete', 'cancelled'];
const ID_GRACE_MS = 10_000;

interface Content {
  type: string;
  text?: string;
  refusal?: string;
  annotations?: Source[] | null;
}

interface Response {
  id: string;
  status: string;
  output?: { type: string; phase?: string | null; content?: Content[] }[];
  usage?: {
    input_tokens?: number;
    output_tokens?: number;
    input_tokens_details?: { cached_tokens?: number } | null;
  } | null;
  reasoning?: { mode?: string | null } | null;
  error?: { message?: string } | null;
  incomplete_details?: { reason?: string } | null;
}

function isUnderWay({ status }: Response): boolean {
  return status === 'queued' || status === 'in_progress';
}

function lacksRoute(error: unknown): boolean {
  return error instanceof HttpError && isMissingRoute(error.status, error.body);
}

function requestFor(run: Run): object {
  const { target, settings } = run;
  const { maxOutput, reasoningEffort: effort, reasoningMode: mode, system, search } = settings;
  return {
    model: target.model,
    instructions: system,
    input: responsesInput(run),
    ...(search && { tools: [{ type: 'web_search' }] }),
    max_output_tokens: maxOutput,
    reasoning: (effort || mode) && { effort, mode },
    ...withoutCaching(run),
  };
}

async function create(run: Run, baseUrl: string, headers: Headers): Promise<Response> {
  const body = { ...requestFor(run), background: true, store: true };
  // Hanging up at once would leave a paid run whose ID nobody knows.
  const patient = new AbortController();
  run.signal.addEventListener('abort', () => setTimeout(() => patient.abort(), ID_GRACE_MS));
  const reply = await postInDialect(run, `${baseUrl}/responses`, headers, body, patient.signal).catch((error) => {
    if (!patient.signal.aborted || (error as OracleError).code !== 'cancelled') throw error;
    throw new OracleError(
      'not-cancelled',
      'The provider had not named the run, so it could not be cancelled, and may go on. Look for it in your account there.',
    );
  });
  const response = await readWhole<Response>(reply);
  if (typeof response.id !== 'string') throw providerError(response.error ?? 'the reply has no response ID');
  run.hold(response.id);
  return response;
}

/** A request that costs nothing. */
async function fetchResponse(url: string, headers: Headers, body?: object, ...stops: AbortSignal[]): Promise<Response> {
  const reply = await send(url, headers, body, AbortSignal.any([...stops, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]));
  return (await reply.body.json()) as Response;
}

/** A run is hidden from every other account, so a 404 does not show that it is gone. */
function notFound({ target }: Run, error: unknown): OracleError {
  const key = target.engine === 'api' ? target.endpoint.keyName : 'the key';
  const remedy = `Check that ${key} is of the account and project that started it. If so, it has expired: restart it with --force.`;
  return new OracleError('provider', `${errorMessage(error)} The run's ID is kept. ${remedy}`);
}

/** The run is paid for, so nothing but a plain refusal or the signal ends the asking. */
async function poll(run: Run, url: string, headers: Headers): Promise<Response> {
  let troubles = 0;
  let misses = 0;
  for (let wait = 200; ; wait = Math.min(wait * 1.5, SLOWEST_POLL_MS)) {
    await sleep(wait, undefined, { signal: run.signal });
    try {
      const response = await fetchResponse(url, headers, undefined, run.signal);
      if (typeof response.status === 'string' && !isUnderWay(response)) return response;
      troubles = 0;
      misses = 0;
    } catch (error) {
      run.signal.throwIfAborted();
      const { status = 0, retryAfterMs = 0 } = error instanceof HttpError ? error : {};
      misses = status === 404 ? misses + 1 : 0;
      if (misses === MOST_MISSES) throw notFound(run, error);
      if ([400, 401, 403].includes(status)) throw error;
      if (troubles++ === 0) run.note(`Still waiting, in spite of this: ${errorMessage(error)}`);
      await sleep(retryAfterMs, undefined, { signal: run.signal });
    }
  }
}

async function cancel(url: string, headers: Headers): Promise<Response> {
  try {
    return await fetchResponse(`${url}/cancel`, headers, {});
  } catch (error) {
    // A run that has just finished cannot be cancelled, and its answer is worth having.
    const response = await fetchResponse(url, headers).catch(() => undefined);
    if (response && !isUnderWay(response)) return response;
    throw new OracleError(
      'not-cancelled',
      `The provider did not confirm the cancel, and may go on: ${errorMessage(error)}`,
    );
  }
}

function keep(run: Run, { status, output = [], usage, error, incomplete_details: details, reasoning }: Response): void {
  if (!FINAL_STATUSES.includes(status)) throw providerError(error ?? `the run's status is "${status}"`);
  const messages = output.filter(({ type }) => type === 'message');
  const answers = messages.filter(({ phase }) => phase !== 'commentary');
  // Commentary is what the model says on the way. It is kept only when it is all that was paid for.
  const kept = (answers.length > 0 ? answers : messages).map(({ content = [] }) => content);
  const texts = kept.map((parts) => parts.map(({ text, refusal }) => text ?? refusal ?? '').join(''));
  run.replace(texts.join(answers.length > 0 ? '' : '\n\n'));
  run.cite(kept.flat().flatMap(({ annotations }) => annotations ?? []));
  if (usage)
    run.count({
      inputTokens: usage.input_tokens ?? 0,
      outputTokens: usage.output_tokens ?? 0,
      cachedInputTokens: usage.input_tokens_details?.cached_tokens,
    });
  run.settle();
  if (status === 'failed') throw providerError(error);
  if (status === 'incomplete') throw stoppedEarly(details?.reason ?? status);
  if (status !== 'completed') throw new OracleError('cancelled', 'The run was cancelled.');
  const refused = kept.flat().find(({ type }) => type === 'refusal');
  if (refused) throw stoppedEarly('refusal', refused.refusal);
  if (messages.length > 0 && answers.length === 0) throw stoppedEarly('commentary, but no final answer');
  const asked = run.settings.reasoningMode;
  if (asked && asked !== (reasoning?.mode ?? 'standard'))
    run.note(
      reasoning?.mode
        ? `The server ran in ${reasoning.mode} mode, not ${asked}.`
        : `The server did not confirm ${asked} mode.`,
    );
}

/** Chat Completions has no field for Pro mode. OpenRouter takes it by a Responses API that stores nothing. */
export async function askWithMode(run: Run, baseUrl: string, headers: Headers): Promise<void> {
  const reply = await postInDialect(run, `${baseUrl}/responses`, headers, { ...requestFor(run), store: false }).catch(
    (error) => {
      if (lacksRoute(error) && !lacksVersion(baseUrl)) requireStandardMode(run, 'only Chat Completions');
      throw error;
    },
  );
  const response = await readWhole<Response>(reply).finally(() => run.signal.throwIfAborted());
  if (!response.status) throw providerError(response.error ?? 'the reply has no status');
  keep(run, response);
}

/** The Responses API in the background: the run goes on at OpenAI whatever becomes of this process. */
export async function askOpenAi(run: Run, baseUrl: string, headers: Headers): Promise<void> {
  let response: Response;
  try {
    response = run.responseId ? { id: run.responseId, status: 'queued' } : await create(run, baseUrl, headers);
  } catch (error) {
    if (!lacksRoute(error)) throw error;
    if (run.settings.reasoningMode === 'pro' && lacksVersion(baseUrl)) throw error;
    if (run.settings.reasoningMode === 'pro') requireStandardMode(run, 'only Chat Completions');
    run.note('The server has no Responses API, so Chat Completions is used.');
    return askCompatible(run, baseUrl, headers);
  }
  const url = `${baseUrl}/responses/${encodeURIComponent(response.id)}`;
  try {
    if (isUnderWay(response)) response = await poll(run, url, headers);
  } catch (error) {
    if ((run.signal.reason as OracleError | undefined)?.code !== 'cancelled') throw error;
    response = await cancel(url, headers);
  }
  keep(run, response);
}
