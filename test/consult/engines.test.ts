import { readdirSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { afterAll, expect, it, vi } from 'vitest';
import { endpointFor } from '../../src/consult/plan/destinations';
import { quickUser } from '../support/consults';
import {
  ANSWER,
  answerWell,
  anthropicEvents,
  chatEvents,
  geminiEvents,
  KEY,
  openAiResponse,
} from '../support/providers';
import { sandbox } from '../support/sandbox';
import { sendEvents, sendJson, serve } from '../support/server';

// Polling and back-off take no time here, and each wait is recorded.
const waits = vi.hoisted(() => []);
// The quick tests share their modules, so those that see this mock are loaded for this file alone.
vi.hoisted(() => vi.resetModules());
afterAll(() => {
  vi.doUnmock('node:timers/promises');
  vi.resetModules();
});
vi.mock('node:timers/promises', async (original) => {
  const timers = await original();
  return { ...timers, setTimeout: (wait, ...rest) => waits.push(wait) && timers.setImmediate(...rest) };
});

const ask = (model) => ({ models: [model], slug: 'it' });
const streams = (events) => (_, response) => sendEvents(response, events).end();
const ends =
  (body) =>
  ({ method }, response) =>
    method === 'GET' ? sendJson(response, body) : undefined;

it.each([
  ['finish_reason: length', 'a/b', streams(chatEvents('length')), 'length'],
  ['a chat stream that just ends', 'a/b', streams(chatEvents().slice(0, 2)), 'ended'],
  [
    'a connection lost midway',
    'a/b',
    (_, response) => sendEvents(response, chatEvents().slice(0, 2)).write('', () => response.destroy()),
    'ended',
  ],
  ['max_tokens', 'claude-x', streams(anthropicEvents('max_tokens')), '--max-output'],
  ['no message_stop', 'claude-x', streams(anthropicEvents().slice(0, -1)), 'ended'],
  [
    'an overload inside a 200',
    'claude-x',
    streams([...anthropicEvents().slice(0, -2), { type: 'error', error: { message: 'Overloaded' } }]),
    'Overloaded',
  ],
  ['SAFETY', 'gemini-x', streams(geminiEvents('SAFETY')), 'SAFETY'],
  [
    'an incomplete response',
    'gpt-x',
    ends(openAiResponse('incomplete', ANSWER, { incomplete_details: { reason: 'max_output_tokens' } })),
    '--max-output',
  ],
  ['a failed response', 'gpt-x', ends(openAiResponse('failed', ANSWER, { error: { message: 'Oops' } })), 'Oops'],
])('fails on %s, keeps the text and sends once', async (_, model, handle, cause) => {
  const { consult, run, posts } = await quickUser(handle);
  expect(await consult(ask(model))).toMatchObject({ status: 'failed', answer: ANSWER, resumable: false, model });
  expect(await run(['session', 'it'])).toEqual({
    status: 1,
    stdout: ANSWER,
    stderr: expect.stringContaining(cause),
  });
  expect(posts()).toHaveLength(1);
});

it.each([
  ['a blocked prompt', 'gemini-x', streams([{ promptFeedback: { blockReason: 'OTHER' } }]), 'provider'],
  ['an empty answer', 'gpt-x', ends(openAiResponse('completed', '')), 'empty'],
  ['HTTP 500', 'gpt-x', (_, response) => sendJson(response, {}, 500), 'provider'],
  [
    'a spent quota',
    'gpt-x',
    (_, response) => sendJson(response, { error: { code: 'insufficient_quota' } }, 429),
    'provider',
  ],
  ['a hang-up after the request', 'gpt-x', (_, response) => response.destroy(), 'network'],
  ['a page in place of JSON', 'gpt-x', (_, response) => response.end('<html>'), 'network'],
  ['a redirect', 'gpt-x', (_, response) => sendJson(response, {}, 307, { location: '/v1/responses' }), 'provider'],
])('fails on %s after one POST', async (_, model, handle, code) => {
  const { consult, posts } = await quickUser(handle);
  expect([(await consult(ask(model))).failure.code, posts().length]).toEqual([code, 1]);
});

it('repeats a POST that did not run, after Retry-After, and polls through trouble', async () => {
  const refusals = { POST: [429, 503, 529], GET: [503, 503, 503, 500] };
  waits.length = 0;
  const { box, consult, posts } = await quickUser(({ method }, response) => {
    const status = refusals[method].shift();
    return status && sendJson(response, {}, status, { 'retry-after': status === 429 ? '2' : '0' });
  });
  expect(await consult(ask('gpt-x'))).toMatchObject({ status: 'completed', answer: ANSWER });
  expect(box.read('.oracle/sessions/it/log.jsonl')).toContain('Trying again in 2s');
  expect(posts()).toHaveLength(4);
  expect(waits.slice(0, 3)).toEqual([2000, 0, 0]);
});

it('falls back to Chat Completions on a server with no Responses API', async () => {
  const { consult } = await quickUser(({ url }, response) =>
    url === '/v1/responses' ? sendJson(response, {}, 404) : undefined,
  );
  expect((await consult(ask('gpt-x'))).answer).toBe(ANSWER);
});

it('keeps the key out of every file and message', async () => {
  const { box, run, consult } = await quickUser((_, response) =>
    sendJson(response, { error: { message: `Wrong key: ${KEY}` } }, 401),
  );
  await consult(ask('gpt-x'));
  const { stderr } = await run(['session', 'it']);
  expect(stderr).toContain('Wrong key: [key]. Check the key.');
  const names = readdirSync(box.home, { recursive: true }).filter((name) => statSync(box.path(name)).isFile());
  expect(names.length).toBeGreaterThan(3);
  expect(names.filter((name) => box.read(name).includes(KEY))).toEqual([]);
});

it('goes through a proxy', async () => {
  const { consult, url } = await quickUser();
  const proxy = await serve(() => {});
  const tunnels = [];
  proxy.server.on('connect', (request, client) => {
    tunnels.push(request.url);
    const upstream = connect(new URL(url).port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  });
  expect((await consult(ask('claude-x'), { HTTP_PROXY: proxy.url })).answer).toBe(ANSWER);
  expect(tunnels).toEqual([new URL(url).host]);
});

it.each([
  [{}, 'browser', 'gpt-5.5-pro'],
  [{ OPENAI_API_KEY: KEY, GEMINI_API_KEY: KEY }, 'api', 'gpt-5.5-pro'],
  [{ GEMINI_API_KEY: KEY }, 'api', 'gemini-3.1-pro-preview'],
  [{ ANTHROPIC_API_KEY: KEY }, 'api', 'claude-opus-5-6'],
  [{ OPENROUTER_API_KEY: KEY }, 'api', 'openai/gpt-5.5-pro'],
])('with %j picks the %s and %s', (env, engine, model) => {
  expect(sandbox(env).json(['-p', 'Why?', '--dry-run'])).toMatchObject({ engine, models: [model] });
});

it('ranks the flag over the config over the keys, and reads nothing from the working folder', () => {
  const box = sandbox({ OPENAI_API_KEY: KEY });
  const plan = (...args) => box.json(['-p', 'Why?', '--dry-run', ...args], { cwd: 'repo' });
  box.write('repo/.oracle/config.json', '{ model: "planted" }');
  box.write('repo/.env', 'OPENAI_BASE_URL=planted');
  box.write('.oracle/config.json', '\ufeff// mine\r\n{ engine: "browser", model: "gemini-3-pro", theirs: 1, }');
  expect(plan()).toMatchObject({ engine: 'browser', models: ['gemini-3-pro'] });
  expect([plan('-e', 'api').engine, plan('--mode', 'api').engine]).toEqual(['api', 'api']);
  expect(box.oracle(['--browser', '-p', 'Why?', '--dry-run']).stderr).toContain('--browser is an old spelling');
  box.write('.oracle/config.json', '{\n engine: api }');
  expect(plan().error.message).toContain('config.json is not valid JSON5 at line 2');
});

it('sends each key only to its own provider or to the server that the user named', () => {
  const local = 'http://127.0.0.1:1/v1';
  expect(endpointFor('llama3', {}, local)).toEqual({
    protocol: 'compatible',
    baseUrl: local,
    keyName: 'OPENAI_API_KEY',
    needsKey: false,
  });
  expect(endpointFor('gpt-5', {}, undefined, 'https://openrouter.ai/api/v1')).toMatchObject({
    protocol: 'compatible',
    keyName: 'OPENROUTER_API_KEY',
  });
  expect(endpointFor('claude-x', { OPENAI_BASE_URL: local }, undefined, local)).toMatchObject({
    baseUrl: 'https://api.anthropic.com',
    needsKey: true,
  });
  expect(() => endpointFor('gpt-5', {}, 'http://me:secret@127.0.0.1')).toThrow(/no password/);
  expect(sandbox().json(['-p', 'Why?', '-e', 'api']).error.message).toContain('OPENAI_API_KEY');
});

it('does not give up a paid run at one 404', async () => {
  const statuses = [503, 503, 503, 404];
  const { consult } = await quickUser(({ method }, response) =>
    method === 'GET' && statuses[0] ? sendJson(response, {}, statuses.shift()) : undefined,
  );
  expect((await consult(ask('gpt-x'))).answer).toBe(ANSWER);
});

it.each([
  ['claude-x', { content: [{ type: 'text', text: ANSWER }], stop_reason: 'end_turn' }],
  ['a/b', { choices: [{ message: { content: ANSWER }, finish_reason: 'stop' }] }],
])('takes the answer of %s in one piece', async (model, body) => {
  const { consult } = await quickUser((_, response) => sendJson(response, body));
  expect(await consult(ask(model))).toMatchObject({ status: 'completed', answer: ANSWER });
});

it("keeps a private exchange on the user's own server", async () => {
  const { consult, requests } = await quickUser();
  const own = await serve(answerWell);
  await consult({ ...ask('llama3'), baseUrl: `${own.url}/v1` });
  await consult({ prompt: 'More', followup: 'it', engine: 'api' });
  await consult({ prompt: 'More', followup: 'it', models: ['qwen3'] });
  await consult(ask('Qwen/Qwen3'), { OPENAI_BASE_URL: `${own.url}/v1` });
  expect([own.requests.length, requests.length]).toEqual([4, 0]);
});
