import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { browserUser, HELD_STEPS } from '../support/chat-site';
import { sandbox } from '../support/sandbox';
import { describeWith } from '../support/tools';

const RICH = `<h2>Cause</h2><p>See <code>a.ts:3</code>, <strong>twice</strong>, and <a href="http://127.0.0.1/d">the docs</a>.</p>
<pre><div>ts<button>Copy code</button></div><code class="language-ts"><span>if</span> (a &lt; b) {\n  \`\`\`\n\n}\n</code></pre>
<ol start="2"><li><p>First</p><ul><li>Inner</li></ul></li><li>Second<pre><code>x\n  y</code></pre></li></ol>
<blockquote><p>Quoted</p></blockquote><div><table><tr><th>A</th><th>B</th></tr><tr><td>1|2</td><td><em>3</em></td></tr></table></div>
<p>2<sup>10</sup>, <b>Note: </b>__init__ a*b a_b 2 * 3 &lt;i> <span hidden>no</span><span data-math="x^2">x2</span></p>
<pre><code><div>a</div><div>b</div></code></pre>
<code-block><div><span>Python</span><button>Copy</button></div><pre><code>pass</code></pre></code-block>`;
const MARKDOWN = `## Cause

See \`a.ts:3\`, **twice**, and [the docs](http://127.0.0.1/d).

\`\`\`\`ts\nif (a < b) {\n  \`\`\`\n\n}\n\`\`\`\`

2. First\n   - Inner\n3. Second\n\n   \`\`\`\n   x\n     y\n   \`\`\`

> Quoted

| A | B |\n| --- | --- |\n| 1\\|2 | *3* |

2<sup>10</sup>, **Note:** \\_\\_init\\_\\_ a\\*b a_b 2 * 3 \\<i> $x^2$

\`\`\`\na\nb\n\`\`\`

\`\`\`python\npass\n\`\`\`\n`;

describeWith(['chromium'], 'the browser engine', () => {
  it('sends the bundle to the exact model, waits through a pause, and keeps the Markdown', async () => {
    const steps = [
      { busy: true, html: '<h2>Cau</h2>', pause: 300 },
      { busy: false, notice: 'You have reached the limit for images.', pause: 2500 },
      { html: RICH, done: true },
    ];
    const { box, run, sent } = await browserUser({ steps });
    box.write('a.ts', '  <b>one</b>\n');
    expect(await run(['-p', 'Why?', '-f', 'a.ts', '-s', 'it'])).toMatchObject({ status: 0, stdout: MARKDOWN });
    const visible = (text) => text.split('\n').filter(Boolean);
    expect(visible(sent()[0].prompt)).toEqual(visible(box.read('.oracle/sessions/it/prompt.md')));
    expect([sent().length, sent()[0].model]).toEqual([1, 'GPT-5.5 Pro']);
  });

  it("takes instant replies from both sites in turn, and records that Gemini's own model answered", async () => {
    const { json } = await browserUser();
    expect((await json(['-p', 'Why?', '--models', 'gpt-5.5,gemini-3-pro'])).sessions).toMatchObject([
      { status: 'completed', engine: 'browser', answer: 'At once.\n', usedSiteModel: false },
      { status: 'completed', engine: 'browser', answer: 'At once.\n', usedSiteModel: true },
    ]);
  });

  it('uploads a long bundle, with cookies from a file that it does not store', async () => {
    const { box, run, sent, requests } = await browserUser();
    box.write('big', 'line\n'.repeat(20_000));
    box.write(
      'cookies.json',
      `\ufeff${JSON.stringify([{ name: 'who', value: 'crumb', domain: '127.0.0.1', sameSite: 'unspecified', expires: 4e12 }])}`,
    );
    expect((await run(['-p', 'Why?', '-f', 'big', '-s', 'it', '--cookies', 'cookies.json'])).status).toBe(0);
    expect(sent()[0].file).toBe(box.read('.oracle/sessions/it/prompt.md'));
    expect([requests[0].headers.cookie, box.run('grep', ['-r', 'crumb', '.oracle/sessions']).status]).toEqual([
      'who=crumb',
      1,
    ]);
  });

  it('follows a redesign through the config', async () => {
    const form = '<p contenteditable class="new">.</p><input type="file"><button id="send">Go</button>';
    const { run } = await browserUser(
      { form },
      { selectors: { chatgpt: { composer: '.new', send: '#send', modelPicker: '' } } },
    );
    expect(await run(['-p', 'Why?'])).toMatchObject({
      stdout: 'At once.\n',
      stderr: expect.stringContaining('current model'),
    });
  });

  it.each([
    [
      'signed-out',
      { form: '<div id="prompt-textarea">.</div><button data-testid="login-button">Log in</button>' },
      'oracle login chatgpt',
      0,
    ],
    ['bot-check', { form: '', title: 'Just a moment...' }, 'Pass it yourself', 0],
    ['page-changed', { form: '' }, 'browser.selectors.chatgpt.composer', 0],
    ['no-model', { models: ['GPT-5.5 Pro Extended', 'GPT-5.5'] }, 'It offers: GPT-5.5 Pro Extended, GPT-5.5', 0],
    ['incomplete', { steps: [{ html: '<p>Half</p>', notice: 'Something went wrong.', done: true }] }, 'cut short', 1],
    ['usage-cap', { steps: [{ notice: "You've reached your limit for today." }] }, 'Wait for the cap', 1],
    ['page-changed', { steps: [{ html: '<p>No buttons follow</p>' }] }, 'browser.selectors.chatgpt.done', 1],
  ])('says what to do about %s, with a screenshot', async (code, scene, remedy, sends) => {
    const { json, sent } = await browserUser(scene, { pageTimeoutMs: 5000 });
    const { error, sessions } = await json(['-p', 'Why?']);
    expect([error, sent().length]).toEqual([{ code, message: expect.stringContaining(remedy) }, sends]);
    expect(readFileSync(`${sessions[0].folder}/artifacts/screenshot.png`).toString('latin1', 1, 4)).toBe('PNG');
    // A conversation whose address was seen can still be picked up.
    const { responseId, turn } = JSON.parse(readFileSync(`${sessions[0].folder}/meta.json`, 'utf8'));
    expect(responseId).toBe(turn?.url);
  });

  it('blames a selector that is not CSS on the config', async () => {
    const { json } = await browserUser({}, { selectors: { chatgpt: { busy: 'b:has-text("Stop")' } } });
    expect((await json(['-p', 'Why?'])).error.message).toContain(': b:has-text("Stop") is not plain CSS');
  });

  it('keeps the partial answer of a cancelled run', async () => {
    const { session } = await browserUser({ steps: HELD_STEPS });
    const { id } = await session(['-p', 'Why?', '--no-wait']);
    await expect
      .poll(async () => (await session(['session', id, '--no-wait'])).answer, { timeout: 60_000, interval: 500 })
      .toBe('Half\n');
    expect(await session(['session', id, '--cancel'])).toMatchObject({
      error: { code: 'cancelled' },
      answer: 'Half\n',
    });
  });
});

it('signs in on a profile of its own', () => {
  const box = sandbox();
  const env = { CHROME_PATH: box.write('chrome', '#!/bin/sh\nprintf "%s\\n" "$@" >arguments\n', 0o755) };
  expect(box.oracle(['login', 'gemini'], { env }).status).toBe(0);
  expect(box.read('arguments')).toMatch(
    /^--user-data-dir=.*my home\/\.oracle\/browser-profile\n.*gemini\.google\.com\/app\n$/s,
  );
});
