import { expect, it } from 'vitest';
import { updateMeta } from '../../src/consult/sessions/store';
import { recordOf } from '../../src/platform/machine';
import { isAlive } from '../../src/platform/processes';
import { DEAD_PID, inProcess, quickUser } from '../support/consults';
import { ANSWER, chatEvents, patientUser } from '../support/providers';
import { lines } from '../support/sandbox';
import { sendEvents } from '../support/server';

it('stores a session, sends what --render shows, and pins every JSON key', async () => {
  const { box, run, json, meta, posts, url } = await quickUser();
  box.write('a.ts', 'one\n');
  const args = ['consult', '-p', '-', '-f', 'a.ts', '-s', 'My Bug'];
  const rendered = (await run([...args, '--render'], { input: 'Why?' })).stdout;
  const folder = box.path('.oracle/sessions/my-bug');
  const time = expect.stringMatching(/^\d{4}-.*Z$/);
  const common = {
    id: 'my-bug',
    status: 'completed',
    createdAt: time,
    endedAt: time,
    promptPreview: 'Why?',
    usage: { inputTokens: 11, outputTokens: 7 },
  };
  const summary = {
    ...common,
    engine: 'api',
    model: 'gpt-5.5-pro',
    usedSiteModel: false,
    parent: null,
    error: null,
    cost: { usd: null, reason: 'own-server', tableDate: expect.any(String) },
    resumable: false,
    folder,
  };
  const whole = { schema: 1, sessions: [{ ...summary, answer: ANSWER }] };
  expect(await json([...args, '--write-output', 'out.md'], { input: 'Why?' })).toEqual(whole);
  expect(await json(['session', 'my-bug'])).toEqual(whole);
  expect(await json(['status'])).toEqual({ schema: 1, sessions: [summary] });
  expect([posts()[0].body.input, box.read(`${folder}/prompt.md`), box.read('out.md')]).toEqual([
    rendered,
    rendered,
    ANSWER,
  ]);
  expect(meta('my-bug')).toEqual({
    ...common,
    version: 1,
    order: expect.any(Number),
    bundleHash: expect.any(String),
    target: {
      engine: 'api',
      model: 'gpt-5.5-pro',
      endpoint: { protocol: 'openai', baseUrl: `${url}/v1`, keyName: 'OPENAI_API_KEY', needsKey: false },
    },
    settings: { timeoutMs: 3_600_000, zombieTimeoutMs: 3_600_000, writeOutput: box.path('out.md') },
    worker: { ...recordOf(0), pid: expect.any(Number) },
  });

  box.write('a.ts', 'changed\n');
  const again = { ...whole.sessions[0], id: 'my-bug-2', folder: `${folder}-2`, parent: 'my-bug' };
  expect(await json(['restart', 'my-bug', '-s', 'my-bug'])).toEqual({ schema: 1, sessions: [again] });
  expect(posts()[1].body.input).toBe(rendered);
  // Windows cannot delete the working folder of a process.
  await expect.poll(() => isAlive(meta('my-bug-2').worker.pid), { timeout: 20_000 }).toBe(false);
  expect(await json(['status', '--clear'])).toEqual({ schema: 1, cleared: [] });
  expect(await json(['status', '--clear', '--all'])).toEqual({ schema: 1, cleared: ['my-bug-2', 'my-bug'] });
});

it('asks several models at once, and follows one up', async () => {
  const { box, run, consult, posts } = await quickUser();
  const { stdout } = await run(['-p', 'Why?', '--models', 'claude-x,a/b', '-s', 'it', '--write-output', 'out.md']);
  expect(stdout).toBe(`## claude-x\n\n${ANSWER}\n## a/b\n\n${ANSWER}`);
  expect([box.read('out.claude-x.md'), box.read('out.a-b.md')]).toEqual([ANSWER, ANSWER]);
  expect(await consult({ prompt: 'And then?', followup: 'it-1' })).toMatchObject({ model: 'claude-x', parent: 'it-1' });
  expect(posts()[2].body.messages[0].content).toBe(`Why?\n\n## Your answer\n\n${ANSWER}\n## Follow-up\n\nAnd then?\n`);
});

it('refuses a duplicate of a running prompt, unless forced', async () => {
  const { store, run } = await quickUser();
  store({});
  expect(await run(['-p', 'Why?'])).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(store({ models: ['a/b'] })).toHaveLength(1);
  expect(store({ force: true })).toHaveLength(1);
});

/** A user whose worker died after the provider had taken the run. */
async function interrupted() {
  const user = inProcess(await patientUser());
  const [{ folder }] = user.store({ slug: 'it' }, { pid: DEAD_PID });
  updateMeta(folder, () => ({ status: 'running', responseId: 'resp_1' }));
  return user;
}

it('picks an interrupted run up without paying twice', async () => {
  const { session, finish, posts } = await interrupted();
  expect(await session(['status'])).toMatchObject({ status: 'zombie', resumable: true });
  finish();
  expect(await session(['session', 'it'])).toMatchObject({ status: 'completed', answer: ANSWER });
  expect(posts()).toEqual([]);
});

it('cancels an interrupted run at the provider', async () => {
  const { session, posts } = await interrupted();
  expect(await session(['session', 'it', '--cancel'])).toMatchObject({
    error: { code: 'cancelled' },
    resumable: false,
  });
  expect(posts().map(({ url }) => url)).toEqual(['/v1/responses/resp_1/cancel']);
});

it('streams an answer, and keeps the part that came before a cancel', async () => {
  const { box, run } = await quickUser((_, response) => sendEvents(response, chatEvents().slice(0, 1)));
  const waiting = box.startOracle(['-p', 'Why?', '-m', 'a/b', '-s', 'it']);
  await expect.poll(() => waiting.output.stdout, { timeout: 20_000 }).toBe('Look at ');
  expect((await run(['session', 'it', '--cancel'])).stdout).toBe('Cancelled it.\n');
  expect(await waiting).toMatchObject({ status: 1, stdout: 'Look at \n' });
});

it("lists damaged folders and another tool's, and never deletes them", async () => {
  const { box, consult, run, json } = await quickUser();
  const foreign = (id, status, createdAt) =>
    box.write(
      `.oracle/sessions/${id}/meta.json`,
      JSON.stringify({ id, status, createdAt, model: 'm', promptPreview: '\x1b[2Jhi' }),
    );
  foreign('theirs', 'completed', new Date(Date.now() - 1000).toISOString());
  foreign('old', 'partial', '2020-01-01T00:00:00Z');
  box.write('.oracle/sessions/theirs/output.log', 'Their answer\n');
  box.write('.oracle/sessions/broken/meta.json', '{"version": 1, "sta');
  box.write('.oracle/sessions/stray-file', '');
  await consult({ slug: 'ours' });
  const listed = async (...args) =>
    (await json(['status', ...args])).sessions.map(({ id, status }) => `${id} ${status}`).sort();
  expect(await listed()).toEqual(['broken damaged', 'ours completed', 'theirs completed']);
  expect(await listed('--limit', '1')).toEqual(['ours completed']);
  await run(['status', '--clear', '--all']);
  expect(await listed('--all')).toEqual(['broken damaged', 'old failed', 'theirs completed']);
  expect(lines((await run(['status'])).stdout).join()).not.toContain('\x1b');
  expect((await run(['session', 'theirs'])).stdout).toBe('Their answer\n');
  expect([(await json(['restart', 'theirs'])).error.code, (await json(['session', '../sessions'])).error.code]).toEqual(
    ['foreign', 'no-session'],
  );
});

it('never spends money on a question', async () => {
  const { run, requests } = await quickUser();
  for (const line of [
    'should I use mkdir -p here',
    'restart my career?',
    'consult the stars?',
    'zh -p why',
    'restart career',
    'consult a lawyer -p now',
  ]) {
    const { stdout, stderr } = await run(line.split(' '));
    expect(stdout + stderr).toMatch(/🔮|oracle draw|before a question|问题前加/);
  }
  expect(requests).toEqual([]);
});

it('sends nothing when an option lacks its value or the output cannot be written', async () => {
  const { box, json, requests } = await quickUser();
  expect((await json(['-p', '--dry-run'])).error.code).toBe('usage');
  expect((await json(['-p', 'Why?', '--slug', '--render'])).error.code).toBe('usage');
  expect((await json(['-p', 'Why?', '--write-output', `${box.write('file', '')}/x`])).error.code).toBe('file');
  expect(requests).toEqual([]);
});

it('opens a session stored in format 1', async () => {
  const { box, session } = await quickUser();
  const target = { engine: 'browser', model: 'gpt-5.5-pro' };
  const stored = { id: 'old', status: 'completed', createdAt: '2026-12-25T07:00:00.000Z', promptPreview: 'Why?' };
  const settings = { timeoutMs: 3_600_000, zombieTimeoutMs: 3_600_000 };
  box.write(
    '.oracle/sessions/old/meta.json',
    JSON.stringify({ version: 1, ...stored, bundleHash: '', target, settings }),
  );
  box.write('.oracle/sessions/old/response.md', ANSWER);
  expect(await session(['session', 'old'])).toMatchObject({ ...stored, ...target, answer: ANSWER });
});
