import { expect, it } from 'vitest';
import { consultHome } from '../support/providers';
import { serve } from '../support/server';
import { browserUserAt } from '../support/site-user';
import { describeWith } from '../support/tools';

const QUICK = { pageTimeoutMs: 4000 };
const statuses = ({ checks }) => Object.fromEntries(checks.map(({ name, status }) => [name, status]));

const PRIVATE = ['Zelda', 'zelda.k@clinic.example', 'divorce-plan.pdf', '68f2c1de-77aa', 'deadbeef', '离婚', '4155550'];
const ATTRIBUTES = `aria-label aria-description aria-valuetext aria-valuenow aria-controls title href src alt name value
  placeholder id class role type style data-testid data-test-id data-state data-turn-key data-title`.split(/\s+/);
const planted = (text) => `<nav><a href="/c/${text}">${text}</a></nav><textarea>${text}</textarea>
  ${ATTRIBUTES.map((name) => `<button ${name}="${text}"></button><input ${name}="send-${text}">`).join('')}
  <x-${text} data-${text}="1"></x-${text}><!-- ${text} --><p contenteditable>${text}</p>
  <div><template shadowrootmode="open"><button title="${text}">${text}</button></template></div>`;
const PRIVATE_PAGE = `<meta charset="utf-8"><title>${PRIVATE}</title>${PRIVATE.map(planted).join('')}
  <a aria-label="Share files" title="Share files" data-title="Share files">Share files</a>
  <form><button type="submit" data-testid="send-button">Go</button></form>`;
const LEAK = /zelda|clinic|divorce|\.pdf|68f2|77aa|dead|beef|离|415|share/i;

async function userAtPage(html, settings = {}) {
  const { url, requests } = await serve((request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(request.method === 'GET' ? html : ''),
  );
  const user = consultHome();
  const browser = { headless: true, chatgptUrl: `${url}/?who=Zelda`, pageTimeoutMs: 2000, ...settings };
  user.box.write('.oracle/config.json', JSON.stringify({ browser }));
  return { ...user, requests };
}

/** A site that saves the draft, and uploads a file as soon as it is chosen. */
const KEEPING_PAGE = (draft) => `<textarea id="prompt-textarea" oninput="localStorage.draft = value"></textarea>
  <input type="file" onchange="fetch('/upload', { method: 'POST', body: files[0] }).catch(() => fetch('/refused')); this.after(files[0].name)">
  <button data-testid="send-button" onclick="fetch('/sent')">Go</button>
  <script>fetch('/draft/' + (document.querySelector('textarea').value = localStorage.draft ?? '${draft}'))</script>`;
const NO_PICKER = { selectors: { chatgpt: { modelPicker: '' } } };

describeWith(['chromium'], 'doctor --site', () => {
  it.each(['chatgpt-october', 'chatgpt-may', 'gemini'])('walks %s and sends nothing', async (layout) => {
    const { json, site } = await browserUserAt(layout);
    const result = await json(['doctor', '--site', layout.split('-')[0]]);
    expect(result).toMatchObject({ ok: true, layout: expect.any(String), outline: null });
    expect(statuses(result)).toMatchObject({ model: 'ok', prompt: 'ok', send: 'ok', upload: 'ok', 'clean-up': 'ok' });
    expect(site.sent()).toEqual([]);
  });

  it('goes on after a step that fails, and names its selector', async () => {
    const { json } = await browserUserAt('gemini', {}, { ...QUICK, selectors: { gemini: { send: '#gone' } } });
    expect((await json(['doctor', '--site', 'gemini'])).checks.slice(4)).toMatchObject([
      { name: 'send', status: 'problem', fix: expect.stringContaining('browser.selectors.gemini.send') },
      { name: 'upload', status: 'ok' },
      { name: 'clean-up', status: 'ok' },
    ]);
  });

  it('tells a guest in Chinese to sign in, and exits 1', async () => {
    const { run } = await browserUserAt('chatgpt-october', { guest: true });
    expect(await run(['doctor', '--site', 'chatgpt'], { env: { ORACLE_LANG: 'zh' } })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/✗ 页面 +尚未登录\n +解决办法：oracle login chatgpt/),
    });
  });

  it('leaves no draft and no upload with a site that keeps both', async () => {
    const { run, requests } = await userAtPage(KEEPING_PAGE(''), NO_PICKER);
    for (const _ of [1, 2]) expect((await run(['doctor', '--site', 'chatgpt'])).status).toBe(0);
    expect(requests.map(({ url }) => url).filter((url) => /^\/(upload|sent|draft\/.)/.test(url))).toEqual([]);
    expect(requests.filter(({ url }) => url === '/refused')).toHaveLength(2);
  });

  it("does not type over the user's own draft", async () => {
    const { json } = await userAtPage(KEEPING_PAGE('Mine'), NO_PICKER);
    expect(statuses(await json(['doctor', '--site', 'chatgpt']))).toMatchObject({ page: 'ok', prompt: 'off' });
  });

  it('outlines an unknown page with none of its private text', async () => {
    const { stdout } = await (await userAtPage(PRIVATE_PAGE)).run(['doctor', '--site', 'chatgpt']);
    expect(stdout).toContain('<form>\n  <button type="submit" data-testid="send-button">');
    expect(stdout).not.toMatch(LEAK);
  });

  it('leaves the same outline when a consult fails', async () => {
    const { box, run } = await userAtPage(PRIVATE_PAGE);
    expect((await run(['-p', 'Why?', '-s', 'it'])).stderr).toContain('artifacts/outline.txt');
    const outline = box.read('.oracle/sessions/it/artifacts/outline.txt');
    expect(outline).toContain('data-testid="send-button"');
    expect(outline).not.toMatch(LEAK);
  });
});
