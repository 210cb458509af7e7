import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { awaitAnswer } from '../../src/consult/engines/browser/answer';
import { findChrome } from '../../src/consult/engines/browser/chrome';
import { pressCopy, watchCopies } from '../../src/consult/engines/browser/copy';
import { serve } from '../support/server';
import { browserUserAt } from '../support/site-user';
import { describeWith } from '../support/tools';

const CODE = '\nclass A:\n\tdef __init__(self):  \n\n\n\t\treturn "```" + `a*b` + "<i>&amp;\u00a0\\n"';
const FENCED = `\`\`\`\`python\n${CODE}\n\`\`\`\``;
const TWO_BLOCKS = `First:\n\n${FENCED}\n\nThen:\n\n${FENCED}`;
// The page cannot tell which mark made a list, so only a copy has the stars.
const STARRED = `* one\n* two\n\n${FENCED}`;
// Just past the time for which an answer must stand still.
const LATE_MS = 2500;

describeWith(['chromium'], 'on a small page', () => {
  const selectors = { answer: '.answer', copy: 'button', done: 'button' };
  const WAYS = {
    writeText: "navigator.clipboard.writeText('Yes.')",
    write:
      "navigator.clipboard.write([new ClipboardItem({ 'text/plain': new Blob(['Yes.'], { type: 'text/plain' }) })])",
    'a late write': "setTimeout(() => navigator.clipboard.writeText('Yes.'), 200)",
    'the copy event':
      "document.oncopy = (e) => { e.clipboardData.setData('text/plain', 'Yes.'); e.preventDefault() }; document.execCommand('copy')",
    'a selected field': "field.select(); document.execCommand('copy')",
  };
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChrome({}, process.env) });
  }, 60_000);
  afterAll(() => browser.close());

  async function open(answer, onCopy) {
    const html = `<button>Question</button><div class="answer">${answer}<button>Code</button></div>
      <button id="own" onclick="${onCopy}">Copy</button><textarea id="field">Yes.</textarea>`;
    const { url } = await serve((_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(html));
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    onTestFinished(() => page.close());
    const copies = await watchCopies(page);
    await page.goto(url);
    await page.evaluate(() => navigator.clipboard.writeText('mine'));
    return { page, copies, clipboard: () => page.evaluate(() => navigator.clipboard.readText()) };
  }

  async function collect(answer, onCopy) {
    const { page } = await open(answer, onCopy);
    let text = '';
    const run = { replace: (next) => (text = next), note() {} };
    const visit = { page, run, stepMs: 100, site: { name: 'chatgpt', title: 'ChatGPT', selectors } };
    const code = await awaitAnswer(visit, { notices: [] }, () => ({ from: 0 })).catch((error) => error.code ?? error);
    return { text, code };
  }

  it.each(Object.keys(WAYS))('our press by %s leaves the clipboard alone', async (way) => {
    const { page, clipboard } = await open('Yes.', WAYS[way]);
    expect([await pressCopy(page, selectors), await clipboard()]).toEqual(['Yes.', 'mine']);
  });

  it.each(Object.keys(WAYS))("a person's press by %s works after ours, and is heard", async (way) => {
    const { page, copies, clipboard } = await open('Yes.', WAYS[way]);
    await pressCopy(page, selectors);
    const heard = copies.next();
    await page.click('#own');
    expect([await heard, await clipboard()]).toEqual(['Yes.', 'Yes.']);
  });

  const editor = `<div class="cm-content"><div class="cm-line">a</div><div class="cm-gap" style="height: 90px"></div></div>`;

  it('says that an editor may hide lines, and keeps the rest', async () => {
    expect(await collect(editor, WAYS.writeText)).toEqual({ text: '```\na\n```\n', code: 'incomplete' });
  });

  it('takes the lines that an editor hides from the copy', async () => {
    const { text, code } = await collect(editor, "navigator.clipboard.writeText('```\\na\\nb\\nc\\n```')");
    expect([text, code]).toEqual(['```\na\nb\nc\n```\n', undefined]);
  });

  it('falls back to the page when the copy is another text', async () => {
    expect(await collect('No, never.', WAYS.writeText)).toEqual({ text: 'No, never.\n', code: undefined });
  });

  it('says that a writing block stayed empty', async () => {
    expect((await collect('Here:<div data-markdown-copy="rich-block"></div>', '')).code).toBe('incomplete');
  });
});

describeWith(['chromium'], 'on the stand-in sites', () => {
  const ask = (model) => ['-p', 'Why?', '-e', 'browser', '-m', model];
  const noCopy = { selectors: { chatgpt: { copy: '' }, gemini: { copy: '' } } };
  const SITES = [
    ['chatgpt-october', 'gpt-5.5'],
    ['chatgpt-may', 'gpt-5.5'],
    ['gemini', 'gemini-3.1-pro'],
  ];

  it.each(SITES)("takes the answer's own copy on %s", async (layout, model) => {
    const { run } = await browserUserAt(layout, { answer: STARRED });
    expect(await run(ask(model))).toMatchObject({ status: 0, stdout: `${STARRED}\n` });
  });

  it.each(SITES)('keeps code byte for byte without a copy on %s', async (layout, model) => {
    const { run } = await browserUserAt(layout, { answer: TWO_BLOCKS }, noCopy);
    expect(await run(ask(model))).toMatchObject({ status: 0, stdout: `${TWO_BLOCKS}\n` });
  });

  it("takes a long block from the copy in an account's own language", async () => {
    const { run } = await browserUserAt('chatgpt-october', {
      answer: STARRED,
      code: 'editor',
      drawnLines: 2,
      language: 'fr',
    });
    expect(await run(ask('gpt-5.5'))).toMatchObject({ status: 0, stdout: `${STARRED}\n` });
  });

  it('does not take an answer that is read aloud for a notice', async () => {
    const answer = 'You hit the rate limit, hence the network error.';
    const { run } = await browserUserAt('chatgpt-october', { answer });
    expect(await run(ask('gpt-5.5'))).toMatchObject({ status: 0, stdout: `${answer}\n` });
  });

  it('waits for a late writing block', async () => {
    const scene = { answer: 'Here:\n\n:::writing\nDear Pat\n:::', writingMs: LATE_MS };
    const { run } = await browserUserAt('chatgpt-october', scene, noCopy);
    expect(await run(ask('gpt-5.5'))).toMatchObject({ status: 0, stdout: 'Here:\n\nDear Pat\n' });
  });

  it.each([
    ['an opening remark', 'chatgpt-october', 'gpt-5.5-pro', { remark: 'I will look.', language: 'zh' }],
    ['a remark in French', 'chatgpt-october', 'gpt-5.5-pro', { remark: 'Je regarde.', language: 'fr' }],
    ["Deep Think's note", 'gemini', 'gemini-deep-think', {}],
  ])('waits past %s', async (_, layout, model, scene) => {
    const settings = { modelLabels: { 'gemini-deep-think': 'Deep Think' } };
    const { run } = await browserUserAt(layout, { ...scene, answerMs: LATE_MS }, settings);
    expect(await run(ask(model))).toMatchObject({ status: 0, stdout: 'The stand-in answer.\n' });
  });
});
