import { join } from 'node:path';
import { expect, it } from 'vitest';
import { greet } from '../../src/fortune/greeting';
import { bank, sandbox } from '../support/sandbox';
import { ROOT } from '../support/tools';

function committer() {
  const box = sandbox();
  const places = { banks: join(ROOT, 'skills/oracle'), config: box.config, cache: box.cache };
  const cheer = (key = 'commit,,,,,,en') => greet(places, key, false, false).slice(3, -1);
  return { box, cheer };
}

it.each([
  ['commit,,,,zh_CN,,en', 'en'],
  ['commit,,,,en_US,,zh', 'zh'],
  ['commit,,,,zh_TW.UTF-8,,zh', 'zh-hant'],
])('cheers %s from the bank of cheers', (key, name) => {
  expect(bank(name, 'cheers')).toContain(committer().cheer(key));
});

it("deals the chosen series of cheers and the user's own lines, each once, and takes no answer's card", () => {
  const { box, cheer } = committer();
  box.oracle(['answers', 'add', 'Mine']);
  box.write('sayings.txt', 'From a pack\n');
  box.oracle(['answers', 'import', 'sayings.txt']);
  box.oracle(['config', 'series', 'wonder,own']);
  const expected = [...bank('en', 'cheers').slice(120, 180), 'Mine', 'From a pack'];
  expect(expected.map(() => cheer()).sort()).toEqual(expected.toSorted());
  expect(box.exists(join(box.cache, 'hand-en'))).toBe(false);
});

it('hides the last cheer, in both scripts', () => {
  const { box, cheer } = committer();
  box.oracle(['config', 'series', 'play']);
  const shown = cheer('commit,,,,zh_TW,,zh');
  expect(box.json(['answers', 'hide', '--last']).answer).toBe(shown);
  const simplified = bank('zh', 'cheers')[bank('zh-hant', 'cheers').indexOf(shown)];
  expect(box.json(['answers', 'hidden']).answers).toEqual([{ answer: simplified }]);
  expect(Array.from({ length: 60 }, () => cheer('commit,,,,,,zh'))).not.toContain(simplified);
});
