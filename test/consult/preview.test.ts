import { expect, it } from 'vitest';
import { endpointFor } from '../../src/consult/plan/destinations';
import { quoteFor } from '../../src/consult/plan/recipients';
import { MODEL_TABLE_DATE } from '../../src/consult/providers/models';
import { costOf } from '../../src/consult/providers/price';
import { inProcess } from '../support/consults';
import { answerWell, consultHome, KEY } from '../support/providers';
import { sandbox } from '../support/sandbox';
import { serve } from '../support/server';

const LOCAL = 'http://127.0.0.1:11434/v1';
const at = (model, url = undefined) => ({ engine: 'api', model, endpoint: endpointFor(model, {}, url) });
const ASK = ['-p', 'Why?', '--dry-run'];
const words = (count) => 'some word '.repeat(count);

it.each([
  ['gpt-5.5-pro', { inputTokens: 100_000, outputTokens: 10_000 }, 4.8],
  ['gpt-5.5-pro', { inputTokens: 272_000, outputTokens: 0 }, 8.16],
  ['gpt-5.5-pro', { inputTokens: 300_000, outputTokens: 10_000 }, 20.7],
  ['gpt-5.5', { inputTokens: 100_000, cachedInputTokens: 80_000, outputTokens: 1000 }, 0.17],
])('prices %s with %j', (model, usage, usd) => {
  expect(costOf(at(model), usage)).toEqual({ usd, tableDate: MODEL_TABLE_DATE, reason: null });
});

it.each([
  [{ engine: 'browser', model: 'gpt-5.5-pro' }, 9, 'subscription'],
  [at('gpt-5.5-pro', LOCAL), 9, 'own-server'],
  [at('gpt-99'), 9, 'not-listed'],
  [at('openai/gpt-5.5:free'), 9, 'not-listed'],
  [at('gpt-5.5'), 0, 'no-usage'],
])('has no price for %j with %d tokens', (target, inputTokens, reason) => {
  expect(costOf(target, { inputTokens, outputTokens: 0 })).toMatchObject({ usd: null, reason });
});

it("prices the input by the model's own count", () => {
  expect(quoteFor(at('claude-opus-5'), 100_000, {}).inputCost.usd).toBeGreaterThan(0.5);
});

it('says that Pro mode may cost more', () => {
  expect(quoteFor(at('gpt-5.5'), 9, { reasoningMode: 'pro' }).priceNote).toContain('Pro mode');
});

it.each([
  [{ OPENAI_API_KEY: KEY }, [], 'is set'],
  [{}, [], 'is missing'],
  [{}, ['--base-url', LOCAL], 'is not set, so no key is sent'],
])('names the key variable with %j %j', (env, args, state) => {
  expect(sandbox(env).oracle([...ASK, '-e', 'api', ...args]).stdout).toContain(`OPENAI_API_KEY ${state}`);
});

it("gives server, key and price as JSON, without the key's value", () => {
  const plan = sandbox({ OPENAI_API_KEY: KEY }).json(ASK);
  expect(plan.recipients).toMatchObject([
    { server: 'https://api.openai.com/v1', key: { state: 'set' }, inputCost: { usd: expect.any(Number) } },
  ]);
  expect(JSON.stringify(plan)).not.toContain(KEY);
});

async function answered() {
  const { url } = await serve(answerWell);
  const user = inProcess(consultHome({}));
  await user.consult({ models: ['claude-x'], baseUrl: url, slug: 'first' });
  return user;
}

it('speaks of the price before and after a run', async () => {
  const { stderr } = await (await answered()).run(['restart', 'first']);
  expect(stderr).toMatch(/estimated \d+ tokens\. Price: unknown.*answered.*\nPrice: unknown/s);
});

it('prices a stored run from its usage', async () => {
  const user = await answered();
  const path = `${(await user.session(['session', 'first'])).folder}/meta.json`;
  const usage = { inputTokens: 100_000, outputTokens: 10_000 };
  user.box.write(path, JSON.stringify({ ...JSON.parse(user.box.read(path)), target: at('gpt-5.5-pro'), usage }));
  expect((await user.session(['session', 'first'])).cost.usd).toBe(4.8);
});

it('shows the earlier turns of a follow-up', async () => {
  const user = await answered();
  expect((await user.run([...ASK, '--followup', 'first'])).stdout).toMatch(/Earlier .* of first, ~\d+ tokens/);
});

it.each([
  ['--dry-run', /10 +src\/b\/\n/],
  ['--files-report', /File\n(~.*\.ts\n){30}$/],
])('shows 30 files under %s', (option, expected) => {
  const box = sandbox();
  for (let index = 0; index < 30; index++) box.write(`src/${'abc'[index % 3]}/${index}.ts`, 'x');
  expect(box.oracle(['-p', 'Why?', '-f', 'src', option]).stdout).toMatch(expected);
});

it.each([
  ['.', ['yarn.lock', 'docs/a', 'docs/b'], 'src/lock.json'],
  ['.', ['[id]/a.min.js', '[id]/b.test.ts', '(shop)/中 文.md'], 'i/a'],
  ['..', ['../test/a', '../test/b', '../yarn.lock'], 'lock.json'],
])('saves what it says with each exclusion: -f %s with %j', (pattern, large, small) => {
  const box = sandbox();
  for (const path of large) box.write(`work/here/${path}`, words(1500));
  box.write(`work/here/${small}`, 'x');
  const preview = (...more) => box.json([...ASK, '-f', pattern, ...more], { cwd: 'work/here' });
  const { savings, estimatedTokens } = preview();
  expect(savings.length).toBeGreaterThan(1);
  for (const saving of savings)
    expect(estimatedTokens - preview('-f', saving.pattern).estimatedTokens).toBe(saving.estimatedTokens);
});

it('never suggests excluding the only file', () => {
  const box = sandbox();
  box.write('a.md', words(3000));
  expect(box.json([...ASK, '-f', 'a.md']).savings).toEqual([]);
});

it('suggests excluding neither the diff nor all of its changes', () => {
  const box = sandbox();
  box.write('repo/old.rst', words(1500));
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'First']]) box.git(args, { cwd: 'repo' });
  box.write('repo/new.md', words(3000));
  const { savings } = box.json([...ASK, '--diff', '-f', 'old.rst'], { cwd: 'repo' });
  expect(savings).toMatchObject([{ pattern: '!*.rst' }]);
});
