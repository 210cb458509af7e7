import { expect, it } from 'vitest';
import { inProcess, quickUser } from '../support/consults';
import { ANSWER, patientUser } from '../support/providers';
import { oldUser } from '../support/release';

const ids = ({ sessions }) => sessions.map(({ id }) => id);
const quickOldUser = async () => inProcess(await oldUser());
const PANEL = { models: ['claude-x', 'a/b'], slug: 'panel' };

it.each([
  ['last', ['timed-out']],
  ['gem', ['gemini']],
  ['several', ['several']],
  ['sev', ['several', 'several-2']],
])('finds "%s" among the sessions of 0.1.0', async (name, wanted) => {
  expect(ids(await (await quickOldUser()).json(['session', name]))).toEqual(wanted);
});

it('lists the candidates of an ambiguous prefix', async () => {
  expect((await (await quickOldUser()).json(['session', 'f'])).error.message).toContain('failed, followup');
});

it('restarts nothing on a word that merely starts an ID', async () => {
  const { json, requests } = await quickOldUser();
  expect((await json(['restart', 'open'])).error.message).toContain('oracle restart openai');
  expect(requests).toEqual([]);
});

it('shows a follow-up every answer of a 0.1.0 panel, and asks no more models than then', async () => {
  const { models, bundle } = await (await quickOldUser()).json(['-p', 'Who?', '--followup', 'several', '--render']);
  expect(models).toEqual(['gpt-5.5-pro']);
  expect(bundle).toMatch(/Answer from gpt-5.5-pro.*Answer from claude-opus-5-6/s);
});

it('recovers the question alone from a bundle of 0.1.0', async () => {
  const { json } = await quickOldUser();
  for (const id of ['openai', 'followup']) {
    const { question, sessions } = await json(['session', id, '--render']);
    expect(question).toBe(sessions[0].promptPreview);
  }
});

it('searches whole questions and answers, and not the files', async () => {
  const { box, consult } = await quickUser();
  box.write('a.ts', 'bundled\n');
  await consult({ prompt: `${'word '.repeat(300)}Deadlock 死锁`, files: ['a.ts'], models: ['a/b'], slug: 'it' });
  const found = ['DEADLOCK', '死锁', '第３行', 'bundled'].map((text) => ids(box.json(['status', '--grep', text])));
  expect(found).toEqual([['it'], ['it'], ['it'], []]);
});

it('shows a question whole, even one that looks like a bundle', async () => {
  const { consult, json } = await quickUser();
  const question = 'Why?\n### File: a.ts\n```ts\n1 | one\n```\nAnd why?';
  await consult({ prompt: question, models: ['a/b'] });
  expect((await json(['session', 'last', '--render'])).question).toBe(question);
});

it('reads a panel as one, and a member alone', async () => {
  const { consult, run, json } = await quickUser();
  await consult(PANEL);
  expect((await run(['session', 'panel', '--render', '--no-wait'])).stdout).toBe(
    `## Question\n\nWhy?\n\n## claude-x\n\n${ANSWER}\n## a/b\n\n${ANSWER}`,
  );
  expect(ids(await json(['session', 'panel-1']))).toEqual(['panel-1']);
});

it('follows up all of a panel, or one member', async () => {
  const { consult, json } = await quickUser();
  await consult(PANEL);
  const args = ['-p', 'Who?', '--followup', 'last', '--render'];
  expect(await json(args)).toMatchObject({
    models: ['claude-x', 'a/b'],
    bundle: expect.stringMatching(/Answer from claude-x.*Answer from a\/b.*Who\?/s),
  });
  expect(await json([...args, '--followup-model', 'a/b'])).toMatchObject({
    models: ['a/b'],
    bundle: expect.not.stringContaining('claude-x'),
  });
});

it('restarts a panel as a new panel, under a name of its own', async () => {
  const { consult, json } = await quickUser();
  await consult(PANEL);
  expect(ids(await json(['restart', 'panel', '-s', 'panel']))).toEqual(['panel-3-1', 'panel-3-2']);
});

it('cancels what is left of a panel', async () => {
  const { run, json } = inProcess(await patientUser());
  await run(['-p', 'Why?', '--models', 'claude-x,gpt-5.5-pro', '-s', 'panel', '--no-wait']);
  await run(['session', 'panel-1']);
  expect((await json(['session', 'panel', '--cancel'])).sessions).toMatchObject([
    { status: 'completed' },
    { error: { code: 'cancelled' } },
  ]);
});
