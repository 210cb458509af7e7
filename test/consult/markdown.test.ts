import fc from 'fast-check';
import { expect, it } from 'vitest';
import { renderMarkdown } from '../../src/cli/consult/markdown';

const render = async (text, look = {}) =>
  (await renderMarkdown(text, { columns: 30, hasColour: false, ...look })).join('\n');

it.each([
  ['Title\n===\n**a** *b* `c`', '# Title\n\n**a** *b* `c`'],
  ['- a\n  - b\n- [x] c', '• a\n  • b\n• [x] c'],
  ['- [ ] a\n\n- [x] b', '• [ ] a\n\n• [x] b'],
  ['9. one two three four five six seven\n10. b', '9. one two three four five\n   six seven\n10. b'],
  ['> a\n>\n> b', '│ a\n│\n│ b'],
  ['[a](b.md) <http://c.test>', 'a (b.md) http://c.test'],
  ['&lt;a&gt; &#20013; \\* `&lt;`', '<a> 中 * `&lt;`'],
  ['|名字|n|\n|-|-:|\n|a|10|\n|中文字|2|', '名字   │  n\n───────┼───\na      │ 10\n中文字 │  2'],
  [`|a|b|\n|-|-|\n|${'x'.repeat(27)}|1|\n|y|2|`, `a: ${'x'.repeat(27)}\nb: 1\n\na: y\nb: 2`],
  [`${'字'.repeat(15)}。好`, `${'字'.repeat(14)}\n字。好`],
])('renders %j', async (text, shown) => {
  expect(await render(text)).toBe(shown);
});

it.each(['Vec<T> in __init__.py', '3~5天，7~9天', '<div>\nx\n</div>', '[1]: b.md', '|a|\n|-|\n|`x || y`|'])(
  'leaves %j as written',
  async (text) => {
    expect(await render(text, { hasColour: true })).toBe(text);
  },
);

it('leaves code whole', async () => {
  const code = `\`\`\`js\n\tif (a && b) ${'**c** '.repeat(9)}\n\`\`\``;
  expect(await render(code)).toBe(code);
});

it('puts styles in place of marks, line by line', async () => {
  expect(await render('**a\n*b*** `c`', { hasColour: true })).toBe(
    '\x1b[1ma\x1b[0m\n\x1b[1;3mb\x1b[0m \x1b[36mc\x1b[0m',
  );
});

const MARKS = [
  '\n',
  '\n\n',
  ' ',
  '# ',
  '- ',
  '> ',
  '**',
  '*',
  '`',
  '\n```\n',
  '|',
  '\n|-|-|\n',
  '[',
  '](',
  ')',
  '<',
  '>',
];
const CONTROLS = ['\x1b[5m', '\x07', '\r', '\b', '\x9b', '\u202e', '&#27;[5m', '&#x9b;', '&#13;', '&#x202e;', '%1b'];
const textsOf = (pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' });
const SEEDED = { seed: 25, numRuns: 500 };

it('lets no control code through, by an entity or a link either', async () => {
  const links = CONTROLS.flatMap((code) => [`[a](b${code} "${code}")`, `<http://a.test/${code}>`]);
  const property = fc.asyncProperty(
    textsOf([...MARKS, ...CONTROLS, ...links]),
    fc.boolean(),
    async (pieces, hasColour) => {
      const shown = await render(pieces.join(''), { hasColour });
      // biome-ignore lint/suspicious/noControlCharactersInRegex: the renderer's own styles
      const text = hasColour ? shown.replace(/\x1b\[(?:(?:[0-49]|3[56]);?)+m/g, '') : shown;
      expect(text.replace(/[\n\t]/g, '')).not.toMatch(/[\p{Cc}\u202e]/u);
    },
  );
  await fc.assert(property, SEEDED);
});

it('loses no word', async () => {
  const property = fc.asyncProperty(textsOf([...MARKS, ...Array(8).fill('word')]), async (pieces) => {
    const text = pieces.map((piece, at) => (piece === 'word' ? `w${at}w` : piece)).join('');
    const shown = await render(text, { hasColour: true });
    expect((text.match(/w\d+w/g) ?? []).filter((word) => !shown.includes(word))).toEqual([]);
  });
  await fc.assert(property, SEEDED);
});

it('finds bold text that ends in Chinese punctuation', async () => {
  expect(await render('**注意：**这', { hasColour: true })).toBe('\x1b[1m注意：\x1b[0m这');
});

it('tells the lines that a diff removes from those that it adds', async () => {
  const shown = await render('```diff\n-old\n+new\n```', { hasColour: true });
  expect(shown).toContain('\x1b[31m-old');
  expect(shown).toContain('\x1b[32m+new');
});
