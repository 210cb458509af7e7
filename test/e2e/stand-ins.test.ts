// The official SDKs judge the stand-in servers, and what they send is the model for what we send.
import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import OpenAI from 'openai';
import { expect, it } from 'vitest';
import { quickUser } from '../support/consults';
import { ANSWER, geminiInTwoParts, KEY } from '../support/providers';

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
