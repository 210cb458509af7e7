import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, it, onTestFinished, vi } from 'vitest';
import { askOpenAi } from '../../src/consult/engines/openai';
import { askRemote } from '../../src/consult/engines/remote/client';
import { OracleError } from '../../src/platform/errors';
import { quickUser, useProxyOf } from '../support/consults';
import { consultHome, consultUser } from '../support/providers';
import { sendEvents, sendJson, serve } from '../support/server';
import { CLI } from '../support/tools';

const IN_PROMPT = `ghp_${'aB3dE5gH7jK9'.repeat(3)}`;
const IN_FILE = `ghp_${'mN1pQ2rS4tU6'.repeat(3)}`;

function expectMasked(sent) {
  expect(sent).toMatch(/Why \[masked-\d\]\?/);
  expect(sent).toMatch(/TOKEN=\[masked-\d\]/);
  expect(sent).not.toContain('ghp_');
}

it.each([
  ['forbids a repeat', 'Unavailable', { 'x-should-retry': 'false' }],
  ['lost the request midway', 'disconnect/reset before headers. reset reason: connection termination', {}],
])('sends once to a server that answers 503 and %s', async (_, message, headers) => {
  const { consult, posts } = await quickUser((_request, response) =>
    sendJson(response, { message }, 503, { 'retry-after': '0', ...headers }),
  );
  expect(await consult({ models: ['a/b'] })).toMatchObject({ status: 'failed' });
  expect(posts()).toHaveLength(1);
});

it('cancels a remote run that the host had not named yet', async () => {
  const stop = new AbortController();
  const { url, requests } = await serve((request, response) => {
    if (request.url !== '/runs') return sendJson(response, { ok: true });
    stop.abort(new OracleError('cancelled', 'Cancelled.'));
    sendEvents(response, [{ type: 'accepted', id: 'it' }]);
  });
  const order = { text: 'Why?', target: { model: 'gpt-5.5' }, settings: {}, attachments: [] };
  const run = { ...order, signal: stop.signal, hold() {}, settle() {} };
  await expect(askRemote(run, url, 'made-up')).rejects.toMatchObject({ code: 'cancelled' });
  expect(requests.map((request) => request.url)).toEqual(['/runs', '/runs/it/cancel']);
});

it('does not call an OpenAI run cancelled when its ID never came', async () => {
  useProxyOf({});
  const stop = new AbortController();
  const { url } = await serve(() => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    stop.abort(new OracleError('cancelled', 'Cancelled.'));
    vi.runAllTimers();
    vi.useRealTimers();
  });
  const run = { text: 'Why?', target: { model: 'gpt-5.5' }, settings: {}, attachments: [], signal: stop.signal };
  await expect(askOpenAi(run, `${url}/v1`, {})).rejects.toMatchObject({ code: 'not-cancelled' });
});

it('sends masked text to a remote host', async () => {
  const { url, requests } = await serve((_, response) =>
    sendEvents(response, [
      { type: 'text', text: 'So.' },
      { type: 'end', error: null, usedSiteModel: false },
    ]).end(),
  );
  const { box, run } = consultHome();
  box.write('a.txt', `TOKEN=${IN_FILE}\n`);
  const remote = ['--remote-host', url, '--remote-token', 'made-up'];
  await run(['-p', `Why ${IN_PROMPT}?`, '-f', 'a.txt', '-m', 'gpt-5.5', '--wait', ...remote]);
  expectMasked(requests.map(({ text }) => text).join());
});

it('sends masked text for an MCP client', async () => {
  const { box, posts } = await consultUser();
  box.write('a.txt', `TOKEN=${IN_FILE}\n`);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'], env: box.env, cwd: box.home }),
  );
  onTestFinished(() => client.close());
  const request = { prompt: `Why ${IN_PROMPT}?`, files: ['a.txt'], model: 'a/b', slug: 'it' };
  await client.callTool({ name: 'consult', arguments: request });
  await client.callTool({ name: 'wait', arguments: { id: 'it' } });
  expectMasked(posts()[0].text);
});
