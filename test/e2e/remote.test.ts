import { statSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { browserUser, HELD_STEPS } from '../support/chat-site';
import { consultHome } from '../support/providers';
import { listening } from '../support/remote-host';
import { browserUserAt } from '../support/site-user';
import { describeWith } from '../support/tools';

const SLOWLY = { timeout: 60_000, interval: 200 };

/** A link to `address` that can be cut. */
async function cable(address) {
  const sockets = [];
  const relay = createServer((client) => {
    const upstream = connect(address.split(':')[1], '127.0.0.1');
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ])
      sockets.push(from.on('error', () => {}).pipe(to));
  });
  await new Promise((ready) => relay.listen(0, '127.0.0.1', ready));
  const cut = () => sockets.splice(0).map((socket) => socket.destroy());
  onTestFinished(() => void [cut(), relay.close()]);
  return { address: `127.0.0.1:${relay.address().port}`, cut };
}

const PDF = '%PDF-1.4\n%%EOF\n';

describeWith(['chromium'], 'a lent browser', () => {
  it('carries the effort, an unnamed model and an attachment, and learns what answered', async () => {
    const host = await browserUserAt('chatgpt-october');
    const { remoteHost, remoteToken } = await listening(host, ['serve']);
    const client = consultHome();
    client.box.write('a.pdf', PDF);
    const link = ['--remote-host', remoteHost, '--remote-token', remoteToken];
    const session = await client.session(['-p', 'Why?', '-f', 'a.pdf', '--reasoning-effort', 'high', ...link]);
    expect(session).toMatchObject({ status: 'completed', answeredBy: expect.stringMatching(/GPT-6.*High/) });
    expect(host.site.sent()).toMatchObject([
      { model: 'GPT-6', effort: 'High', files: [{ name: 'a.pdf', bytes: Buffer.from(PDF) }] },
    ]);
  });

  it('runs one job at a time, keeps the partial answer over a drop, and gives the rest later', async () => {
    const host = await browserUser({ steps: HELD_STEPS });
    const { remoteHost, remoteToken } = await listening(host, ['serve']);
    const [link, client] = [await cable(remoteHost), consultHome()];
    const token = ['--remote-token', remoteToken];
    const first = client.json(['-p', 'Why?', '-s', 'it', '--remote-host', link.address, ...token]);
    await expect.poll(() => client.box.read('.oracle/sessions/it/response.md'), SLOWLY).toBe('Half\n');
    const second = client.run(['-p', 'Next?', '--remote-host', remoteHost, ...token]);
    await expect.poll(() => second.output.stderr, SLOWLY).toContain('busy with another run');
    link.cut();
    expect(await first).toMatchObject({
      error: { code: 'network' },
      sessions: [{ status: 'failed', answer: 'Half\n', resumable: true }],
    });
    host.release();
    expect(await client.run(['session', 'it', ...token])).toMatchObject({ status: 0, stdout: 'Half and half.\n' });
    expect((await second).stdout).toBe('Half and half.\n');
    expect(host.sent().map(({ prompt }) => prompt.trim())).toEqual(['Why?', 'Next?']);
    expect(client.box.run('grep', ['-r', remoteToken, '.']).status).toBe(1);
  });

  it('pairs through the bridge, and a cancel reaches the host', async () => {
    const host = await browserUser({ steps: HELD_STEPS });
    const { file, remoteHost, server } = await listening(host, ['bridge', 'host']);
    const client = consultHome();
    const config = client.box.write(
      '.oracle/config.json',
      "// mine\n{ theirs: 'x', browser: { /* keep */ headless: true }, }\n",
      0o644,
    );
    expect((await client.json(['bridge', 'doctor'])).error.code).toBe('not-paired');
    expect(await client.json(['bridge', 'client', file])).toEqual({ schema: 1, remoteHost, file: config });
    expect([file, config].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
    expect(await client.json(['bridge', 'doctor'])).toEqual({
      schema: 1,
      ok: true,
      remoteHost,
      version: expect.any(String),
      busy: false,
    });
    expect((await client.json(['-p', 'Why?', '--remote-host', '127.0.0.1:1'])).error.code).toBe('no-token');

    const { id } = await client.session(['-p', 'Why?', '--no-wait']);
    await expect.poll(() => host.sent().length, SLOWLY).toBe(1);
    await client.run(['session', id, '--cancel']);
    await expect.poll(async () => (await host.session(['status'])).error?.code, SLOWLY).toBe('cancelled');
    server.child.kill();
    await server;
    expect((await client.json(['bridge', 'doctor'])).error.code).toBe('network');
  });
});

it("tunnels through the user's ssh, ends with it, and keeps its token across restarts", async () => {
  const host = consultHome();
  host.box.write('bin/ssh', '#!/bin/sh\necho "$@" >arguments\nexit 255\n', 0o755);
  const start = () =>
    host.run(['bridge', 'host', '--port', '0', '--ssh', 'me@laptop'], { env: { PATH: host.box.path('bin') } });
  expect(await start()).toMatchObject({ status: 1, stderr: expect.stringContaining('tunnel to me@laptop has ended') });
  const { remoteHost, remoteToken } = JSON.parse(host.box.read('.oracle/bridge.json'));
  expect(host.box.read('arguments')).toContain(`-R ${remoteHost}:${remoteHost} me@laptop`);
  await start();
  expect(host.box.read('.oracle/bridge.json')).toContain(remoteToken);
});
