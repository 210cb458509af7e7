// Consults under signals, kills, real clocks, file modes and a full disk.
import { readdirSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ANSWER, chatEvents, consultUser, openAiResponse, patientUser } from '../support/providers';
import { sendEvents, sendJson } from '../support/server';
import { CLI, describeWith } from '../support/tools';

const store = (box, meta) => dirname(box.write('.oracle/sessions/it/meta.json', JSON.stringify(meta)));

function age(folder) {
  const then = new Date(Date.now() - 2 * 3_600_000);
  for (const name of [...readdirSync(folder), '.']) utimesSync(join(folder, name), then, then);
}

it('keeps a session private', async () => {
  const { folder } = await (await consultUser()).session(['-p', 'Why?']);
  const modes = () =>
    Object.fromEntries(['.', ...readdirSync(folder)].map((name) => [name, statSync(`${folder}/${name}`).mode & 0o777]));
  await expect.poll(modes).toEqual({
    '.': 0o700,
    artifacts: 0o700,
    'log.jsonl': 0o600,
    'meta.json': 0o600,
    'prompt.md': 0o600,
    'response.md': 0o600,
  });
});

it('refuses a duplicate of a running prompt, even at the same moment, unless forced', async () => {
  const { run, start } = await patientUser();
  const results = await Promise.all([1, 2, 3].map(() => run(['-p', 'Why?', '--no-wait'])));
  expect(results.map(({ status }) => status).sort()).toEqual([0, 1, 1]);
  expect(results.find(({ status }) => status === 1).stderr).toContain('--force');
  await start('--force');
});

it.each([
  ['SIGINT', 130],
  ['SIGHUP', null],
  ['SIGKILL', null],
])('outlives a %s to its terminal', async (signal, status) => {
  const { run, finish, requests, posts } = await patientUser();
  const waiting = run(['-p', 'Why?', '-s', 'it'], { detached: true });
  await expect.poll(() => requests.length, { timeout: 20_000 }).toBeGreaterThan(1);
  process.kill(-waiting.child.pid, signal);
  expect((await waiting).status).toBe(status);
  finish();
  expect(await run(['session', 'it'])).toMatchObject({
    status: 0,
    stdout: ANSWER,
    stderr: expect.not.stringContaining('Picking'),
  });
  expect(posts()).toHaveLength(1);
});

it('calls a killed run a zombie, and picks it up without paying twice', async () => {
  const { session, start, killWorker, finish, posts } = await patientUser();
  const id = await start();
  expect((await session(['status'])).status).toBe('running');
  await killWorker(id);
  expect(await session(['status'])).toMatchObject({ status: 'zombie', resumable: true });
  finish();
  expect(await session(['session', id])).toMatchObject({ status: 'completed', answer: ANSWER });
  expect(posts()).toHaveLength(1);
});

it('calls a frozen worker a zombie after the timeout', async () => {
  const { session, start, meta } = await patientUser();
  process.kill(meta(await start()).worker.pid, 'SIGSTOP');
  await expect
    .poll(async () => (await session(['status', '--zombie-timeout', '1s'])).status, { timeout: 20_000 })
    .toBe('zombie');
});

it('can still collect a run after its timeout', async () => {
  const { json, session, finish } = await patientUser();
  const { error, sessions } = await json(['-p', 'Why?', '--timeout', '2s']);
  expect([error.code, sessions[0].resumable]).toEqual(['timeout', true]);
  finish();
  expect((await session(['session', sessions[0].id])).answer).toBe(ANSWER);
});

it.each([false, true])('cancels at the provider (worker killed: %s)', async (isKilled) => {
  const { session, start, killWorker, posts } = await patientUser();
  const id = await start();
  if (isKilled) await killWorker(id);
  expect(await session(['session', id, '--cancel'])).toMatchObject({
    status: 'failed',
    error: { code: 'cancelled' },
    resumable: false,
  });
  expect(posts().map(({ url }) => url)).toEqual(['/v1/responses', '/v1/responses/resp_1/cancel']);
});

describe('after a sleep', () => {
  it.each(['this', 'another'])(
    'never has a silent run on %s host paid for twice, until it is given up',
    async (host) => {
      const { box, run, json, meta, posts } = await consultUser((_, response) => sendEvents(response, []));
      await run(['-p', 'Why?', '-m', 'a/b', '-s', 'it', '--no-wait']);
      await expect.poll(() => posts().length, { timeout: 20_000 }).toBe(1);
      const { worker } = meta('it');
      process.kill(worker.pid, host === 'this' ? 'SIGSTOP' : 'SIGKILL');
      try {
        age(
          store(box, {
            ...meta('it'),
            worker: host === 'this' ? worker : { ...worker, host: 'elsewhere', machine: 'another' },
          }),
        );
        const { error } = await json(['session', 'it']);
        expect(error.message).toContain('may still be running');
        expect(error.message).not.toMatch(/restart|worker|zombie/);
        expect((await json(['restart', 'it'])).error.code).toBe('duplicate');
        expect((await json(['status', '--clear', '--all'])).cleared).toEqual([]);
        await run(['session', 'it', '--cancel']);
        expect((await json(['status', '--clear', '--all'])).cleared).toEqual(['it']);
      } finally {
        if (host === 'this') process.kill(worker.pid, 'SIGKILL');
      }
    },
  );
});

describeWith(['unshare', 'mounts'], 'a full disk', () => {
  const onSmallDisk = (box, script) => {
    const prepare =
      'mkdir .oracle && mount -t tmpfs -o size=256k none .oracle || exit; oracle() { "$NODE" "$CLI" "$@"; }';
    return box.start('unshare', ['-rm', 'sh', '-c', `${prepare}; ${script}`], { env: { NODE: process.execPath, CLI } });
  };
  const CLEAR = 'oracle status --clear --all >/dev/null; ls -A .oracle/sessions';
  const HUGE = 'x'.repeat(300_000);

  it.each([0, 4, 8, 12, 40])('says so at the start with %i KB free, sends nothing and leaves nothing', async (free) => {
    const { box, requests } = await consultUser();
    const fill = `head -c ${(256 - free) * 1024} /dev/zero >.oracle/filler`;
    const { stdout, stderr } = await onSmallDisk(box, `${fill}; oracle -p Why; ${CLEAR}`);
    expect(stderr).toContain('the disk is full');
    expect([stdout, requests]).toEqual(['', []]);
  });

  it('says so in mid-answer, and the session can be cleared', async () => {
    const { box } = await consultUser((_, response) =>
      sendEvents(response, [{ choices: [{ index: 0, delta: { content: HUGE } }] }, ...chatEvents()]).end(),
    );
    const { stdout, stderr } = await onSmallDisk(box, `oracle -p Why -m a/b >/dev/null; ${CLEAR}`);
    expect(stderr).toContain('the disk is full');
    expect(stdout).toBe('');
  });

  it('keeps a paid run to be picked up once there is room', async () => {
    const { box, posts } = await consultUser(({ method }, response) =>
      method === 'GET' ? sendJson(response, openAiResponse('completed', HUGE)) : undefined,
    );
    const script = 'oracle -p Why -s it; mount -t tmpfs -o remount,size=2m none .oracle; oracle session it';
    const { stdout, stderr } = await onSmallDisk(box, script);
    expect(stderr).toMatch(/the disk is full.*\n.*at no new cost/);
    expect([stdout.trim().length, posts().length]).toEqual([HUGE.length, 1]);
  });
});
