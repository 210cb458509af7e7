import { existsSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readCollection } from '../../src/fortune/import';
import { sandbox } from '../support/sandbox';

it('reads a text once, whatever links lead to it', () => {
  const box = sandbox();
  const text = box.write('folder/secret', '@@note\nLrf.\n@\nAb.\n');
  const index = box.write('folder/secret.dat', Buffer.from('000000020000000200000009000000010000000c40000000', 'hex'));
  symlinkSync(text, `${text}.u8`);
  symlinkSync(box.path('folder'), box.path('folder/loop'));
  expect(readCollection([box.path('folder')], {})).toMatchObject({ lines: ['Yes.', 'No.'], skipped: [] });
  expect(readCollection([text, `${text}.u8`, index], {}).lines).toEqual(['Yes.', 'No.']);
});

it('refuses an endless file', () => {
  const { error } = sandbox().json(['answers', 'import', '/dev/zero']);
  expect(error).toMatchObject({ code: 'too-large', message: expect.stringContaining('32 MB') });
});

it.each(['a line of words\n', '一行字\n', ' ', '\b', '"', 'a,', '|', '\x1b[1'])('copes with 80,000 of %j', (unit) => {
  const box = sandbox();
  for (const tail of ['\n%\nYes.', '\nYes.']) {
    expect(readCollection([box.write('list', `a${unit.repeat(80_000)}${tail}`)], {}).lines).toContain('Yes.');
  }
});

// The data is no program, so it is not looked for on PATH.
const hasDebian = existsSync('/usr/share/games/fortunes/tang300');
describe.skipIf(!hasDebian)(`Debian's fortunes${hasDebian ? '' : ' (needs fortunes-zh)'}`, () => {
  it('are read with no leftovers of their format', () => {
    const { lines, skipped } = readCollection(['/usr/share/games/fortunes'], {});
    expect(lines.length).toBeGreaterThan(4000);
    expect(lines.filter((line) => /^%$|\^\[\[\d+m|[│┌├\ufffd]/.test(line))).toEqual([]);
    expect(skipped.map(({ code }) => code)).not.toContain('not-sayings');
  });
});
