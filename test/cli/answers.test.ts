import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { bank, lines, sandbox } from '../support/sandbox';
import { SAVED_FORMS } from '../support/saved-forms';

const own = (box, ...args) => lines(box.oracle(['answers', 'list', ...args]).stdout);

it('adds, finds, deals and removes a line', () => {
  const box = sandbox();
  expect(box.json(['answers', 'add', 'Why not, Ke$ha?'])).toEqual({ schema: 1, added: 1, known: 0, skipped: 0 });
  expect(box.json(['answers', 'add', 'Why', 'not,', 'Ke$ha?'])).toMatchObject({ added: 0, known: 1 });
  box.oracle(['answers', 'add', '我的一句话']);
  expect(box.json(['answers', 'list', 'ke$HA']).answers).toEqual([
    { answer: 'Why not, Ke$ha?', lang: 'en', series: 'own' },
  ]);
  expect(own(box, '--all', '--lang', 'zh')).toEqual([...bank('zh'), '我的一句话']);
  expect(lines(box.oracle(['-n', '501', '--plain']).stdout)).toContain('Why not, Ke$ha?');
  expect(box.json(['answers', 'remove', 'Why not, Ke$ha?'])).toEqual({ schema: 1, removed: 1 });
  expect(own(box)).toEqual(['我的一句话']);
  expect(box.json(['answers', 'remove', bank('en')[0]]).error.code).toBe('not-found');
});

it.each(SAVED_FORMS)('reads, imports and edits files saved as %s', (_, save) => {
  const box = sandbox();
  const file = box.write(`${box.config}/answers-en.txt`, save('# mine\nCafé first\n#1 fan\n'));
  const before = readFileSync(file);
  box.oracle(['answers', 'import', box.write('more', save('Wrapped over\ntwo lines\n%\n第一行，\n第二行\n%\n'))]);
  expect(own(box)).toEqual(['第一行，第二行', 'Café first', '#1 fan', 'Wrapped over two lines']);
  expect(readFileSync(file).subarray(0, before.length)).toEqual(before);
  box.write(`${box.config}/config`, save('# mine\nlang = zh\n'));
  expect(box.json([]).lang).toBe('zh');
  box.oracle(['config', 'lang', 'en']);
  expect(box.oracle(['config', 'lang'])).toMatchObject({ stdout: 'en\n', stderr: '' });
});

it('imports a plain list from stdin, without styling, and counts what it skips', () => {
  const box = sandbox();
  const input = `\x1b[32mgreen\x1b[m\n_\bu_\bp\n\n100% sure\n${'long '.repeat(200)}\ngreen\n`;
  expect(box.json(['answers', 'import', '-'], { input })).toMatchObject({ schema: 1, added: 3, known: 1, skipped: 1 });
  expect(own(box)).toEqual(['green', 'up', '100% sure']);
});

it('refuses what it cannot read or hold, and changes nothing', () => {
  const box = sandbox();
  const failure = (...files) => box.json(['answers', 'import', ...files]).error.code;
  expect(failure(box.write('good', 'fine\n'), box.write('mixed', Buffer.from('e4bda0e5a5bd0ab0a1', 'hex')))).toBe(
    'encoding',
  );
  expect(failure('missing')).toBe('file');
  expect(failure(box.write('large', Buffer.alloc(2 ** 25 + 1)))).toBe('too-large');
  expect(own(box)).toEqual([]);
});

it('says which encoding it read, and takes --encoding and --format', () => {
  const box = sandbox();
  box.write('a.log', iconv.encode('明日は明日の風が吹く。\n', 'shift_jis'));
  const args = ['answers', 'import', 'a.log', '--dry-run', '--format', 'list'];
  expect(box.oracle(args).stderr).toMatch(/a\.log was read as shift_jis.*--encoding/);
  expect(box.json([...args, '--encoding', 'sjis'])).toMatchObject({
    samples: ['明日は明日の風が吹く。'],
    encodings: [{ file: 'a.log', encoding: 'shift_jis' }],
  });
  expect(box.json([...args, '--format', 'xml']).error.code).toBe('usage');
});

it('loses no line when several are added at once', async () => {
  const box = sandbox();
  const added = Array.from({ length: 10 }, (_, index) => `line ${index}`);
  await Promise.all(added.map((line) => box.startOracle(['answers', 'add', line])));
  expect(own(box).sort()).toEqual(added);
});

it('saves, shows and unsets a setting', () => {
  const box = sandbox();
  expect(box.json(['config', 'lang', 'ZH'])).toMatchObject({
    file: join(box.config, 'config'),
    settings: { lang: 'zh' },
  });
  expect(box.oracle(['config', 'lang', 'fr']).status).toBe(2);
  expect(box.oracle(['config']).stdout).toContain('lang = zh\n');
  expect(box.oracle(['config', 'lang', '--unset']).stdout).toBe('lang = auto\n');
});

it.each([
  ['lists/*.txt', ['one', 'two']],
  ['lists/?.txt', ['one', 'two']],
  ['*/[b-z].txt', ['two']],
  ['lists/[x].md', ['three']],
])('expands %s where the shell did not', (pattern, expected) => {
  const box = sandbox();
  for (const [name, line] of Object.entries({ 'a.txt': 'one', 'b.txt': 'two', '.c.txt': 'hidden', '[x].md': 'three' }))
    box.write(`lists/${name}`, line);
  box.oracle(['answers', 'import', pattern]);
  expect(own(box)).toEqual(expected);
});
