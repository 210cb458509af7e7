import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { consultHome } from '../support/providers';
import { listening } from '../support/remote-host';
import { sendJson, serve } from '../support/server';

it('serves loopback only, wants its token, and refuses a request that is unknown, unsound or too large', async () => {
  const host = consultHome();
  const { remoteHost, remoteToken } = await listening(host, ['serve']);
  expect([remoteHost, remoteToken]).toEqual([
    expect.stringMatching(/^127\.0\.0\.1:\d+$/),
    expect.stringMatching(/^\w{48}$/),
  ]);
  const call = (path, body, token = remoteToken) =>
    fetch(`http://${remoteHost}${path}`, {
      method: body ? 'POST' : 'GET',
      body,
      duplex: 'half',
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
  const job = (more) => JSON.stringify({ prompt: 'Why?', model: 'gpt-5.5', ...more });
  const huge = job({ prompt: 'x'.repeat(17 * 1024 ** 2) });
  const replies = [
    await call('/health', undefined, ''),
    await call('/runs', job(), 'wrong'),
    await call('/runs', job({ files: ['a.ts'] })),
    await call('/runs', job({ model: 'claude-x' })),
    await call('/runs', 'not JSON'),
    await call('/runs', job({ reasoningEffort: 'hard' })),
    await call('/runs', job({ attachments: [{ name: 'a.png', base64: btoa('text') }] })),
    await call('/runs/other'),
    await call('/runs', huge),
    await call('/runs', new Blob([huge]).stream()),
  ];
  expect(replies.map(({ status }) => status)).toEqual([401, 401, 400, 400, 400, 400, 400, 404, 413, 413]);
  expect(await (await call('/health')).json()).toEqual({
    schema: 1,
    ok: true,
    version: expect.any(String),
    busy: false,
    takes: ['newest', 'reasoningEffort', 'reasoningMode', 'attachments'],
  });
  expect(host.box.exists('.oracle')).toBe(false);
  expect(
    (await consultHome().json(['-p', 'Why?', '--remote-host', remoteHost, '--remote-token', 'wrong'])).error.code,
  ).toBe('unauthorized');
});

const PDF = '%PDF-1.4\n%%EOF\n';

/** A client, and a host that answers as 0.1.0 did. */
async function withOldHost() {
  const { url, requests } = await serve((request, response) => {
    if (request.url === '/health') return sendJson(response, { ok: true, version: '0.1.0', busy: false });
    const events = [
      { type: 'text', text: 'So.' },
      { type: 'end', error: null, usedSiteModel: false },
    ];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  });
  const { box, run } = consultHome();
  box.write('a.pdf', PDF);
  const ask = (...args) => run(['-p', 'Why?', '--remote-host', url, '--remote-token', 'made-up', ...args]);
  return { box, ask, orders: () => requests.filter((request) => request.url === '/runs').map(({ body }) => body) };
}

it.each([
  [['--reasoning-effort', 'high'], '--reasoning-effort'],
  [['-f', 'a.pdf'], 'pictures or PDFs'],
])('does not send %s to a 0.1.0 host', async (args, name) => {
  const { ask, orders } = await withOldHost();
  expect([(await ask(...args)).stderr, orders()]).toEqual([expect.stringContaining(`(0.1.0) cannot take ${name}`), []]);
});

it('asks a 0.1.0 host for the default model when none is named, and says so', async () => {
  const { ask, orders } = await withOldHost();
  expect((await ask()).stderr).toContain("cannot choose the site's newest model");
  expect(orders().map(Object.keys)).toEqual([['prompt', 'model']]);
});

it('refuses attachments over the limit of a remote host in the preview', async () => {
  const { box, ask } = await withOldHost();
  box.write('big.pdf', PDF.padEnd(13 * 1024 ** 2));
  expect((await ask('-f', 'big.pdf', '--dry-run')).stderr).toContain('A remote host takes 16');
});

it('pairs through the bridge, keeping the other settings, and the comments in a copy', async () => {
  const { file, remoteHost } = await listening(consultHome(), ['bridge', 'host']);
  const { box } = consultHome();
  const before = "// mine\n{ theirs: 'x', browser: { /* keep */ headless: true }, }\n";
  const config = box.write('.oracle/config.json', before);
  expect(box.json(['bridge', 'doctor']).error.code).toBe('not-paired');
  expect(box.oracle(['bridge', 'client', file]).stderr).toMatch(/comments .*\.bak/);
  expect(box.json(['bridge', 'client', file])).toEqual({ schema: 1, remoteHost, file: config });
  expect(JSON.parse(box.read(config))).toEqual({
    theirs: 'x',
    browser: { headless: true, remoteHost, remoteToken: JSON.parse(box.read(file)).remoteToken },
  });
  const backups = readdirSync(box.path('.oracle')).filter((name) => name.endsWith('.bak'));
  expect(backups.map((name) => box.read(`.oracle/${name}`))).toEqual([before]);
  expect(box.json(['bridge', 'doctor'])).toMatchObject({ ok: true, remoteHost, busy: false });
});
