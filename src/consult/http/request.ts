import { subscribe } from 'node:diagnostics_channel';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { Agent, type Dispatcher, ProxyAgent, request } from 'undici';
import { errorCode, errorMessage, OracleError } from '../../platform/errors';
import { isObject, parseObject } from '../../platform/json';
import { toSafeLine } from '../../platform/text';
import { withoutKeys } from '../providers/keys';
import { providerAt } from '../providers/records';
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
// Gemini answers 429, with a delay, also where waiting cannot help.
const NO_QUOTA = /\blimit: 0(?!\.?\d)|"quotaValue":\s*"0"/;
// Envoy, which many gateways are built on, also answers 503 when it loses a request that it has handed on.
const LOST_MIDWAY = /reset reason: (connection termination|remote reset|local reset|protocol error)/;
const UNKNOWN_AUTHORITY = /SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|CERT_UNTRUSTED/;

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

function networkError(url: string, error: unknown, wasWritten: boolean): OracleError {
  const proxy = proxyFor(url, process.env);
  const way = proxy ? ` through the proxy ${proxy.url.host} (${proxy.variable})` : '';
  const reason = errorMessage(error) || errorCode(error);
  const remedy = UNKNOWN_AUTHORITY.test(errorCode(error) ?? '')
    ? 'If your company has its own certificate authority, set NODE_EXTRA_CA_CERTS to the path of its PEM file.'
    : `Check the address and ${proxy ? 'the' : 'any'} proxy.`;
  const advice = wasWritten ? 'It is not repeated, as it may have been billed.' : `Nothing was sent. ${remedy}`;
  return new OracleError('network', `The request to ${new URL(url).host}${way} failed (${reason}). ${advice}`);
}

export class HttpError extends OracleError {
  constructor(
    readonly status: number,
    readonly body: string,
    readonly retryAfterMs: number | undefined,
    message: string,
    /** The server forbids a repeat, or shows that the request may have run. */
    readonly isFinal: boolean = false,
  ) {
    super(status === 401 || status === 403 ? 'unauthorized' : 'provider', message);
  }
}

/** A 404 that is about the address, and not about the model. */
export function isMissingRoute(status: number, body: string): boolean {
  return [404, 405].includes(status) && !/model/i.test(body);
}

/** Whether this is an OpenAI-style server of the user's own, with no version in its address. */
export function lacksVersion(url: string): boolean {
  return !providerAt(url) && !/\/v\d/.test(new URL(url).pathname);
}

function remedyFor(status: number, body: string, url: string): string {
  if (status === 401 || status === 403) return ' Check the key.';
  if (status === 429 && NO_QUOTA.test(body))
    return ' This key has no quota for this model. Turn on billing for it, or pick another model.';
  const baseUrl = url.replace(/\/(chat\/completions|responses)$/, '');
  if (baseUrl !== url && isMissingRoute(status, body) && lacksVersion(url))
    return ` The address may lack its /v1. Try: --base-url ${baseUrl}/v1`;
  return '';
}

/** Gemini names the delay in the body, and the others in a header. */
function delayAsked(header: string, body: string): number | undefined {
  const seconds = /^[\d.]+$/.exec(header)?.[0] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
  const wait = seconds ? Number(seconds) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.min(Math.max(0, wait), 2 ** 31 - 1);
}

async function httpError({ statusCode: status, headers, body }: Reply, url: string): Promise<HttpError> {
  const text = await body.text().catch(() => '');
  const said = withoutKeys(reasonIn(text) ?? '', process.env);
  const hint = remedyFor(status, text, url);
  const message = `${new URL(url).host} answered ${status}: ${toSafeLine(said).slice(0, 400).replace(/\.$/, '')}.${hint}`;
  const isFinal = headers['x-should-retry'] === 'false' || LOST_MIDWAY.test(text);
  return new HttpError(status, text, delayAsked(String(headers['retry-after']), text), message, isFinal);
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

/** True only where the request provably did not run, and waiting can help. */
function isWorthRepeating(error: unknown): boolean {
  if (error instanceof HttpError && error.isFinal) return false;
  if (error instanceof HttpError)
    return [429, 503, 529].includes(error.status) && !OUT_OF_CREDIT.test(error.body) && !NO_QUOTA.test(error.body);
  return NEVER_CONNECTED.includes(errorCode(error) ?? '') || (error as NodeJS.ErrnoException).syscall === 'connect';
}

/** A request that costs money. `signal` aborts one that is in flight. */
export function post(
  run: Run,
  url: string,
  headers: Headers,
  body: object,
  signal: AbortSignal = run.signal,
): Promise<Reply> {
  return withRetries(run, url, () => send(url, headers, body, signal), signal);
}

/** Repeats `exchange`, which sends one paid request to `url`, for as long as that is turned away unbilled. */
export async function withRetries<Result>(
  run: Run,
  url: string,
  exchange: () => Promise<Result>,
  signal: AbortSignal = run.signal,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    run.signal.throwIfAborted();
    const writtenBefore = postsWritten;
    try {
      return await exchange();
    } catch (error) {
      if (signal.aborted) throw run.signal.reason;
      const reason = errorMessage(error) || errorCode(error);
      if (!isWorthRepeating(error) || attempt === ATTEMPTS) {
        if (error instanceof OracleError) throw error;
        throw networkError(url, error, postsWritten > writtenBefore);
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
