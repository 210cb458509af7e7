import { setTimeout as sleep } from 'node:timers/promises';
import { Agent } from 'undici';
import { errorCode, errorMessage, OracleError, usageError } from '../../../platform/errors';
import { isObject } from '../../../platform/json';
import { HttpError, type Reply, readEvents, send } from '../../http/request';
import type { Run } from '../../types';
import { type Extra, type Order, orderFor, PING_EVERY_MS, type RunEvent } from './protocol';

const BUSY_RETRY_MS = 2000;
const REQUEST_TIMEOUT_MS = 10_000;

// The host is next door or at the end of a tunnel, so no proxy sees the token. It pings, so silence means a dead link.
const direct = new Agent({ bodyTimeout: 6 * PING_EVERY_MS });

function sendDirect(url: string, token: string, body?: object, signal?: AbortSignal): Promise<Reply> {
  const headers = { authorization: `Bearer ${token}` };
  return send(url, headers, body, signal ?? AbortSignal.timeout(REQUEST_TIMEOUT_MS), direct);
}

function linkError(error: unknown, url: string): OracleError {
  if (error instanceof HttpError && error.status === 401) {
    return new OracleError(
      'unauthorized',
      `${url} refused the token. Check --remote-token, or pair again with oracle bridge client.`,
    );
  }
  if (error instanceof OracleError) return error;
  return new OracleError(
    'network',
    `${url} cannot be reached (${errorMessage(error) || errorCode(error)}). Check that oracle serve runs there, and any tunnel.`,
  );
}

interface Health {
  version: string;
  busy: boolean;
  /** What it takes beside a prompt and a model. */
  takes: unknown[];
}

/** Throws unless an oracle server answers at `url` and takes the token. */
export async function checkHealth(url: string, token: string): Promise<Health> {
  try {
    const health = await (await sendDirect(`${url}/health`, token)).body.json();
    if (isObject(health) && health.ok === true) {
      const takes = Array.isArray(health.takes) ? health.takes : [];
      return { version: String(health.version), busy: health.busy === true, takes };
    }
    throw new Error('another program answers there');
  } catch (error) {
    throw linkError(error, url);
  }
}

const WISHES: [Extra, string][] = [
  ['reasoningEffort', '--reasoning-effort'],
  ['reasoningMode', '--reasoning-mode'],
  ['attachments', 'pictures or PDFs'],
];

/** What the user asked for outright is never dropped. With no model named, an older host gets the default one. */
async function orderWithin(run: Run, url: string, token: string): Promise<Order> {
  const order = orderFor(run);
  const wishes = WISHES.filter(([key]) => order[key]);
  if (wishes.length === 0 && !order.newest) return order;
  const { version, takes } = await checkHealth(url, token);
  const refused = wishes.filter(([key]) => !takes.includes(key)).map(([, name]) => name);
  if (refused.length > 0) {
    const cause = `The oracle at ${url} (${version}) cannot take ${refused.join(' or ')}, so nothing was sent.`;
    throw usageError(`${cause} Update oracle there, or ask without.`);
  }
  if (!order.newest || takes.includes('newest')) return order;
  run.note(`The oracle at ${url} (${version}) cannot choose the site's newest model, so it asks ${order.model}.`);
  return { ...order, newest: undefined };
}

async function open(run: Run, url: string, token: string, link: AbortSignal): Promise<Reply> {
  const path = run.responseId ? `/runs/${encodeURIComponent(run.responseId)}` : '/runs';
  const order = run.responseId ? undefined : await orderWithin(run, url, token);
  for (let attempt = 0; ; attempt++) {
    run.signal.throwIfAborted();
    try {
      return await sendDirect(url + path, token, order, link);
    } catch (error) {
      run.signal.throwIfAborted();
      const status = error instanceof HttpError ? error.status : 0;
      if (status === 404 && run.responseId) {
        const remedy = `If oracle serve was restarted, read it on that machine with: oracle session ${run.responseId}`;
        throw new OracleError('provider', `${url} does not know this run. Check where the address leads. ${remedy}`);
      }
      if (status !== 409) throw linkError(error, url);
      if (attempt === 0) run.note(`${url} is busy with another run. Waiting for a turn.`);
      await sleep(BUSY_RETRY_MS, undefined, { signal: run.signal });
    }
  }
}

/** The browser engine of another machine, which goes on when the link drops. */
export async function askRemote(run: Run, url: string, token: string): Promise<void> {
  let id = run.responseId;
  // Hanging up before the host names the run would leave one that nobody can cancel.
  const link = new AbortController();
  const hangUp = (): void => link.abort();
  run.signal.addEventListener('abort', () => (id ? hangUp() : setTimeout(hangUp, REQUEST_TIMEOUT_MS).unref()));
  try {
    for await (const event of readEvents<RunEvent>(await open(run, url, token, link.signal), run.signal)) {
      if (event.type === 'accepted') {
        id = event.id;
        run.hold(id);
        run.signal.throwIfAborted();
      } else if (event.type === 'note') run.note(event.message);
      else if (event.type === 'text') run.replace(event.text);
      else if (event.type === 'end') {
        if (event.usedSiteModel) run.admitSiteModel();
        if (typeof event.answeredBy === 'string') run.answeredBy(event.answeredBy);
        run.settle();
        if (event.error) throw new OracleError(event.error.code, `On ${url}: ${event.error.message}`);
        return;
      }
    }
    throw new OracleError('network', `The connection to ${url} dropped. The partial answer is kept.`);
  } catch (error) {
    if (id && (run.signal.reason as OracleError | undefined)?.code === 'cancelled') {
      await sendDirect(`${url}/runs/${encodeURIComponent(id)}/cancel`, token, {}).catch((cause) => {
        throw linkError(cause, url);
      });
      run.settle();
    }
    throw error;
  }
}
