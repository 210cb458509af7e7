import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** An HTTP server on loopback for one test. `handle` gets each request with its body read. */
export async function serve(handle) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const text = Buffer.concat(await incoming.toArray()).toString();
    const isJson = text && incoming.headers['content-type']?.includes('json');
    const { method, url, headers } = incoming;
    const request = { method, url, headers, text, body: isJson ? JSON.parse(text) : undefined };
    requests.push(request);
    await handle(request, response);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests, server };
}

export function sendJson(response, body, status = 200, headers = {}) {
  return response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

/** Writes server-sent events, named after their `type` where they have one, and leaves the stream open. */
export function sendEvents(response, events) {
  if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of events) {
    const data = typeof event === 'string' ? event : JSON.stringify(event);
    response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${data}\n\n`);
  }
  return response;
}

/** One message of Anthropic's streaming API, made of `[block, ...deltas]` lists. */
export function messageEvents(blocks, stopReason) {
  const usage = { input_tokens: 11, output_tokens: 1 };
  const message = {
    id: `msg_${Math.random()}`,
    type: 'message',
    role: 'assistant',
    model: 'stand-in',
    content: [],
    usage,
  };
  return [
    { type: 'message_start', message },
    ...blocks.flatMap(([block, ...deltas], index) => [
      { type: 'content_block_start', index, content_block: block },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason: stopReason }, usage: { output_tokens: 7 } },
    { type: 'message_stop' },
  ];
}

export const textBlock = (text) => [
  { type: 'text', text: '' },
  { type: 'text_delta', text },
];
