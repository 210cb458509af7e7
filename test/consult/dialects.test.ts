import { connect, createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ask } from '../../src/consult/engines/index';
import { proxyFor } from '../../src/consult/http/proxy';
import { quickUser, useProxyOf } from '../support/consults';
import {
  ANSWER,
  answerWell,
  anthropicEvents,
  chatEvents,
  geminiEvents,
  geminiInTwoParts,
  openAiResponse,
} from '../support/providers';
import { sendEvents, sendJson, serve } from '../support/server';

const streams = (events) => (_, response) => sendEvents(response, events).end();
const replies = (body, status) => (_, response) => sendJson(response, body, status);
const delta = (fields) => ({ choices: [{ delta: fields }] });
const message = (phase, text) => ({ type: 'message', phase, content: [{ type: 'output_text', text }] });

/** Runs one engine against a stand-in. Each piece becomes bytes on arrival, as it does in a session's file. */
async function exchange(protocol, handle, { model = 'made-up', text = 'Why?', ...settings } = {}) {
  useProxyOf({});
  const { url, requests } = await serve(handle);
  const seen = { answer: '', notes: '', requests };
  await ask({
    text,
    attachments: [],
    settings,
    target: {
      engine: 'api',
      model,
      endpoint: { protocol, baseUrl: protocol === 'gemini' ? url : `${url}/v1`, keyName: 'OPENAI_API_KEY' },
    },
    context: { env: {} },
    signal: new AbortController().signal,
    append: (piece) => {
      seen.answer += Buffer.from(piece);
    },
    replace: (answer) => Object.assign(seen, { answer }),
    note: (note) => {
      seen.notes += note;
    },
    count: (usage) => Object.assign(seen, { usage }),
    cite() {},
    hold() {},
    settle() {},
  }).catch((error) => Object.assign(seen, { error: error.message }));
  return { error: undefined, ...seen };
}

describe('Chat Completions', () => {
  const parts = [
    { type: 'thinking', thinking: [] },
    { type: 'reasoning', text: 'Hmm.' },
    { type: 'text', text: ANSWER },
  ];
  it.each([
    ...['eos', 'eos_token', 'end_turn', 'STOP', 'stop_sequence', ''].map((word) => [
      `the ending "${word}"`,
      streams(chatEvents(word)),
    ]),
    ['[DONE] alone', streams(chatEvents(null))],
    [
      'no blank line after [DONE]',
      (_, response) => sendEvents(response, [delta({ content: ANSWER })]).end('data: [DONE]'),
    ],
    ['an open connection after [DONE]', (_, response) => sendEvents(response, chatEvents())],
    ['a list of parts', streams([delta({ content: parts }), '[DONE]'])],
    ['one piece with no ending', replies({ choices: [{ message: { content: parts } }] })],
  ])('takes a whole answer with %s', async (_, handle) => {
    expect(await exchange('compatible', handle)).toMatchObject({ answer: ANSWER, error: undefined, notes: '' });
  });

  it.each(['model_length', 'content_filter', 'insufficient_system_resource', 'abort', 'error'])(
    'fails at %s',
    async (word) => {
      expect(await exchange('compatible', streams(chatEvents(word)))).toMatchObject({
        answer: ANSWER,
        error: expect.stringContaining(word),
      });
    },
  );

  it('names an ending that it does not know', async () => {
    expect(await exchange('compatible', streams(chatEvents('fin')))).toMatchObject({
      error: undefined,
      notes: expect.stringContaining('"fin"'),
    });
  });

  it('does not take [DONE] at the output limit for a whole answer', async () => {
    expect((await exchange('compatible', streams(chatEvents(null)), { maxOutput: 7 })).error).toContain('--max-output');
  });

  it('joins the halves of an emoji', async () => {
    const events = [delta({ content: 'a\ud83d' }), delta({ content: '\ude00' }), '[DONE]'];
    expect((await exchange('compatible', streams(events))).answer).toBe('a😀');
  });

  it('rewords a request for a server that turns two fields down', async () => {
    const picky = (request, response) => {
      if (request.body.stream_options)
        return sendJson(response, { detail: [{ loc: ['body', 'stream_options'] }] }, 422);
      if (request.body.max_tokens) return sendJson(response, { error: "Use 'max_completion_tokens' instead." }, 400);
      return answerWell(request, response);
    };
    const { answer, requests } = await exchange('compatible', picky, { maxOutput: 99 });
    expect([answer, requests.length, requests[2].body.max_completion_tokens]).toEqual([ANSWER, 3, 99]);
  });

  it.each([
    [500, 'stream_options', 1],
    [200, 'stream_options', 1],
    [400, 'max_tokens or max_completion_tokens is too large', 1],
    [400, 'stream_options', 2],
  ])('at a lasting %i about %s, posts %i times', async (status, error, times) => {
    expect((await exchange('compatible', replies({ error }, status), { maxOutput: 99 })).requests).toHaveLength(times);
  });

  it.each([
    [4096, true],
    [20_000, false],
    [0, false],
  ])('with %i tokens of a long prompt read, warns: %s', async (read, warns) => {
    const events = [delta({ content: ANSWER }), { usage: { prompt_tokens: read } }, '[DONE]'];
    const { notes } = await exchange('compatible', streams(events), { text: 'word '.repeat(20_000) });
    expect(notes.includes('cut the prompt')).toBe(warns);
  });
});

describe('reasons', () => {
  const wrapped = {
    error: { message: 'Provider returned error', metadata: { raw: '{"error":{"message":"Not that."}}' } },
  };
  const stop = { stop_reason: 'refusal', stop_details: { type: 'refusal', category: 'bio', explanation: 'Not that.' } };
  const refusal = { type: 'message', content: [{ type: 'refusal', refusal: 'Not that.' }] };
  it.each([
    ['an HTTP error', 'compatible', replies(wrapped, 400)],
    ['an event', 'compatible', streams([wrapped])],
    ['a choice', 'compatible', streams([{ choices: [wrapped] }])],
    ['a refusal', 'compatible', streams([delta({ refusal: 'Not ' }), delta({ refusal: 'that.' }), '[DONE]'])],
    ['a stream', 'anthropic', streams(anthropicEvents().with(-2, { type: 'message_delta', delta: stop }))],
    ['one piece', 'anthropic', replies(stop)],
    ['a refusal', 'openai', replies(openAiResponse('completed', '', { output: [refusal] }))],
    ['an ending', 'gemini', streams([{ candidates: [{ finishReason: 'SAFETY', finishMessage: 'Not that.' }] }])],
  ])('passes on the one in %s (%s)', async (_, protocol, handle) => {
    expect((await exchange(protocol, handle)).error).toContain('Not that');
  });
});

describe('Pro mode', () => {
  const pro = { reasoningMode: 'pro' };
  const ranIn = (mode) => replies(openAiResponse('completed', ANSWER, { reasoning: { mode } }));
  it.each([
    ['openai', true],
    ['compatible', false],
  ])('goes to the Responses API (%s)', async (protocol, store) => {
    expect(await exchange(protocol, ranIn('pro'), pro)).toMatchObject({
      answer: ANSWER,
      notes: '',
      requests: [{ url: '/v1/responses', body: { reasoning: { mode: 'pro' }, store } }],
    });
  });

  it.each([
    ['standard', 'ran in standard mode'],
    [undefined, 'did not confirm'],
  ])('is missed in a reply that says %s', async (mode, note) => {
    expect((await exchange('openai', ranIn(mode), pro)).notes).toContain(note);
  });

  it.each([
    ['openai', 1],
    ['compatible', 1],
    ['anthropic', 0],
    ['gemini', 0],
  ])('is not dropped where there is no Responses API (%s)', async (protocol, length) => {
    expect(await exchange(protocol, replies({}, 404), pro)).toMatchObject({
      error: expect.stringContaining('--reasoning-mode pro'),
      requests: { length },
    });
  });
});

it('leaves commentary out of the answer', async () => {
  const output = [message('commentary', 'Let me look.'), message('final_answer', ANSWER)];
  expect((await exchange('openai', replies(openAiResponse('completed', '', { output })))).answer).toBe(ANSWER);
});

it('keeps commentary that no answer follows, as a failure', async () => {
  const output = [message('commentary', 'Let me look.')];
  expect(await exchange('openai', replies(openAiResponse('completed', '', { output })))).toMatchObject({
    answer: 'Let me look.',
    error: expect.stringContaining('no final answer'),
  });
});

it('adds up the parts of a Gemini answer', async () => {
  expect(await exchange('gemini', geminiInTwoParts)).toMatchObject({
    answer: ANSWER,
    error: undefined,
    usage: { inputTokens: 22, outputTokens: 14 },
  });
});

it.each([
  ['no token', streams(geminiEvents('CONTINUATION')), {}, 1],
  ['the same token again', (_, response) => geminiInTwoParts({ body: {} }, response), {}, 2],
  [
    'a stream that breaks twice at one checkpoint',
    streams([{ candidates: [{ continuationToken: 'bmV4dA==' }] }]),
    {},
    2,
  ],
  ['--max-output', geminiInTwoParts, { maxOutput: 7 }, 1],
])('stops asking Gemini at %s', async (_, handle, settings, length) => {
  expect(await exchange('gemini', handle, settings)).toMatchObject({ error: expect.any(String), requests: { length } });
});

it.each([
  ['claude-opus-5-6', 128_000],
  ['claude-made-up', 64_000],
])('lets %s write as much as it is known to', async (model, limit) => {
  const { requests } = await exchange('anthropic', answerWell, { model });
  expect(requests[0].body.max_tokens).toBe(limit);
});

it.each([
  [
    'openai',
    replies(
      openAiResponse('completed', ANSWER, { usage: { input_tokens: 11, input_tokens_details: { cached_tokens: 8 } } }),
    ),
  ],
  ['anthropic', replies({ usage: { input_tokens: 2, cache_creation_input_tokens: 1, cache_read_input_tokens: 8 } })],
  ['gemini', streams([{ usageMetadata: { promptTokenCount: 11, cachedContentTokenCount: 8 } }])],
  ['compatible', replies({ usage: { prompt_tokens: 11, prompt_tokens_details: { cached_tokens: 8 } } })],
  ['compatible', replies({ usage: { prompt_tokens: 11, prompt_cache_hit_tokens: 8 } })],
])('counts cached tokens as part of the input (%s)', async (protocol, handle) => {
  expect((await exchange(protocol, handle)).usage).toMatchObject({ inputTokens: 11, cachedInputTokens: 8 });
});

it.each([
  [{ prompt_tokens: 11, completion_tokens: 7, total_tokens: 118 }, 107],
  [{ prompt_tokens: 11, completion_tokens: 107, total_tokens: 118 }, 107],
  [{ prompt_tokens: 11, completion_tokens: 7, total_tokens: 0 }, 7],
])('counts thinking as output, once: %j', async (usage, outputTokens) => {
  expect((await exchange('compatible', replies({ usage }))).usage).toMatchObject({ inputTokens: 11, outputTokens });
});

describe('proxies', () => {
  const question = { models: ['a/b'] };

  it.each([
    ['https://api.example.test', 'other.test, .EXAMPLE.test', false],
    ['https://badexample.test', 'example.test', true],
    ['https://example.test', 'example.test:443', false],
    ['https://example.test', 'example.test:80', true],
    ['http://127.0.0.2', '127.0.0.0/8', false],
    ['http://127.0.0.2', '127.0.0.1/32,127.0.0.0/99', true],
    ['http://[::1]:8', '::1', false],
    ['http://[::1]:8', 'a,*', false],
  ])('for %s with NO_PROXY=%s, uses one: %s', (address, NO_PROXY, isUsed) => {
    expect(proxyFor(address, { HTTP_PROXY: 'proxy.test:1', NO_PROXY }) !== undefined).toBe(isUsed);
  });

  it.each([
    ['https://a.test', { all_proxy: 'socks5h://proxy.test:1' }, 'all_proxy'],
    ['https://a.test', { ALL_PROXY: 'proxy.test:1', HTTPS_PROXY: 'proxy.test:2' }, 'HTTPS_PROXY'],
    ['https://a.test', { ALL_PROXY: 'proxy.test:1', NO_PROXY: 'a.test' }, undefined],
    ['http://127.0.0.1:11434', { ALL_PROXY: 'proxy.test:1' }, undefined],
  ])('for %s with %j, goes by %s', (address, env, variable) => {
    expect(proxyFor(address, env)?.variable).toBe(variable);
  });

  it('ignores an unusable one where NO_PROXY applies', async () => {
    const { consult, url } = await quickUser();
    const env = { HTTP_PROXY: url.replace('http', 'socks4'), NO_PROXY: '127.0.0.1' };
    expect((await consult(question, env)).answer).toBe(ANSWER);
  });

  it('names an unusable one before there is a session', async () => {
    const { json, url, box } = await quickUser();
    const { error } = await json(['-p', 'Why?', '-m', 'a/b'], {
      env: { HTTP_PROXY: url.replace('http://', 'socks4://me:secret@') },
    });
    expect(error.message).toMatch(/^HTTP_PROXY (?!.*secret)/i);
    expect(box.exists('.oracle/sessions')).toBe(false);
  });

  it('names one, written with no scheme, that refuses the tunnel', async () => {
    const { consult } = await quickUser();
    const { url, server } = await serve(() => {});
    server.on('connect', (_, client) => client.end('HTTP/1.1 407 Sign in\r\n\r\n'));
    expect((await consult(question, { HTTP_PROXY: new URL(url).host })).error.message).toMatch(
      /HTTP_PROXY.*407.*Nothing was sent/i,
    );
  });

  it('warns of a bill only once the request was written', async () => {
    expect((await exchange('compatible', (_, response) => response.destroy())).error).toContain('may have been billed');
  });

  it('goes through socks5h', async () => {
    const { consult, url } = await quickUser();
    const ports = [];
    const proxy = createServer((client) => {
      client.once('data', () => {
        client.write(Buffer.from([5, 0]));
        client.once('data', (request) => {
          ports.push(request.readUInt16BE(request.length - 2));
          const upstream = connect(new URL(url).port, '127.0.0.1', () =>
            client.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0])),
          );
          client.on('error', () => upstream.destroy()).pipe(upstream);
          upstream.on('error', () => client.destroy()).pipe(client);
        });
      });
    });
    await new Promise((listening) => proxy.listen(0, '127.0.0.1', listening));
    onTestFinished(() => void proxy.close());
    const { answer } = await consult(question, { HTTP_PROXY: `socks5h://127.0.0.1:${proxy.address().port}` });
    expect([answer, ports]).toEqual([ANSWER, [Number(new URL(url).port)]]);
  });
});
