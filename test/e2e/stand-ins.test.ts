// The official SDKs judge the stand-in servers, and what they send is the model for what we send.
import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import OpenAI from 'openai';
import { expect, it } from 'vitest';
import { quickUser } from '../support/consults';
import { ANSWER, answerFromWeb, CITED_ANSWER, geminiInTwoParts, KEY } from '../support/providers';

const text = 'Why?\n';
const messages = [{ role: 'user', content: text }];

const SDKS = {
  'gpt-5.5-pro': async (url, model) => {
    const { responses } = new OpenAI({ apiKey: KEY, baseURL: `${url}/v1` });
    const { id } = await responses.create({
      model,
      input: text,
      background: true,
      store: true,
      max_output_tokens: 99,
      reasoning: { effort: 'high' },
    });
    expect((await responses.cancel(id)).status).toBe('cancelled');
    return (await responses.retrieve(id)).output_text;
  },
  'vendor/model': async (url, model) => {
    const { chat } = new OpenAI({ apiKey: KEY, baseURL: `${url}/v1` });
    const stream = chat.completions.stream({
      model,
      messages,
      stream_options: { include_usage: true },
      max_tokens: 99,
      reasoning_effort: 'high',
    });
    return stream.finalContent();
  },
  'claude-opus-5-6': async (url, model) => {
    const client = new Anthropic({ apiKey: KEY, authToken: null, baseURL: url });
    const request = {
      model,
      messages,
      max_tokens: 99,
      thinking: { type: 'adaptive' },
      output_config: { effort: 'high' },
    };
    return (await client.messages.stream(request).finalMessage()).content.map((block) => block.text ?? '').join('');
  },
  'gemini-3.1-pro-preview': async (url, model) => {
    const { models } = new GoogleGenAI({
      apiKey: KEY,
      vertexai: false,
      httpOptions: { baseUrl: url, apiVersion: 'v1beta' },
    });
    const config = { maxOutputTokens: 99, thinkingConfig: { thinkingLevel: 'HIGH' } };
    let answer = '';
    for await (const chunk of await models.generateContentStream({ model, contents: text, config }))
      answer += chunk.text ?? '';
    return answer;
  },
};

it.each(Object.keys(SDKS))('asks %s as its SDK does, and reads the same answer', async (model) => {
  const { url, requests, run } = await quickUser();
  expect(await SDKS[model](url, model)).toBe(ANSWER);
  const [theirs] = requests.splice(0);
  const result = await run(['-p', 'Why?', '-m', model, '--max-output', '99', '--reasoning-effort', 'high']);
  expect(result).toMatchObject({
    status: 0,
    stdout: ANSWER,
    stderr: expect.stringContaining('11 tokens in and 7 out'),
  });
  // Anthropic's SDK has moved on to a newer API version and a bearer token; see anthropic.ts.
  const keyIn = (headers) =>
    headers['x-api-key'] ?? headers['x-goog-api-key'] ?? headers.authorization.replace('Bearer ', '');
  const essence = ({ url: path, body, headers }) => [path, body, keyIn(headers)];
  expect(essence(requests[0])).toEqual(essence(theirs));
});

it('asks Gemini for the rest of an answer as its SDK does', async () => {
  const model = 'gemini-3.1-pro-preview';
  const { url, requests, run } = await quickUser(geminiInTwoParts);
  expect(await SDKS[model](url, model)).toBe(ANSWER);
  const theirs = requests.splice(0).map(({ body }) => body);
  const { stdout } = await run(['-p', 'Why?', '-m', model, '--max-output', '99', '--reasoning-effort', 'high']);
  expect([stdout, requests.map(({ body }) => body)]).toEqual([ANSWER, theirs]);
});

const system = 'Be brief.';

/** Each gives the addresses that its SDK reads as cited. */
const SEARCHES = {
  'gpt-5.5-pro': async (url, model) => {
    const { responses } = new OpenAI({ apiKey: KEY, baseURL: `${url}/v1` });
    const request = { model, input: text, instructions: system, tools: [{ type: 'web_search' }] };
    const { id } = await responses.create({ ...request, background: true, store: true });
    const { output } = await responses.retrieve(id);
    return output.at(-1).content[0].annotations.map((citation) => citation.url);
  },
  'claude-opus-5-6': async (url, model) => {
    const client = new Anthropic({ apiKey: KEY, authToken: null, baseURL: url });
    const request = {
      model,
      system,
      max_tokens: 128_000,
      tools: [{ type: 'web_search_20250305', name: 'web_search' }],
    };
    const paused = await client.messages.stream({ ...request, messages }).finalMessage();
    expect(paused.stop_reason).toBe('pause_turn');
    const resumed = [...messages, { role: 'assistant', content: paused.content }];
    const { content } = await client.messages.stream({ ...request, messages: resumed }).finalMessage();
    return content[0].citations.map((citation) => citation.url);
  },
  'gemini-3.1-pro-preview': async (url, model) => {
    const httpOptions = { baseUrl: url, apiVersion: 'v1beta' };
    const { models } = new GoogleGenAI({ apiKey: KEY, vertexai: false, httpOptions });
    const config = { systemInstruction: system, tools: [{ googleSearch: {} }] };
    const pages = [];
    for await (const { candidates } of await models.generateContentStream({ model, contents: text, config }))
      pages.push(...(candidates[0].groundingMetadata?.groundingChunks ?? []));
    return pages.map(({ web }) => web.uri);
  },
};

it.each(Object.keys(SEARCHES))('searches with %s as its SDK does, and lists the same sources', async (model) => {
  const { url, requests, posts, run } = await quickUser(answerFromWeb);
  expect(await SEARCHES[model](url, model)).toEqual(['https://example.com/a']);
  const theirs = posts().map(({ body }) => body);
  requests.splice(0);
  const { stdout } = await run(['-p', 'Why?', '-m', model, '--search', '--system', system]);
  expect([stdout, posts().map(({ body }) => body)]).toEqual([CITED_ANSWER, theirs]);
});
