import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { updateMeta } from '../../src/consult/sessions/store';
import { DEAD_PID, quickUser } from '../support/consults';
import { ANSWER } from '../support/providers';

/** A user whose sessions are stored in any state, with nothing sent. */
async function keeper() {
  const user = await quickUser();
  const stored = (request, changes = {}, env = {}) =>
    user.store({ force: true, ...request }, { pid: DEAD_PID, env }).map(({ folder }) => {
      updateMeta(folder, () => ({ status: 'completed', ...changes }));
      return folder;
    });
  return { ...user, stored };
}

it('lists the cost, and calls a cancelled run so, except in JSON', async () => {
  const { stored, run, session } = await keeper();
  const usage = { inputTokens: 100_000, outputTokens: 0 };
  stored({ slug: 'paid', baseUrl: 'https://api.openai.com/v1' }, { usage });
  const { usd } = (await session(['status'])).cost;
  stored({ slug: 'stopped' }, { status: 'failed', error: { code: 'cancelled', message: 'Cancelled.' } });
  const { stdout } = await run(['status']);
  expect(stdout).toContain(`  $${usd.toFixed(2)}  `);
  expect(stdout).toMatch(/^stopped +cancelled +gpt\S+ +\d/m);
  expect(await session(['status'])).toMatchObject({ id: 'stopped', status: 'failed' });
});

it('deletes one session, and never another that starts with its ID', async () => {
  const { stored, json } = await keeper();
  const folders = [...stored({ slug: 'my-bug' }), ...stored({ slug: 'my-bug' })];
  expect(await json(['session', 'my-bug', '--delete'])).toEqual({ schema: 1, cleared: ['my-bug'] });
  expect((await json(['session', 'my-bug', '--delete'])).error.code).toBe('no-session');
  expect(folders.map(existsSync)).toEqual([false, true]);
});

it('deletes all of a panel, replaced members too, or none of it', async () => {
  const { stored, json } = await keeper();
  const [, second] = stored({ slug: 'it', models: ['a/b', 'c/d'] });
  stored({ slug: 'again', models: ['a/b'] }, { panel: 'it', seat: 'it-1' });
  stored({ slug: 'other' });
  updateMeta(second, () => ({ status: 'failed', responseId: 'resp_1' }));
  expect((await json(['session', 'it', '--delete'])).error).toEqual({
    code: 'unfinished',
    message: expect.stringMatching(/^it-2 may still be picked up.*--force/),
  });
  expect((await json(['session', 'it', '--delete', '--force'])).cleared).toEqual(['it-1', 'it-2', 'again']);
});

it("deletes no running, unreadable or other tool's session, even by force", async () => {
  const { box, store, json } = await keeper();
  store({ slug: 'live' });
  box.write('.oracle/sessions/theirs/meta.json', '{"status":"completed"}');
  box.write('.oracle/sessions/torn/meta.json', '{');
  const refusal = async (id) => (await json(['session', id, '--delete', '--force'])).error;
  expect(await refusal('live')).toEqual({ code: 'unfinished', message: expect.stringContaining('live --cancel') });
  expect([(await refusal('theirs')).code, (await refusal('torn')).code]).toEqual(['foreign', 'damaged']);
  expect((await refusal('..')).code).toBe('no-session');
  expect((await json(['status', '--all'])).sessions).toHaveLength(3);
});

it('restarts with another model, at the same private server and without an effort that it lacks', async () => {
  const { stored, run, meta, posts, url } = await keeper();
  stored({ slug: 'it', models: ['a/b', 'c/d'], settings: { reasoningEffort: 'minimal' } });
  const moved = await run(['restart', 'it-1', '-m', 'claude-x', '--base-url', url, '-s', 'moved']);
  expect(moved).toMatchObject({ stdout: ANSWER, stderr: expect.stringContaining('cannot take the earlier') });
  expect(posts()[0].body).toMatchObject({ model: 'claude-x', messages: [{ content: 'Why?\n' }] });
  expect([meta('moved').parent, meta('moved').panel, meta('moved').settings.reasoningEffort]).toEqual([
    'it-1',
    undefined,
    undefined,
  ]);
  expect((await run(['restart', 'it', '-m', 'e/f', '-s', 'stayed'])).stdout).toBe(ANSWER);
  expect(meta('stayed').target).toEqual({ ...meta('it-1').target, model: 'e/f' });
});

it('checks a restart with another model like a new consult', async () => {
  const { box, stored, json, posts, url } = await keeper();
  stored({ slug: 'long', models: ['a/b'], prompt: 'a 1 '.repeat(300_000) });
  box.write('p.gif', Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64'));
  stored({ slug: 'it', models: ['a/b'], files: ['p.gif'] });
  const refusal = async (...args) => (await json(['restart', ...args])).error.message;
  expect(await refusal('long', '-m', 'o3')).toContain('over the limit of o3');
  expect(await refusal('it', '-m', 'gemini-x', '--base-url', url)).toContain('cannot take p.gif');
  expect(await refusal('it', '-m', 'claude-x', '--base-url', url, '--reasoning-effort', 'minimal')).toContain('takes:');
  expect(await refusal('it', '-m', '')).toContain('empty');
  expect(await refusal('it', '--base-url', url)).toContain('Add -m');
  expect(posts()).toEqual([]);
});

it("gives a panel's answers in the order given, whichever ended first", async () => {
  const { stored, run } = await keeper();
  const models = [...'kjihgfedcba'].map((letter) => `x/${letter}`);
  for (const [index, folder] of stored({ slug: 'it', models }).entries())
    updateMeta(folder, () => ({ endedAt: new Date(Date.now() + 60_000 - index * 1000).toISOString() }));
  for (const name of ['it', 'last'])
    expect((await run(['session', name])).stdout.match(/(?<=^## ).*/gm)).toEqual(models);
});
