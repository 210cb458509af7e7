import { expect, it } from 'vitest';
import { contextFor } from '../../src/consult/context';
import { withSystemInText } from '../../src/consult/engines';
import { sourceList } from '../../src/consult/engines/sources';
import { continuationOf } from '../../src/consult/plan/follow-up';
import { restartJob } from '../../src/consult/plan/plan';
import { costOf, describeCost } from '../../src/consult/providers/price';
import { quickUser } from '../support/consults';
import { ANSWER, answerFromWeb, CITED_ANSWER } from '../support/providers';
import { messageEvents, sendEvents, sendJson, textBlock } from '../support/server';

const SECRET = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
const searching = (model, more) => ({ models: [model], settings: { search: true, ...more } });
const preview = (...args) => ['-p', 'Why?', '--dry-run', ...args];

it.each([
  ['gpt-5.5-pro', 1],
  ['gemini-3.1-pro-preview', 1],
  ['claude-opus-5-6', 2],
])('lists the sources of %s, and counts every request', async (model, count) => {
  const { consult } = await quickUser(answerFromWeb);
  const usage = { inputTokens: 11 * count, outputTokens: 7 * count };
  expect(await consult(searching(model))).toMatchObject({ status: 'completed', answer: CITED_ANSWER, usage });
});

it.each([
  [undefined, 'pause_turn', 6],
  [10, 'max_tokens', 2],
])('stops a turn that only pauses (--max-output %s)', async (maxOutput, reason, count) => {
  const events = messageEvents([textBlock('Looking.'), [{ type: 'server_tool_use', input: {} }]], 'pause_turn');
  const { consult, posts } = await quickUser((_, response) => sendEvents(response, events).end());
  const { failure, answer } = await consult(searching('claude-x', { maxOutput }));
  expect([failure.message, answer]).toEqual([expect.stringContaining(reason), 'Looking.\n\n'.repeat(count)]);
  expect(posts()).toHaveLength(count);
});

it('lists each web page once, and keeps its title inside its link', () => {
  const sources = [
    { url: 'https://a.example/x_(y)', title: 'A](b)\n<c>' },
    { url: 'https://a.example/x_(y)', title: 'Again' },
    { url: 'https://b.example', title: null },
    { url: 'file:///notes' },
    {},
  ];
  expect(sourceList('So.', sources)).toBe(
    '\n\n## Sources\n\n- [A\\](b) \\<c\\>](https://a.example/x_\\(y\\))\n- [b.example](https://b.example/)\n',
  );
});

it('searches only when told to, and says that it costs extra', async () => {
  const { run, json } = await quickUser();
  for (const args of [[], ['--search', 'off'], ['--search=OFF']])
    expect((await json(preview(...args))).settings.search).toBe(null);
  for (const args of [['--search'], ['--search', 'on']])
    expect((await run(preview(...args))).stdout).toContain('Web search costs extra');
  expect((await run(preview('--search', 'cats'))).status).toBe(2);
  const endpoint = { baseUrl: 'https://api.openai.com/v1' };
  const cost = costOf({ engine: 'api', model: 'gpt-5.5-pro', endpoint }, { inputTokens: 9, outputTokens: 9 }, true);
  expect(describeCost(cost)).toContain('searches are billed on top');
});

it('sends nothing to an engine that cannot search', async () => {
  const { run, consult, requests } = await quickUser((_, response) => sendJson(response, {}, 404));
  for (const args of ['-e browser', '--models gpt-5.5-pro,a/b']) {
    const result = await run(preview('--search', ...args.split(' ')));
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('--search needs') });
  }
  expect((await consult(searching('gpt-5.5-pro'))).failure.message).toContain('--search needs');
  expect(requests.map(({ url }) => url)).toEqual(['/v1/responses']);
});

it('masks a system text, stores it, and keeps it for a follow-up and a restart', async () => {
  const { box, consult, posts } = await quickUser();
  const system = 'Use [masked-1] here.';
  const first = await consult({ models: ['a/b'], slug: 'it', settings: { system: `Use ${SECRET} here.` } });
  await consult({ followup: 'it' });
  expect(first.answer).toBe(ANSWER);
  expect(posts().map(({ body }) => body.messages[0])).toEqual(Array(2).fill({ role: 'system', content: system }));
  expect(box.read('.oracle/sessions/it/meta.json')).not.toContain(SECRET);
  const context = contextFor({ ...box.env, ORACLE_HOME_DIR: box.path('.oracle') }, box.home);
  for (const model of [undefined, 'c/d']) {
    const restarted = (settings) => restartJob(context, 'it', { settings, model }).settings.system;
    expect([{}, { system: '' }, { system: SECRET }].map(restarted)).toEqual([system, undefined, '[masked-2]']);
    expect(() => restarted({ search: true })).toThrow('--search needs');
  }
});

it('takes another system text or a search for another consult', async () => {
  const { store } = await quickUser();
  for (const settings of [{}, { system: 'Be brief.' }, { search: true }]) store({ settings });
  expect(() => store({ settings: { system: 'Be brief.' } })).toThrow('already');
});

it('applies the standing settings, unless told otherwise', async () => {
  const { box, run, json, consult } = await quickUser();
  box.write('.oracle/config.json', '{ system: "Be brief.", reasoningEffort: "high" }');
  const standing = await json(preview());
  const own = await json(preview('--system', '', '--reasoning-effort', 'medium'));
  expect(standing.settings).toMatchObject({ system: 'Be brief.', reasoningEffort: 'high' });
  expect(own.settings).toMatchObject({ system: null, reasoningEffort: 'medium' });
  expect(standing.estimatedTokens).toBeGreaterThan(own.estimatedTokens);
  expect((await run(['-p', 'Why?', '--render'])).stdout).toBe('Be brief.\n\n---\n\nWhy?\n');
  expect(await json(preview('-m', 'gpt-4.1'))).toMatchObject({
    settings: { reasoningEffort: null },
    warnings: [expect.stringContaining(`cannot take the config's "high"`)],
  });
  await consult({ slug: 'it', settings: { system: '' } });
  expect((await json(preview('--followup', 'it'))).settings.system).toBe(null);
});

it('gives a chat site the system text once, at the head', () => {
  const run = withSystemInText({ text: 'Old.New?', settings: { system: 'Be brief.' }, continues: { characters: 4 } });
  expect([run.text, run.text.slice(run.continues.characters)]).toEqual(['Be brief.\n\n---\n\nOld.New?', 'New?']);
  const changed = continuationOf({ settings: {} }, [{ engine: 'browser' }], { system: 'Be brief.' });
  expect(changed).toEqual({ warnings: [expect.stringContaining('the system text has changed')] });
});
