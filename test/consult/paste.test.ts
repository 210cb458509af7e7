import { utimesSync } from 'node:fs';
import { expect, it } from 'vitest';
import { quickUser } from '../support/consults';

const ANSWER = `  indented\r\n${'答案🔮'.repeat(30_000)}\n\n`;
// With no program on PATH, no test touches the clipboard of whoever runs it.
const noClipboard = (box) => ({ env: { PATH: box.path('nowhere') } });

async function waiting(request = {}) {
  const user = await quickUser();
  user.store({ engine: 'paste', slug: 'it', ...request });
  const answer = (text) => {
    user.box.write('answer.md', text);
    return user.json(['session', 'it', '--answer', user.box.path('answer.md')]);
  };
  return { ...user, answer };
}

it('waits with no worker, however long, until it is cancelled', async () => {
  const { box, session, answer } = await waiting();
  for (const name of ['meta.json', 'log.jsonl']) utimesSync(box.path(`.oracle/sessions/it/${name}`), 1, 1);
  expect(await session(['session', 'it'])).toMatchObject({ status: 'pending', engine: 'paste', answer: '' });
  expect(JSON.parse(box.read('.oracle/sessions/it/meta.json')).worker).toBeUndefined();
  expect((await session(['session', 'it', '--cancel'])).error.code).toBe('cancelled');
  expect((await answer('Late')).error.code).toBe('ended');
});

it('refuses nothing and any bundle, keeps an answer whole, and keeps the first', async () => {
  const { box, store, answer } = await waiting();
  store({ engine: 'paste', slug: 'other', prompt: 'How?' });
  expect((await answer(' \n')).error.code).toBe('empty');
  for (const id of ['it', 'other']) {
    const bundle = box.read(`.oracle/sessions/${id}/prompt.md`);
    expect((await answer(`${bundle}\n`.replaceAll('\n', '\r\n'))).error.code).toBe('no-answer');
  }
  expect((await answer(ANSWER)).sessions[0]).toMatchObject({ status: 'completed', answer: ANSWER });
  expect((await answer('Another')).error.code).toBe('ended');
  expect(box.read('.oracle/sessions/it/response.md')).toBe(ANSWER);
});

it('is followed up by hand, or by a real model at an API', async () => {
  const { box, store, json, answer } = await waiting();
  await answer('Because.');
  expect(store({ prompt: 'And?', followup: 'it', slug: 'next' })[0].engine).toBe('paste');
  expect(box.read('.oracle/sessions/next/prompt.md')).toMatch(/Why\?.*Because\..*And\?/s);
  const preview = await json(['-p', 'And?', '--followup', 'it', '-e', 'api', '--dry-run']);
  expect(preview.recipients[0].model).toMatch(/^gpt-/);
});

it('names prompt.md and the attachments where there is no clipboard, also at a restart', async () => {
  const { box, run } = await quickUser();
  box.write('a.pdf', '%PDF-1.4\n');
  for (const args of [
    ['-p', 'Why?', '-f', 'a.pdf', '-e', 'paste', '-s', 'it'],
    ['restart', 'it'],
  ]) {
    const { status, stderr } = await run(args, noClipboard(box));
    expect(stderr).toMatch(/could not be set.*prompt\.md\nAttach a\.pdf yourself: .*1\.pdf/);
    expect(status).toBe(0);
  }
});

it.each([
  ['--models', 'a,b'],
  ['--remote-host', '127.0.0.1:1'],
  ['--base-url', 'http://127.0.0.1:1'],
])('refuses %s', async (...flag) => {
  const { json } = await quickUser();
  expect((await json(['-p', 'Why?', '-e', 'paste', '--dry-run', ...flag])).error.code).toBe('usage');
});

it('hands over the system text too, and does not take that back as the answer', async () => {
  const { box, run, answer } = await waiting({ settings: { system: 'Be brief.' } });
  expect((await run(['session', 'it'])).stderr).toContain('paste.md');
  const handed = box.read('.oracle/sessions/it/paste.md');
  expect(handed).toMatch(/^Be brief\..*Why\?/s);
  expect((await answer(handed)).error.code).toBe('no-answer');
});

it('is `last` by itself, though the same bundle has just gone to a model', async () => {
  const { store, json } = await quickUser();
  store({ slug: 'sent' });
  store({ engine: 'paste', slug: 'pasted' });
  expect((await json(['session', 'last', '--no-wait'])).sessions.map(({ id }) => id)).toEqual(['pasted']);
});
