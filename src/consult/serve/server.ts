import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { sha256 } from '../../platform/crypto';
import { errorMessage, OracleError, toOracleError } from '../../platform/errors';
import { parseObject } from '../../platform/json';
import { formatBytes } from '../../platform/text';
import {
  attachmentsOf,
  checkedOrder,
  EXTRAS,
  MAX_BODY_BYTES,
  type Order,
  PING_EVERY_MS,
  type RunEvent,
} from '../engines/remote/protocol';
import { localBrowser } from '../plan/destinations';
import { checkReasoning, usualSettings } from '../plan/request';
import { cancelSession } from '../sessions/control';
import { followSession } from '../sessions/follow';
import { isOpen } from '../sessions/meta';
import { startSessions } from '../sessions/start';
import { readAnswer, readSession, type Session } from '../sessions/store';
import type { Context } from '../types';

export interface ServerOptions {
  host: string;
  port: number;
  token: string;
  version: string;
  log(message: string): void;
}

const HTTP_STATUS: Record<string, number> = {
  usage: 400,
  unauthorized: 401,
  'not-found': 404,
  busy: 409,
  'too-large': 413,
};

export function newToken(): string {
  return randomBytes(24).toString('hex');
}

function reply(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, {
    'content-type': 'application/json',
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
  });
  response.end(JSON.stringify({ schema: 1, ...body }));
}

function requireToken(request: IncomingMessage, token: string): void {
  const given = Buffer.from(sha256(request.headers.authorization ?? ''));
  const wanted = Buffer.from(sha256(`Bearer ${token}`));
  if (!timingSafeEqual(given, wanted)) throw new OracleError('unauthorized', 'The bearer token is missing or wrong.');
}

async function readOrder(request: IncomingMessage): Promise<Order> {
  const tooLarge = new OracleError(
    'too-large',
    `The request is over ${formatBytes(MAX_BODY_BYTES)}. Send fewer files.`,
  );
  if (Number(request.headers['content-length']) > MAX_BODY_BYTES) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  return checkedOrder(parseObject(Buffer.concat(chunks).toString()));
}

/** A client that leaves ends only its stream: the run goes on, and it can come back. */
async function stream(start: Session, response: ServerResponse): Promise<void> {
  const left = new AbortController();
  response.on('close', () => left.abort()).writeHead(200, { 'content-type': 'text/event-stream' });
  let sentText = '';
  let sentAt = 0;
  const emit = (event: RunEvent): void => {
    sentAt = Date.now();
    response.write(`data: ${JSON.stringify(event)}\n\n`);
  };
  const catchUp = (session: Session): void => {
    const text = readAnswer(session);
    if (text !== sentText) emit({ type: 'text', text });
    else if (Date.now() - sentAt > PING_EVERY_MS) emit({ type: 'ping' });
    sentText = text;
  };
  emit({ type: 'accepted', id: start.id });
  const onTick = (session: Session): void => (response.writableNeedDrain ? undefined : catchUp(session));
  const session = await followSession(start, {
    signal: left.signal,
    onTick,
    onNote: (message) => emit({ type: 'note', message }),
  });
  if (left.signal.aborted) return;
  catchUp(session);
  const error =
    session.status === 'completed'
      ? null
      : (session.error ?? { code: 'zombie', message: 'The run was interrupted on the remote host.' });
  emit({ type: 'end', error, usedSiteModel: session.usedSiteModel, answeredBy: session.answeredBy });
  response.end();
}

/** Sends a client's bundle, as it is, to this machine's own browser. */
function startForClient(context: Context, order: Order): Session {
  const { prompt, model, newest, reasoningEffort, reasoningMode } = order;
  const destinations = [{ ...localBrowser(model, context), newest }];
  const settings = { ...usualSettings('browser', context), reasoningEffort, reasoningMode };
  checkReasoning(destinations, settings);
  const job = { text: prompt, prompt, attachments: attachmentsOf(order), destinations, settings, force: true };
  return startSessions(context, job)[0] as Session;
}

/** Lends this machine's browser. Each job is an ordinary session here, and clients see only those. */
export async function startServer(
  newContext: () => Context,
  { host, port, token, version, log }: ServerOptions,
): Promise<Server> {
  const folders = new Map<string, string>();
  let latest: string | undefined;
  const isBusy = (): boolean => latest !== undefined && isOpen(readSession(latest).status);

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    requireToken(request, token);
    const route = `${request.method} ${request.url}`;
    if (route === 'GET /health') return reply(response, 200, { ok: true, version, busy: isBusy(), takes: EXTRAS });
    if (route === 'POST /runs') {
      const order = await readOrder(request);
      if (isBusy()) throw new OracleError('busy', 'Another run is under way. Try again when it has ended.');
      const session = startForClient(newContext(), order);
      latest = session.folder;
      folders.set(session.id, latest);
      log(`Asking ${order.model} for ${request.socket.remoteAddress} in session ${session.id}`);
      return stream(session, response);
    }
    const [, followed, cancelled] = /^GET \/runs\/([\w-]+)$|^POST \/runs\/([\w-]+)\/cancel$/.exec(route) ?? [];
    const folder = folders.get(followed ?? cancelled ?? '');
    if (!folder)
      throw new OracleError(
        'not-found',
        'There is no such route or run. A run is known only until the server restarts.',
      );
    const session = readSession(folder);
    if (followed) return stream(session, response);
    if (isOpen(session.status)) cancelSession(newContext(), session);
    reply(response, 200, { ok: true });
  }

  const server = createServer((request, response) => {
    handle(request, response).catch((error: unknown) => {
      const { code, message } = toOracleError(error);
      if (response.headersSent) response.destroy();
      else reply(response, HTTP_STATUS[code] ?? 500, { error: { code, message } });
      request.resume();
    });
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new OracleError(
      'listen',
      `Cannot listen on ${host}:${port} (${errorMessage(error)}). Pick another --port or --host.`,
    );
  }
  return server;
}
