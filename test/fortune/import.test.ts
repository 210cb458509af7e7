import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { afterAll, expect, it } from 'vitest';
import { isAnswer, isTooLong } from '../../src/fortune/banks';
import { readCollection } from '../../src/fortune/import';
import { OracleError } from '../../src/platform/errors';
import { toSafeLine } from '../../src/platform/text';
import { SAVED_FORMS } from '../support/saved-forms';

const root = mkdtempSync(join(tmpdir(), 'import-'));
afterAll(() => rmSync(root, { recursive: true }));

function write(name, content) {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}
const read = (content, name = 'list', options = {}) => readCollection([write(name, content)], options);
const counts = ({ skipped }) => Object.fromEntries(skipped.map(({ code, count }) => [code, count]));
const failure = (pattern, code) => expect.objectContaining({ code, message: expect.stringMatching(pattern) });
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const hex = (digits) => Buffer.from(digits, 'hex');
const wide = (text) => Buffer.from(text, 'utf16le');
const TWO = ['Go on, try it.', 'Rest a while.'];

it.each([
  ['list', '# mine\nGo on, try it.\n\nRest a while.\n'],
  ['fortune', '%% a comment\nGo on,\ntry it.\n%\nRest a ____\b\b\b\b\x1b[1mwhile\x1b[m.\n%\n'],
  ['strings', JSON.stringify(TWO)],
  ['objects', JSON.stringify(TWO.map((hitokoto, id) => ({ id, from: 'A long title', hitokoto })))],
  ['wrapped', JSON.stringify({ message: 'all good', data: { quotes: TWO.map((quote) => ({ quote })) } })],
  ['fenced', `\`\`\`json\n${JSON.stringify(TWO)}\n\`\`\`\n`],
  ['json-lines', TWO.map((text) => JSON.stringify({ text })).join('\n')],
  ['titled', 'My list;;\n;;\nid;quote;source\n1;Go on, try it.;Ann Lee\n2;"Rest a\nwhile.";Bo\n'],
  ['declared', 'sep=|\nAnn|Go on, try it.\nBo|Rest a while.\n'],
  ['bare.csv', '1,"Go on, try it.",Ann Lee\n2,Rest a while.,Bo\n'],
  ['one-column.csv', 'text\n"Go on, try it."\nRest a while.\n'],
  ['tabs', '1\tGo on, try it.\n2\tRest a while.\n'],
  ['numbered', '1. Go on, try it.\n2) Rest a while.\n'],
  ['bullets.md', '# Mine\n## Mornings\n- Go on, try it.\n## Evenings\n* Rest a while.\n'],
  ['edited.json', '// mine\n[\n"Go on, try it.",\n"Rest a while.",\n]\n'],
])('reads %s however it was saved', (name, text) => {
  for (const [form, save] of SAVED_FORMS) expect(read(save(text), name).lines, form).toEqual(TWO);
});

it.each([[['Yes, go.', 'No, wait.']], [['[sighs] Yes.', '{name} wins']], [['好,去吧', '不,再等等']]])(
  'takes %j for a plain list',
  (lines) => expect(read(lines.join('\n')).lines).toEqual(lines),
);

it.each([
  ['1、早安，世界。\n2.晚安。\n（3）走吧。', ['早安，世界。', '晚安。', '走吧。']],
  ['> Go on,\n> try it.\n>\n> — Ann Lee\n\n> Rest a\nwhile.\n', ['Go on, try it. — Ann Lee', 'Rest a while.']],
  ['> Go on,\r\n> try it.\r\n>\r\n> Rest a\r\n> while.\r\n', TWO],
  ['1. Go.\n— Ann Lee\n\n2. Rest.\n  -- Bo', ['Go. — Ann Lee', 'Rest. -- Bo']],
  ['> Go.\n> — Ann\n\n> Rest.\n> - Bo', ['Go. — Ann', 'Rest. - Bo']],
  ['走吧。\n——《小记》\n歇歇。', ['走吧。 ——《小记》', '歇歇。']],
  ['"Say ""yes"" today."\n"Quoted, as it is."', ['Say "yes" today.', '"Quoted, as it is."']],
  ['12:00:01 <ann> hi\n12:00:02 <bo> go\n%\n', ['12:00:01 <ann> hi 12:00:02 <bo> go']],
])('finds the sayings in %j', (text, lines) => expect(read(text).lines).toEqual(lines));

it.each([
  [['1. Is a good place to start.', 'Go.', 'Rest.']],
  [['3.14 is enough.', '2.5 will do.']],
  [['— Go on', '— Rest']],
  [['Go.', '-- Why not? Try.']],
])('leaves the marks in %j', (lines) => expect(read(lines.join('\n')).lines).toEqual(lines));

const SIGNED = ['Go on, try it. — Ann Lee', 'Rest a while.'];
const BOTH = ['走吧，别怕。', 'Go on and try.'];

it.each([
  ['a.csv', 'Author,Quote\nAnn Lee,"Go on, try it."\n,Rest a while.\nBo,\n', SIGNED],
  ['a.csv', 'quote,author\nGo on, try it.,Ann Lee\nRest a while.,\n', SIGNED],
  ['a.csv', '句子,作者\n走吧。,小安\n', ['走吧。 ——小安']],
  ['a.json', '[{"text":"Go on, try it.","author":"Ann Lee"},{"text":"Rest a while.","author":null}]', SIGNED],
  ['a.json', '[{"quote":"Go on, try it.","author":{"name":"Ann Lee"}},"Rest a while."]', SIGNED],
  ['a.json', '[{"q":"Go on, try it.","a":"Ann Lee","h":""},{"q":"Rest a while.","a":"Why?"}]', SIGNED],
  ['a.csv', '中文,English\n走吧，别怕。,Go on and try.\n', BOTH],
  ['a.txt', 'id\ttext_zh\ttext_en\n1\t走吧，别怕。\tGo on and try.\n', BOTH],
  ['a.csv', 'text,text\n走吧，别怕。,Go on and try.\n', BOTH],
  ['a.json', '[{"zh":"走吧，别怕。","en":"Go on and try."}]', BOTH],
  ['a.txt', 'Go.\n- Be kind\nRest.\nLook up.', ['Go.', '- Be kind', 'Rest.', 'Look up.']],
  ['a.txt', 'Go.\n- Ann\nRest.\n- Bo', ['Go. - Ann', 'Rest. - Bo']],
  ['a.md', '> Go on, try it.\n> Rest a while.\n', TWO],
])('keeps each saying of %s %j whole', (name, text, lines) => {
  for (const [form, save] of SAVED_FORMS) expect(read(save(text), name).lines, form).toEqual(lines);
});

it('names a column that it leaves out, and a row that it cannot part', () => {
  expect(read('id,text,Meaning\n1,Go.,走吧\n', 'a.csv').skipped).toMatchObject([
    { code: 'column', reason: expect.stringMatching(/"Meaning".*"author"/) },
  ]);
  expect(counts(read('en,zh\nGo on, try.,走吧\nRest.,歇歇\n', 'a.csv'))).toEqual({ spilled: 1 });
});

it('stops at too many lines, before it looks at them', () => {
  expect(() => read('a\n'.repeat(2_000_001))).toThrow(failure(/2000000 lines.*100000/, 'too-large'));
});

it('skips and counts a heading in any words, but not a short first saying', () => {
  const table = (first) => read(`Who,${first}\nAnn,Go on and try.\nBo,Rest a while.\nCy,Look up now.\n`, 'a.csv');
  expect(table('What they said').lines).toEqual(['Go on and try.', 'Rest a while.', 'Look up now.']);
  expect(counts(table('What they said'))).toEqual({ heading: 1, column: 1 });
  expect(table('Go.').lines).toHaveLength(4);
});

it('reads a text whose .u8 is only an empty mark', () => {
  write('marked/sayings.u8', '');
  expect(readCollection([dirname(write('marked/sayings', 'Yes.\n%\nNo.\n'))], {}).lines).toEqual(['Yes.', 'No.']);
});

it('keeps the breaks of verse, and counts what it skips', () => {
  const entries = [
    '《春晓》\n作者：孟浩然\n春眠不觉晓，处处闻啼鸟。\n夜来风雨声，花落知多少。',
    'The kettle sings,\nThe day begins.\n\t-- Ann',
    '+---+---+\n| a | b |\n+---+---+',
    ' /\\_/\\\n( o.o )\n > ^ <',
    'long '.repeat(200),
  ];
  const collection = read(entries.join('\n%\n'));
  expect(collection.lines).toEqual([
    '《春晓》 / 作者：孟浩然 / 春眠不觉晓，处处闻啼鸟。 / 夜来风雨声，花落知多少。',
    'The kettle sings, / The day begins. -- Ann',
  ]);
  expect(counts(collection)).toEqual({ art: 2, 'too-long': 1 });
});

it('reads a folder as fortune does', () => {
  const index = hex('000000020000000200000009000000010000000c40000000');
  const text = write('folder/secret', '@@note\nLrf.\n@\nAb.\n');
  const paths = [text, write('folder/secret.dat', index)];
  write('folder/page.html', '<p>Hello there</p>');
  const off = dirname(write('folder/off/rude', 'Rude.'));
  const collection = readCollection([dirname(text)], {});
  expect([collection.lines, counts(collection)]).toEqual([['Yes.', 'No.'], { offensive: 1, 'not-sayings': 1 }]);
  expect(readCollection([...paths, off], {}).lines).toEqual(['Yes.', 'No.', 'Rude.']);
});

it.each([
  ['gb18030', '走吧，别怕。'],
  ['big5', '慢慢來，一切都會好的。'],
  ['shift_jis', 'おはようございます。\n明日は明日の風が吹く。'],
  ['windows-1251', 'Сегодня хороший день, чтобы начать.\nНе бойся сделать первый шаг.\nПозвони старому другу.'],
  ['windows-1252', 'Don’t rush – déjà vu'],
  ['windows-1252', `${'Un café, merci.\n'.repeat(3000)}C’est bon.`],
])('reads %s, and names it', (encoding, text) => {
  expect(read(iconv.encode(text, encoding))).toMatchObject({ lines: text.split('\n'), encodings: [{ encoding }] });
});

it.each([
  ['macintosh', Buffer.from('Sch\x9an, nur zu.', 'latin1'), 'Schön, nur zu.'],
  ['x-mac-cyrillic', hex('84e0'), 'Да'],
  ['euc-jp', hex('a4aaa4cfa4e8a4a6'), 'おはよう'],
  ['ms932', hex('82a882cd82e682a4'), 'おはよう'],
  ['GBK', hex('b0a1'), '啊'],
  ['cp936', hex('b0a1'), '啊'],
  ['cp950', hex('a741a66e'), '你好'],
  ['latin-1', hex('446f6e9274'), 'Don’t'],
  ['utf16', wide('你好'), '你好'],
  ['utf16be', wide('你好').swap16(), '你好'],
  ['iso-2022-jp', 'Yes', 'Yes'],
  ['gbk', '已是 UTF-8', '已是 UTF-8'],
])('takes --encoding %s', (encoding, content, line) => {
  expect(read(content, 'list', { encoding }).lines).toEqual([line]);
});

it('refuses an --encoding that is wrong or unknown', () => {
  const content = bytes('fine\n', hex('b0a1'));
  expect(() => read(content, 'list', { encoding: 'utf-8' })).toThrow(failure(/line 2/, 'encoding'));
  expect(() => read(content, 'list', { encoding: 'nope' })).toThrow(failure(/nope/, 'usage'));
});

it.each([
  ['GBK after UTF-8', bytes('你好\n', iconv.encode('走吧，别怕。\n', 'gbk'))],
  ['UTF-8 after Windows-1252', bytes(iconv.encode('Un café, merci.\n'.repeat(30), 'latin1'), 'Déjà vu\n')],
  ['UTF-16 after UTF-8', bytes('早安\n', wide('马上就好\r\nGo\r\n'))],
  ['marked UTF-16 after UTF-8', bytes('Yes\n', wide('\ufeffGo\r\n'))],
  ['UTF-16 within a line', bytes('one\nunfinished.', wide('Go\r\n'))],
  ['UTF-8 after UTF-16', bytes(wide('\ufeffGo\r\n'), '早安\n')],
  ['an even length of UTF-8 after UTF-16', bytes(wide('\ufeffGo\r\n'), 'Yes\n')],
])('stops at %s', (_, content) => {
  expect(() => read(content)).toThrow(failure(/mixes encodings.*line \d/, 'encoding'));
});

it.each(['page.HTML', 'main.py', 'server.log', 'app.ini'])('refuses %s, unless a format is named', (name) => {
  expect(() => read('Yes.\n', name)).toThrow(failure(/ending.*--format/, 'not-sayings'));
  expect(read('Yes.\n', name, { format: 'list' }).lines).toEqual(['Yes.']);
});

it.each([
  ['csv', '1,"Go on, try it.",Ann\n2,Rest a while.,Bo\n', TWO],
  ['json', '"Go on, try it."\n"Rest a while."\n', TWO],
  ['fortune', 'Go on,\ntry it.\n', ['Go on, try it.']],
  ['list', '["Yes"]\n%\n', ['["Yes"]', '%']],
])('lets --format %s overrule the signs', (format, text, lines) => {
  expect(read(text, 'list', { format }).lines).toEqual(lines);
});

it.each([
  [hex('89504e470d0a1a0a0000000d494844520000000100000001'), /not a text file/],
  ['{"name": "app", "files": ["dist"]}', /no sayings/],
  ['{"text": "a"}\n{"text": \n', /broken JSON at line 2/],
  ['[\n"Go on.",\nRest\n]', /broken JSON at line 3/],
  ['{"exports": [{"import": "./a.mjs"}, "./a.js"]}', /no sayings/],
  ['id,size\n1,20\n2,30\n', /column/],
  ['id,text\n1,Yes\n2,"No\n', /line 3 opens a quote/],
  ['id,text\n1,"Yes\n2,"No"\n3,Maybe\n', /line 2 opens a quote/],
])('refuses %j', (content, cause) => expect(() => read(content)).toThrow(failure(cause, 'not-sayings')));

it('refuses the missing and the empty', () => {
  expect(() => readCollection([join(root, 'missing')], {})).toThrow(failure(/missing/, 'file'));
  expect(() => read('\n# nothing\n')).toThrow(failure(/no sayings/, 'empty'));
});

it('gives safe lines or a foreseen error for any input', () => {
  const pieces = fc.constantFrom(...'%\n\n\r",;[]{}# \b\x1b\0\u202ea好', 'text', 'two words');
  const contents = fc.oneof(fc.uint8Array(), fc.string({ unit: pieces, maxLength: 40 }));
  const holds = (content) => {
    try {
      return read(content).lines.every((line) => line === toSafeLine(line) && isAnswer(line) && !isTooLong(line));
    } catch (error) {
      return error instanceof OracleError;
    }
  };
  fc.assert(fc.property(contents, holds), { seed: 1, numRuns: 300 });
});

it('gets back the sayings that a spreadsheet quoted', () => {
  const saying = fc.string({ unit: fc.constantFrom(...'ab ,;"好') }).map((text) => toSafeLine(`Go ${text}`));
  const holds = (lines, separator) => {
    const rows = lines.map((line, id) => `${id}${separator}"${line.replaceAll('"', '""')}"`);
    expect(read([`id${separator}text`, ...rows].join('\r\n'), 'saved.csv').lines).toEqual(lines);
  };
  fc.assert(fc.property(fc.array(saying, { minLength: 1 }), fc.constantFrom(...',;\t'), holds), { seed: 1 });
});
