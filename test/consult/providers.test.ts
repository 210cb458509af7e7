import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';
import { createServer } from 'node:https';
import { expect, it, onTestFinished } from 'vitest';
import table from '../../src/consult/providers/model-table.json';
import { closeModel } from '../../src/consult/providers/models';
import { PROVIDERS } from '../../src/consult/providers/records';
import { quickUser } from '../support/consults';
import { ANSWER, anthropicEvents, chatEvents, geminiEvents, KEY } from '../support/providers';
import { sandbox } from '../support/sandbox';
import { sendEvents, sendJson } from '../support/server';

const streams = (events) => (_, response) => sendEvents(response, events).end();
const replies = (body, status) => (_, response) => sendJson(response, body, status);

/** One consult, whose first requests `handlers` answer in turn. */
async function consultWith(model, ...handlers) {
  const user = await quickUser((...exchange) => handlers.shift()?.(...exchange));
  const session = await user.consult({ models: [model], slug: 'it' });
  const read = (name) => user.box.read(`.oracle/sessions/it/${name}`);
  return { ...session, read, bodies: user.posts().map(({ body }) => body) };
}

const preview = (model) => sandbox({ OPENAI_API_KEY: KEY }).json(['-p', 'Why?', '--dry-run', '-m', model]);

it.each(['gpt-5-pro', 'o3-pro', 'o3', 'gpt-5-mini-2025-08-07'])('says that %s is retired', (model) => {
  expect(preview(model)).toMatchObject({
    warnings: [expect.stringMatching(/was retired on 2026-12-11\. The newest of its class is gpt-/)],
    recipients: [{ model, inputCost: { usd: null, reason: 'retired' } }],
  });
});

it('suggests no retired model', () => {
  const retired = Object.keys(table.retirements);
  const slips = Object.keys(table.models).map((id) => closeModel(id.toUpperCase()));
  const successors = Object.values(table.retirements).map(({ successor }) => successor);
  const defaults = Object.values(PROVIDERS).map(({ model }) => model);
  expect([...slips, ...successors, ...defaults].filter((id) => retired.includes(id))).toEqual([]);
  expect(successors.filter((id) => !table.models[id])).toEqual([]);
});

it("prices Anthropic's default model", () => {
  expect(preview(PROVIDERS.anthropic.model).recipients[0].outputUsdPerMillion).toBeGreaterThan(0);
});

it.each([
  ['gpt-5.6', { mode: 'explicit' }],
  ['openai/gpt-6-sol', { mode: 'explicit' }],
  ['gpt-5.5-pro', undefined],
])('sends %s the cache options %j', async (model, options) => {
  expect((await consultWith(model)).bodies.map((body) => body.prompt_cache_options)).toEqual([options]);
});

it('leaves the cache options out for a gateway that refuses them', async () => {
  const { answer, bodies } = await consultWith('gpt-5.6', replies({ error: 'Unknown: prompt_cache_options' }, 400));
  expect([answer, bodies.map((body) => 'prompt_cache_options' in body)]).toEqual([ANSWER, [true, false]]);
});

const exhausted = (limit) => {
  const details = [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '0s' }];
  return replies(
    { error: { message: `Quota exceeded for metric: requests, limit: ${limit}, model: x`, details } },
    429,
  );
};

it('waits as long as Gemini asks', async () => {
  const { answer, read } = await consultWith('gemini-x', exhausted(10));
  expect(answer).toBe(ANSWER);
  expect(read('log.jsonl')).toMatch(/Trying again in 0/);
});

it('does not wait for a quota of 0', async () => {
  expect(await consultWith('gemini-x', exhausted(0))).toMatchObject({
    failure: { message: expect.stringContaining('This key has no quota for this model') },
    bodies: { length: 1 },
  });
});

const OVERLOAD = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } };

it('asks again after an overload at the start of a stream', async () => {
  const overloaded = streams([anthropicEvents()[0], OVERLOAD]);
  expect(await consultWith('claude-x', overloaded)).toMatchObject({ answer: ANSWER, bodies: { length: 2 } });
});

it('does not ask again once Claude has begun to think', async () => {
  const overloaded = streams([...anthropicEvents().slice(0, 2), OVERLOAD]);
  expect(await consultWith('claude-x', overloaded)).toMatchObject({ status: 'failed', bodies: { length: 1 } });
});

const says = (text, more = {}) => ({ candidates: [{ content: { parts: [{ text }] }, ...more }] });
const BROKEN = [says('One. ', { continuationToken: 'YQ==' }), says('Tw')];

it.each([
  ['breaks', BROKEN],
  ['fails', [...BROKEN, { error: { message: 'Internal' } }]],
])('resumes a Gemini stream that %s after a checkpoint, and says nothing twice', async (_, events) => {
  expect(await consultWith('gemini-x', streams(events), streams(geminiEvents()))).toMatchObject({
    status: 'completed',
    answer: `One. ${ANSWER}`,
    bodies: [{}, { continuationToken: 'YQ==' }],
  });
});

it('keeps the text after a checkpoint that cannot be resumed', async () => {
  const session = await consultWith('gemini-x', streams(BROKEN), replies({ error: 'Expired' }, 400));
  expect(session).toMatchObject({ status: 'failed', answer: 'One. Tw' });
});

it.each([
  ['my-model', {}],
  ['gpt-5.6', {}],
  ['gpt-5.6', { reasoningMode: 'pro' }],
])('hints at a missing /v1 for %s %j', async (model, settings) => {
  const { consult, url } = await quickUser();
  const { failure } = await consult({ models: [model], ...settings }, { OPENAI_BASE_URL: url });
  expect(failure.message).toContain(`--base-url ${url}/v1`);
});

/** The least certificate that TLS takes, signed by its own key. */
function selfSigned() {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const der = (tag, ...parts) => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return Buffer.concat([Buffer.from([tag, ...(body.length > 127 ? [0x81] : []), body.length]), body]);
  };
  const ed25519 = der(0x30, der(6, [43, 101, 112]));
  const name = der(0x30, der(0x31, der(0x30, der(6, [85, 4, 3]), der(12, 'test'))));
  const validity = der(0x30, der(23, '200101000000Z'), der(23, '490101000000Z'));
  const key = publicKey.export({ type: 'spki', format: 'der' });
  const signed = der(0x30, der(2, [1]), ed25519, name, validity, name, key);
  const certificate = der(0x30, signed, ed25519, der(3, [0], sign(null, signed, privateKey)));
  return {
    cert: new X509Certificate(certificate).toString(),
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
  };
}

it('hints at NODE_EXTRA_CA_CERTS for an unknown authority', async () => {
  const server = createServer(selfSigned());
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close());
  const { consult } = await quickUser();
  const env = { OPENAI_BASE_URL: `https://127.0.0.1:${server.address().port}/v1` };
  expect((await consult({ models: ['gpt-x'] }, env)).failure.message).toMatch(/Nothing was sent.*NODE_EXTRA_CA_CERTS/);
});

const chat = (pieces) =>
  streams([...pieces.map((content) => ({ choices: [{ delta: { content } }] })), ...chatEvents().slice(2)]);
const THOUGHTFUL = '\n<think>Is 😀 a </b>?</think>\n\n  Yes, <think> it is.';

it.each([
  ['one piece', [THOUGHTFUL]],
  ['the smallest pieces', THOUGHTFUL.split('')],
])('keeps thinking apart that comes in %s', async (_, pieces) => {
  const { answer, read } = await consultWith('a/b', chat(pieces));
  expect([answer, read('artifacts/thinking.md')]).toEqual(['  Yes, <think> it is.', 'Is 😀 a </b>?']);
  expect(read('log.jsonl')).toContain('thinking.md');
});

it('keeps thinking that never ends, and calls it no answer', async () => {
  const { status, read } = await consultWith('a/b', chat(['<think>Hmm, </thi']));
  expect([status, read('artifacts/thinking.md')]).toEqual(['failed', 'Hmm, </thi']);
});

it.each([' <thi', '<thing>', 'Use <think>a</think>.'])('leaves the answer %j as it is', async (text) => {
  expect((await consultWith('a/b', chat(text.split('')))).answer).toBe(text);
});
