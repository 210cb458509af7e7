import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ANSWER, consultUser, outputOf, user } from './user.mjs';

const DIFF = 'diff --git a/a b/a\n+中文\n';

it('consults in the background, and keeps the answer', async (test) => {
  const { ok, json, write, prompts } = await consultUser(test);
  write('src/a.ts', 'const one = 1;\r\n');
  assert.equal(await ok(['-p', '为什么？', '-f', 'src', '-s', 'my bug']), ANSWER);
  assert.match(prompts.join(), /为什么？.*src\/a\.ts.*const one = 1;/s);
  assert.equal((await json(['session', 'my-bug'])).sessions[0].answer, ANSWER);
});

for (const device of ['con', 'nul', 'aux']) {
  it(`gives a session called ${device} another name`, async (test) => {
    const { json } = await consultUser(test);
    const { sessions, error } = await json(['-p', 'Why?', '-s', device]);
    assert.deepEqual([error, sessions[0].answer], [undefined, ANSWER]);
    assert.notEqual(sessions[0].id, device);
  });
}

it('sends piped input', async (test) => {
  const { ok, prompts } = await consultUser(test);
  await ok(['-p', 'Review'], { input: DIFF });
  assert.ok(prompts[0].includes(DIFF), prompts[0]);
});

for (const line of ['type a.diff | oracle -p Review --render', 'oracle -p Review --render < a.diff']) {
  it(`reads the input of cmd.exe's: ${line}`, async () => {
    const { cmd, write } = user();
    write('a.diff', DIFF);
    const bundle = outputOf(await cmd(line));
    assert.ok(bundle.includes(DIFF), bundle);
  });
}

it('gives advice for Windows when --copy fails', async () => {
  const { json, home } = user();
  const { error } = await json(['-p', 'Why?', '--copy'], { env: { PATH: home } });
  assert.equal(error.code, 'no-clipboard');
  assert.doesNotMatch(error.message, /xclip|xsel|wl-copy/);
});
