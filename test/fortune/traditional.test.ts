import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { bank } from '../support/sandbox';
import { ROOT } from '../support/tools';

const rows = (lang) => [...bank(lang, 'answers'), ...bank(lang, 'cheers')];
const committed = `${rows('zh-hant').join('\n')}\n`;

it('is what `npm run traditional` writes', () => {
  expect(committed).toBe(execFileSync(process.execPath, [`${ROOT}/scripts/traditional.mjs`], { encoding: 'utf8' }));
});

it('has 800 unique rows, each its simplified row character for character', () => {
  const shapeOf = (line) => line.replace(/\p{Script=Han}/gu, '字');
  expect(new Set(rows('zh-hant')).size).toBe(800);
  expect(rows('zh-hant').map(shapeOf)).toEqual(rows('zh').map(shapeOf));
  expect(committed).not.toMatch(/[这个们说来还没干后发云]/);
});

it.each([
  ['划', '划了一槳'],
  ['签', '你這籤'],
  ['冲', '沖不走'],
  ['系', '你繫好'],
  ['发', '頭髮', '發芽'],
  ['里', '千里', '心裡'],
])('tells apart the senses of %s', (_, ...phrases) => {
  for (const phrase of phrases) expect(committed).toContain(phrase);
});

it('has no 幹 as a verb, which is a swear word in Taiwan', () => {
  expect(committed).not.toMatch(/(?<![能樹])幹/);
});

it('has no northern dialect or mainland word', () => {
  expect(rows('zh').filter((line) => /[啥咋甭瞅咱]|没准|胡同|靠谱|溜达|视频|自行车|快递|幼儿园/.test(line))).toEqual(
    [],
  );
});
