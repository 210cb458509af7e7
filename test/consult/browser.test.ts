import { describe, expect, it } from 'vitest';
import { usualPlaces } from '../../src/consult/engines/browser/chrome';
import { readCookies } from '../../src/consult/engines/browser/cookies';
import { isCheckBackNote, isCopyOf, isPageError, isThinkingLabel } from '../../src/consult/engines/browser/genuine';
import { LAYOUTS } from '../../src/consult/engines/browser/layouts';
import { toMarkdown } from '../../src/consult/engines/browser/markdown';
import { safeAttribute, safeName } from '../../src/consult/engines/browser/outline-words';
import { siteWith } from '../../src/consult/engines/browser/sites';
import { newTurn, storedTurn } from '../../src/consult/engines/browser/turns';
import { newestOf, wishOf } from '../../src/consult/engines/browser/wish';
import { sandbox } from '../support/sandbox';

const el = (tag, attributes, ...children) => ({ tag, attributes, children });

describe('a copy', () => {
  const page = [
    el(
      'div',
      {},
      el('p', {}, 'Use this.'),
      el('pre', {}, el('code', {}, 'if a:\n\t__b__()')),
      el('p', {}, 'It is safe.'),
    ),
  ];
  const whole = 'Use this.\n\n```py\nif a:\n\t__b__()\n```\n\nIt is safe.';

  it.each([whole, `${whole} ([Docs][1])\n\n[1]: http://127.0.0.1/a/b "A long title"`])('is trusted: %j', (copy) => {
    expect(isCopyOf(copy, page)).toBe(true);
  });

  it.each([
    ['the code alone', 'if a:\n\t__b__()'],
    ['another text', 'Why does it fail?'],
    ['cut short', whole.replace('It is safe.', '')],
    ['without fences', whole.replace(/```.*/g, '')],
    ['without its tabs', whole.replace('\t', '')],
    ['escaped', whole.replaceAll('_', '\\_')],
    ['the whole conversation', `What should I use here, and is it safe to do so?\n\n${whole}`],
  ])('is distrusted when it is %s', (_, copy) => expect(isCopyOf(copy, page)).toBe(false));
});

describe('code from the page', () => {
  it('keeps characters that only JavaScript takes for line ends, in a quote', () => {
    expect(toMarkdown([el('blockquote', {}, el('pre', {}, 'a\u2028b\rc'))])).toBe('> ```\n> a\u2028b\rc\n> ```');
  });

  it('fences several lines of code that have no wrapper', () => {
    expect(toMarkdown([el('div', {}, el('code', {}, 'a\n\t__b__'))])).toBe('```\na\n\t__b__\n```');
  });

  it('leaves inline code unescaped', () => {
    expect(toMarkdown([el('span', { 'data-markdown-copy': 'inline-code' }, '__init__')])).toBe('`__init__`');
  });
});

describe('a note to check back', () => {
  it.each([
    ["I'm on it. Responses with Deep Think can take some time, so check back in a bit.", 'Is Deep Think good?', true],
    ['我正在处理。Deep Think 需要一些时间，请稍后查看。', 'Is Deep Think good?', true],
    ['Hoidan asian. Deep Think -vastaukset voivat kestää hetken.', 'Why?', true],
    ['Hetki.\nhttp://googleusercontent.com/agentic_processing_chip/0', 'Why?', true],
    ['Deep Think is a mode of Gemini.', 'What is Deep Think?', false],
    ['The server is down, so check back later.', 'Why?', false],
  ])('%j after %j: %s', (text, prompt, expected) => {
    expect(isCheckBackNote(text, { prompt, model: 'gemini-3.1-pro' })).toBe(expected);
  });

  it('is told from an answer about thinking', () => {
    expect(['Pro thinking\n\nAnswer now', 'Thinking…', 'Thinking', 'Thinking helps.'].map(isThinkingLabel)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

it.each([
  ['send-button', 'send-button'],
  ['ProseMirror', 'ProseMirror'],
  ['history-item-68f2c1de-77aa', 'history-item-*'],
  ['profileZelda', 'profile*'],
  ['a@b.example', '*'],
])('outlines the name %s as %s', (name, shown) => expect(safeName(name)).toBe(shown));

it('outlines no label, even one of harmless words', () =>
  expect(safeAttribute('aria-label', 'Send')).toBe('aria-label'));

it("refuses to check one site with the other's model", () => {
  expect(sandbox().json(['doctor', '--site', 'gemini', '-m', 'gpt-5.5']).error.code).toBe('usage');
});

/** A page that draws these turns, each named by its key and then its question. */
const drawing = (turns) => ({
  questions: turns.split(' ').map((turn, index) => ({ key: turn[0], text: turn.slice(1), answersBefore: index })),
});

it.each([
  ['1go 2go', '1go 2go', undefined],
  ['1go 2go', '2go 3go', { from: 1 }],
  ['1go 2go', '2go 3go 4stop', { from: 1, to: 2 }],
  ['8go 9go', '1why 2how', undefined],
])('finds the new turn after %j in %j', (before, now, span) => {
  expect(newTurn(drawing(now), drawing(before), 'go')).toEqual(span);
});

it.each([
  [1, '1go 2go', { from: 1 }],
  [1, '1go', undefined],
  [6, '4a 5b 6c 7go', { from: 3 }],
  [6, '4a 5b 6go 7go', undefined],
])('finds turn %i again in %j, or none if that would be a guess', (index, turns, span) => {
  expect(storedTurn(drawing(turns), { index, opening: 'go' })).toEqual(span);
});

it.each([
  [{ newest: true }, {}, {}, [undefined, 'Pro']],
  [{ newest: true }, { reasoningEffort: 'high' }, {}, [undefined, 'High']],
  [{ newest: true }, {}, { 'gpt-5.5-pro': 'Pro' }, [undefined, 'Pro']],
  [{}, { reasoningEffort: 'high' }, {}, ['5.5', 'Pro']],
  [{}, {}, { 'gpt-5.5-pro': 'GPT-5.6 Sol' }, ['5.6 sol', 'Pro']],
  [{}, {}, { 'gpt-5.5-pro': 'Extra High' }, ['5.5', 'Extra High']],
  [{ model: 'gpt-6' }, { reasoningMode: 'pro' }, {}, ['6', 'Pro']],
  [{ model: 'gpt-6' }, {}, {}, ['6', undefined]],
])('turns %j, %j and the labels %j into a model and an effort', (target, settings, labels, expected) => {
  const { model, level } = wishOf({ engine: 'browser', model: 'gpt-5.5-pro', ...target }, settings, labels);
  expect([model, level]).toEqual(expected);
});

it.each([
  [['GPT-5.9', 'GPT-5.10', 'o3'], 'GPT-5.10'],
  [['最新', 'GPT-5.6 Sol'], '最新'],
])('finds the newest of %j', (labels, newest) => {
  expect(newestOf(labels)).toBe(newest);
});

it.each([
  [[], "the site's newest model, at Pro"],
  [['-m', 'gpt-5.5-pro'], 'the model 5.5, at Pro'],
])('previews what %j will choose', (args, words) => {
  const { stdout, stderr } = sandbox().oracle(['-p', 'Why?', '-e', 'browser', '--dry-run', ...args]);
  expect(stdout + stderr).toContain(words);
});

it('refuses other models, a missing browser and bad cookies before there is a session', () => {
  const box = sandbox({ CHROME_PATH: process.execPath });
  const refusal = (args, env) => box.json(['-p', 'Why?', ...args], { env }).error.message;
  expect(refusal(['-m', 'claude-opus-5-6'])).toContain('only GPT and Gemini');
  expect(box.oracle(['-p', 'Why?', '-m', 'claude-x', '--dry-run']).stderr).toContain('only GPT and Gemini');
  expect(refusal([], { CHROME_PATH: 'gone' })).toContain('no browser at gone');
  expect(refusal(['--cookies', box.write('cookies', 'name=secret')])).toMatch(/cookies is not a JSON list(?!.*secret)/);
  expect(box.exists('.oracle/sessions')).toBe(false);
});

it('knows where Chrome lives on macOS and Windows', () => {
  expect(usualPlaces('darwin', { HOME: '/Users/a' })).toContain(
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  );
  expect(usualPlaces('win32', { PROGRAMFILES: 'C:\\P' })).toContain('C:\\P\\Google\\Chrome\\Application\\chrome.exe');
});

it('turns headings, marks, lists and tables back into Markdown', () => {
  const row = (tag, text) => el('tr', {}, el(tag, {}, text));
  const page = [
    el('h2', {}, 'Cause'),
    el('p', {}, el('b', {}, 'See '), el('a', { href: '/d' }, 'a*b'), el('button', {}, 'Copy')),
    el('ol', { start: '2' }, el('li', {}, 'First', el('ul', {}, el('li', {}, 'Inner')))),
    el('table', {}, row('th', 'A'), row('td', '1|2')),
  ];
  expect(toMarkdown(page)).toBe('## Cause\n\n**See** [a\\*b](/d)\n\n2. First\n   - Inner\n\n| A |\n| --- |\n| 1\\|2 |');
});

it.each([
  ['Thinking failed', false, true],
  ['思考失败', false, true],
  ['Message delivery timed out. Please try again.', false, true],
  ['Denken fehlgeschlagen', true, true],
  ['Thinking failed because the cache was cold.', false, false],
  ['It says "Thinking failed".', false, false],
  ['Something went wrong in `parse`.', false, false],
  ['A long start. '.repeat(40), true, false],
])("tells a page's error from an answer: %#", (text, hasFailed, isError) => {
  expect(isPageError(text, hasFailed)).toBe(isError);
});

it("puts the config's selectors over each layout's, and refuses one that it does not know", () => {
  for (const layout of LAYOUTS.chatgpt) {
    const { selectors } = siteWith('chatgpt', { selectors: { chatgpt: { send: '#go' } } }, layout);
    expect(selectors).toEqual({ ...layout.selectors, send: '#go' });
  }
  expect(() => siteWith('gemini', { selectors: { gemini: { sned: '#go' } } })).toThrow(/sned is no selector/);
});

it('reads cookies as an extension or Playwright saves them', () => {
  const cookies = [
    { name: '__Host-a', value: '1', domain: 'chat.test', expirationDate: 4e12, sameSite: 'no_restriction' },
    { name: 'b', value: '2' },
  ];
  for (const text of [`\ufeff${JSON.stringify(cookies)}`, JSON.stringify({ cookies })]) {
    expect(readCookies(sandbox().write('cookies.json', text), 'https://chat.test/app')).toMatchObject([
      { name: '__Host-a', path: '/', secure: true, expires: 4e9, sameSite: 'None' },
      { name: 'b', url: 'https://chat.test' },
    ]);
  }
});
