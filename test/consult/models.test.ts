import { expect, it } from 'vitest';
import table from '../../src/consult/providers/model-table.json';
import { closeModel, inputLimit, modelFacts } from '../../src/consult/providers/models';
import { PROVIDERS } from '../../src/consult/providers/records';
import { EFFORTS } from '../../src/consult/vocabulary';
import { quickUser } from '../support/consults';
import { sandbox } from '../support/sandbox';

it.each([
  ['gpt-5.5-pro', 922_000],
  ['gpt-5.5', 922_000],
  ['gpt-6-astra', 922_000],
  ['gpt-5.1-codex', 272_000],
  ['gemini-3.1-pro-preview', 1_048_576],
  ['claude-opus-5-6', 1_000_000],
  ['claude-opus-4-1', 200_000],
  ['constructor', undefined],
])('knows the input limit of %s', (model, limit) => expect(inputLimit(model)).toBe(limit));

it.each([
  ['gpt-5.5-pro-2026-04-23', 'gpt-5.5-pro'],
  ['claude-opus-4-1-20250805', 'claude-opus-4-1'],
  ['anthropic/claude-opus-4.8', 'claude-opus-4-8'],
  ['openai/gpt-5.6-sol-pro', 'gpt-5.6-sol'],
  ['x-ai/grok-4.7:nitro', 'grok-4.7'],
  ['deepseek/deepseek-v4-pro-0813', 'deepseek-v4-pro'],
])('finds %s under %s', (model, id) => expect(modelFacts(model)).toEqual(table.models[id] ?? 'a row'));

it('has the dearer price of a long input', () => {
  expect(modelFacts('gpt-5.5-pro').prices).toEqual([
    { above: 0, input: 30, cachedInput: 30, output: 180 },
    { above: 272_000, input: 60, cachedInput: 60, output: 270 },
  ]);
});

it("knows every provider's default model", () => {
  expect(Object.values(PROVIDERS).filter(({ model }) => !modelFacts(model)?.maxOutputTokens)).toEqual([]);
});

it('lists only efforts that the command line has', () => {
  const listed = Object.values(table.models).flatMap(({ efforts = [] }) => efforts);
  expect(listed.filter((effort) => !EFFORTS.includes(effort))).toEqual([]);
});

it.each([
  ['gpt5.5-pro', 'gpt-5.5-pro'],
  ['GPT-5.5-Pro', 'gpt-5.5-pro'],
  ['gpt-5.5-por', 'gpt-5.5-pro'],
  ['claude-opus-4.8', 'claude-opus-4-8'],
  ['gemini-3.1-pro', 'gemini-3.1-pro-preview'],
  ['anthropic/claude-opsu-4.8', 'anthropic/claude-opus-4.8'],
  ['gpt-5.5-pro-2026-04-23', undefined],
  ['o1', undefined],
  ['qwen/qwen3', undefined],
])('takes %s for a slip of %s', (model, meant) => expect(closeModel(model)).toBe(meant));

const preview = (...args) =>
  sandbox({ OPENAI_API_KEY: 'unused' }).json(['-p', 'Why?', '-e', 'api', '--dry-run', ...args]);

it.each([
  ['gpt-5.5-por', 'Did you mean gpt-5.5-pro?'],
  ['gpt-5.6-sol-pro', 'gpt-5.6-sol with --reasoning-mode pro'],
])('warns of %s and keeps it as typed', (model, hint) => {
  expect(preview('-m', model)).toMatchObject({ models: [model], warnings: [expect.stringContaining(hint)] });
});

it("does not warn of an ID at the user's own server", () => {
  expect(preview('-m', 'gpt-5.5-por', '--base-url', 'http://127.0.0.1:1/v1').warnings).toEqual([]);
});

it.each([
  ['gpt-5.5-pro', '--reasoning-effort', 'low', 'It takes: medium, high, xhigh.'],
  ['claude-opus-4-6', '--reasoning-effort', 'xhigh', 'It takes: low, medium, high, max.'],
  ['claude-x', '--reasoning-effort', 'minimal', 'It takes: low, medium, high, xhigh, max.'],
  ['gemini-x', '--reasoning-effort', 'max', 'It takes: minimal, low, medium, high, xhigh.'],
  ['gpt-4.1', '--reasoning-effort', 'high', 'no such setting'],
  ['gpt-5.5-pro', '--reasoning-mode', 'pro', 'no such setting'],
  ['claude-x', '--reasoning-mode', 'pro', 'no such setting'],
])('refuses %s %s %s, and asks no model of the panel', async (model, flag, value, remedy) => {
  const { run, requests } = await quickUser();
  const result = await run(['-p', 'Why?', '--models', `gpt-x,${model}`, flag, value]);
  expect({ ...result, requests }).toMatchObject({ status: 2, stderr: expect.stringContaining(remedy), requests: [] });
});

it.each([
  ['gpt-5.6-sol', '--reasoning-mode', 'pro'],
  ['gpt-x', '--reasoning-effort', 'max'],
  ['anthropic/claude-haiku-4.5', '--reasoning-effort', 'high'],
])('lets %s have %s %s', (model, ...option) => expect(preview('-m', model, ...option).models).toEqual([model]));

it('refuses a wrong effort on a restart', async () => {
  const { run, consult, posts } = await quickUser();
  const { id } = await consult({ models: ['claude-opus-5-6'] });
  const { status } = await run(['restart', id, '--reasoning-effort', 'none']);
  expect([status, posts().length]).toEqual([2, 1]);
});

it('refuses a mode that the browser would drop', () => {
  const result = sandbox().oracle([
    '-p',
    'Why?',
    '-e',
    'browser',
    '-m',
    'gemini-3.1-pro',
    '--reasoning-mode',
    'pro',
    '--dry-run',
  ]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('no such setting') });
});
