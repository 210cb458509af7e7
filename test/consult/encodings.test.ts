import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeSource, readSource } from '../../src/consult/bundle/read';
import { decodeNamed } from '../../src/consult/bundle/texts';
import { sandbox } from '../support/sandbox';
import { SAVED_FORMS } from '../support/saved-forms';
import { CLI } from '../support/tools';

const CODE = 'export function sum(first, second) {\n  return first + second;\n}\n'.repeat(200);

it.each([
  ['shift_jis', '// 合計を計算する\n'],
  ['windows-1251', '// Загружаем настройки из файла\n// Возвращает результат проверки\n'],
  ['gb18030', '// 计算两个数的和\n'],
  ['big5', '// 計算兩個數的和\n'],
  ['windows-1252', '// Le café est très bon, et il était déjà prêt.\n'],
])('sends code with a comment in %s, and names the encoding', (encoding, comment) => {
  const box = sandbox();
  box.write('a.js', iconv.encode(CODE + comment, encoding));
  const { stdout, stderr } = box.oracle(['-p', 'Why?', '-f', 'a.js', '--render']);
  expect(stdout.slice(-200)).toContain(comment.split('\n')[0]);
  expect(stderr).toContain(`a.js was read as ${encoding}.`);
});

it.each(SAVED_FORMS)('reads a file saved as %s with no warning', (_, save) => {
  const bytes = save('one é\n二 two\n');
  expect(decodeSource(bytes, 'a')).toEqual({ text: expect.stringMatching(/^\s*one é\s+二 two/), bytes: bytes.length });
});

it.each(['utf8', 'utf16le'])('reads a long file in %s', (encoding) => {
  const box = sandbox();
  const text = '二 two 😀\n'.repeat(20_000);
  box.write('a', Buffer.from(`\ufeff${text}`, encoding));
  expect(readSource('a', box.home, false, () => {})).toMatchObject({ text });
});

it('keeps the code of a file that mixes encodings, and warns', () => {
  const mixed = Buffer.concat([Buffer.from(`// 你好\n${CODE}`), Buffer.from('// caf\xe9\n', 'latin1')]);
  expect(decodeSource(mixed, 'a')).toMatchObject({
    text: expect.stringContaining(CODE),
    warning: expect.stringContaining('some characters are lost'),
  });
});

it.each(['0100000002', '89504e470d0a1a0a0000000d', 'ff010203fe0405'])('skips the binary %s', (digits) => {
  expect(decodeSource(Buffer.from(digits, 'hex'), 'a')).toEqual({ skippedBecause: 'it is binary' });
});

it('decodes a diff file by file, and names each encoding', () => {
  const parts = Object.entries({ utf8: '中文', shift_jis: '合計を計算する', latin1: 'Le café est très bon.' }).map(
    ([encoding, line]) => [`diff --git a/a b/a\n+${line}\n`, encoding],
  );
  const { text, warning } = decodeNamed('diff', Buffer.concat(parts.map((part) => iconv.encode(...part))));
  expect(text).toBe(parts.map(([part]) => part).join(''));
  expect(warning).toMatch(/shift_jis.*windows-1252/);
});

it('loads no decoding package for UTF-8', () => {
  const box = sandbox();
  const spy = box.write('spy.cjs', "process.on('exit', () => console.error(Object.keys(require.cache).join()))");
  box.write('a.txt', '二 two\n');
  const { stdout, stderr } = box.run(process.execPath, ['-r', spy, CLI, '-p', 'Why?', '-f', 'a.txt', '--render']);
  expect(stdout).toContain('二 two');
  expect(stderr).toContain('commander');
  expect(stderr).not.toMatch(/chardet|iconv/);
});
