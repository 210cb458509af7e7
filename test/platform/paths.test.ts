import { expect, it } from 'vitest';
import { pathBelow, pathKey, slashed } from '../../src/platform/paths';

it.each([
  ['win32', 'C:\\repo\\src', 'D:\\repo\\src\\a.ts', undefined],
  ['win32', 'C:\\', 'c:/Repo/A.ts', 'Repo/A.ts'],
  ['win32', 'c:/REPO/', 'C:\\repo', ''],
  ['win32', 'C:\\repo', 'C:\\repository', undefined],
  ['win32', 'C:\\repo', 'C:\\repo\\..\\a', undefined],
  ['win32', 'C:\\repo', '\\\\?\\C:\\repo\\a', 'a'],
  ['win32', '\\\\host\\share', '//HOST/share/a/b', 'a/b'],
  ['win32', '\\\\host\\share', '\\\\?\\UNC\\host\\share\\a', 'a'],
  ['win32', '\\\\host\\share', '\\\\host\\other\\a', undefined],
  ['win32', 'C:\\caf\u00e9', 'C:\\cafe\u0301\\a', undefined],
  ['darwin', '/CAF\u00c9', '/cafe\u0301/A', 'A'],
  ['darwin', '/ΟΔΟΣ', '/οδοσ/a', 'a'],
  ['linux', '/Repo', '/repo/a', undefined],
  ['linux', '/', '/a\\b', 'a\\b'],
  ['linux', '/a', '/a/..b', '..b'],
  ['linux', '/a/b', '/a', undefined],
])('on %s, from %s down to %s is %s', (platform, folder, path, below) => {
  expect(pathBelow(folder, path, platform)).toBe(below);
  expect(pathKey(folder, platform) === pathKey(path, platform)).toBe(below === '');
});

it('names another drive in full', () => {
  expect(slashed('C:\\repo', 'D:\\other\\a.ts', 'win32')).toBe('D:/other/a.ts');
});
