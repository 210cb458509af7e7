import { subscribe } from 'node:diagnostics_channel';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { Agent, type Dispatcher, ProxyAgent, request } from 'undici';
import { errorCode, errorMessage, OracleError } from '../../platform/errors';
import { isObject, parseObject } from '../../platform/json';
import { toSafeLine } from '../../platform/text';
import { withoutKeys } from '../providers/keys';
import type { Run } from '../types';
import { formatDuration } from '../vocabulary';
import { proxyFor } from './proxy';

/** The words in a provider's error, however it is wrapped. OpenRouter keeps the cause in `metadata.raw`. */
export function reasonIn(error: unknown): string | undefined {
  if (typeof error === 'string') return reasonIn(parseObject(error)) ?? (error || undefined);
  if (!isObject(error)) return undefined;
  const own = reasonIn(error.error) ?? reasonIn(error.message) ?? reasonIn(error.detail);
  const raw = isObject(error.metadata) ? error.metadata.raw : undefined;
  const cause = raw ? (reasonIn(raw) ?? JSON.stringify(raw)) : undefined;
  return own && cause ? `${own.replace(/\.$/, '')}: ${cause}` : (own ?? cause);
}

export type Reply = Dispatcher.ResponseData;
export type Headers = Record<string, string | undefined>;

const ATTEMPTS = 4;
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];
const OUT_OF_CREDIT = /insufficient_quota|spend_limit|spend limit|billing_hard_limit|credit balance/i;

// Node's own fetch ignores HTTPS_PROXY, and gives up after 300 s of silence, which a Pro model may well keep.
const agents = new Map<string | undefined, Dispatcher>();

function patientRoute(url: string): { dispatcher: Dispatcher; headersTimeout: 0; bodyTimeout: 0 } {
  const proxy = proxyFor(url, process.env)?.url.href;
  const dispatcher = agents.get(proxy) ?? (proxy ? new ProxyAgent(proxy) : new Agent());
  agents.set(proxy, dispatcher);
  // Set on the request, as a SOCKS agent does not hand its own on.
  return { dispatcher, headersTimeout: 0, bodyTimeout: 0 };
}

// Proxies and TLS fail in too many ways to list. What counts is whether the request was ever written.
let postsWritten = 0;
subscribe('undici:client:sendHeaders', (message) => {
  if ((message as { request: { method: string } }).request.method === 'POST') postsWritten++;
});

function networkError(url: string, reason: string | undefined, wasWritten: boolean): OracleError {
  const proxy = proxyFor(url, process.env);
  const way = proxy ? ` through the proxy ${proxy.url.host} (${proxy.variable})` : '';
  const advice = wasWritten
    ? 'It is not repeated, as it may have been billed.'
    : `Nothing was sent. Check the address and ${proxy ? 'the' : 'any'} proxy.`;
  return new OracleError('network', `The request to ${new URL(url).host}${way} failed (${reason}). ${advice}`);
}

export class HttpError extends OracleError {
  constructor(
    readonly status: number,
    readonly body: string,
    readonly retryAfterMs: number | undefined,
    message: string,
  ) {
    super(status === 401 || status === 403 ? 'unauthorized' : 'provider', message);
  }
}

async function httpError({ statusCode: status, headers, body }: Reply, url: string): Promise<HttpError> {
  const text = await body.text().catch(() => '');
  const said = withoutKeys(reasonIn(text) ?? '', process.env);
  const header = String(headers['retry-after']);
  const wait = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  const hint = status === 401 || status === 403 ? ' Check the key.' : '';
  const message = `${new URL(url).host} answered ${status}: ${toSafeLine(said).slice(0, 400).replace(/\.$/, '')}.${hint}`;
  const retryAfterMs = Number.isNaN(wait) ? undefined : Math.min(Math.max(0, wait), 2 ** 31 - 1);
  return new HttpError(status, text, retryAfterMs, message);
}

/** One request. Redirects are not followed, as they would carry the key elsewhere. */
export async function send(
  url: string,
  headers: Headers,
  body: object | undefined,
  signal: AbortSignal,
  dispatcher?: Dispatcher,
): Promise<Reply> {
  const reply = await request(url, {
    method: body ? 'POST' : 'GET',
    headers: body ? { ...headers, 'content-type': 'application/json' } : headers,
    body: body && JSON.stringify(body),
    ...(dispatcher ? { dispatcher } : patientRoute(url)),
    signal,
  });
  if (reply.statusCode >= 300) throw await httpError(reply, url);
  return reply;
}

function provablyDidNotRun(error: unknown): boolean {
  if (error instanceof HttpError) return [429, 503, 529].includes(error.status) && !OUT_OF_CREDIT.test(error.body);
  return NEVER_CONNECTED.includes(errorCode(error) ?? '') || (error as NodeJS.ErrnoException).syscall === 'connect';
}

/** A request that costs money. `signal` aborts one that is in flight. */
export async function post(
  run: Run,
  url: string,
  headers: Headers,
  body: object,
  signal: AbortSignal = run.signal,
): Promise<Reply> {
  for (let attempt = 1; ; attempt++) {
    run.signal.throwIfAborted();
    const writtenBefore = postsWritten;
    try {
      return await send(url, headers, body, signal);
    } catch (error) {
      if (signal.aborted) throw run.signal.reason;
      const reason = errorMessage(error) || errorCode(error);
      if (!provablyDidNotRun(error) || attempt === ATTEMPTS) {
        if (error instanceof HttpError) throw error;
        throw networkError(url, reason, postsWritten > writtenBefore);
      }
      const wait = (error instanceof HttpError ? error.retryAfterMs : undefined) ?? 500 * 2 ** attempt;
      run.note(`Trying again in ${formatDuration(wait)}: ${reason}`);
      await sleep(wait, undefined, { signal: run.signal });
    }
  }
}

/** The JSON object that answers a paid request. */
export async function readWhole<Body>({ body }: Reply): Promise<Body> {
  const object = parseObject(await body.text().catch(() => ''));
  if (object) return object as Body;
  throw new OracleError(
    'network',
    'The reply was cut off or is not JSON, and the request may have been billed. Check the base URL.',
  );
}

/** Some servers answer in one piece although they were asked to stream. */
export function isWhole({ headers }: Reply): boolean {
  return String(headers['content-type']).startsWith('application/json');
}

/**
 * The JSON objects of a stream of server-sent events. A broken connection ends it, like a closed one.
 * `done` stands for the `[DONE]` that Chat Completions sends last.
 */
export async function* readEvents<Event>({ body }: Reply, signal: AbortSignal, done?: Event): AsyncGenerator<Event> {
  const ready: Event[] = [];
  const parser = createParser({
    onEvent({ data }) {
      const event = data.trim() === '[DONE]' ? done : parseObject(data);
      if (event) ready.push(event as Event);
    },
  });
  const decoder = new TextDecoder();
  try {
    for await (const chunk of body) {
      parser.feed(decoder.decode(chunk, { stream: true }));
      yield* ready.splice(0);
    }
    // Some servers leave out the blank line after the last event.
    parser.feed('\n\n');
    yield* ready;
  } catch {
    signal.throwIfAborted();
  }
}
