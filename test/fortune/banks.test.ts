import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { langOfText } from '../../src/platform/language';
import { editDistance, toSafeLine } from '../../src/platform/text';
import { bank } from '../support/sandbox';
import { ROOT } from '../support/tools';

const RULES = {
  en: {
    longest: 60,
    opening: (line) => /[a-z]+/.exec(line.toLowerCase())[0],
    short: 25,
    sky: /\b(moon|star|wind)(s|light|lit)?\b/i,
    banned: /\b(tea|coffee|cake|cookie|soup|bread|honey|wine|snack|eat|money|buy|sell|shop|price|coin|pay)s?\b/i,
  },
  zh: {
    longest: 24,
    opening: (line) => line.slice(0, 2),
    short: 9,
    sky: /[月星风]/,
    banned: /[茶酒糖饭汤饼吃钱买卖店]|咖啡/,
  },
};

describe.each(Object.entries(RULES))('the %s bank', (lang, { longest, short, sky, opening, banned }) => {
  const answers = bank(lang);

  it('is 500 unique clean lines and nothing else', () => {
    expect(new Set(answers).size).toBe(500);
    expect(readFileSync(`${ROOT}/skills/oracle/answers-${lang}.txt`, 'utf8')).toBe(
      `${answers.map(toSafeLine).join('\n')}\n`,
    );
    expect(answers.filter((line) => !line || line.startsWith('#') || langOfText(line) !== lang)).toEqual([]);
  });

  it('keeps lines short', () => expect(answers.filter((line) => [...line].length > longest)).toEqual([]));
  it('has no food, drink or commerce', () => expect(answers.filter((line) => banned.test(line))).toEqual([]));

  it('has at least 40 very short lines', () => {
    expect(answers.filter((line) => [...line].length <= short).length).toBeGreaterThanOrEqual(40);
  });

  it('goes easy on the moon, the stars and the wind', () => {
    expect(answers.filter((line) => sky.test(line)).length).toBeLessThanOrEqual(60);
  });

  it('uses ✨ as a closing accent, and no other emoji', () => {
    expect(answers.filter((line) => line.includes('✨')).length).toSatisfy((count) => count > 2 && count <= 25);
    expect(answers.filter((line) => /\p{Extended_Pictographic}/u.test(line.replace(/✨$/, '')))).toEqual([]);
  });

  it('opens at most a tenth of its lines the same way', () => {
    const openings = answers.map(opening);
    expect([...new Set(openings)].filter((word) => openings.filter((other) => other === word).length > 50)).toEqual([]);
  });

  it('has no two lines 80% alike', () => {
    const lower = answers.map((line) => line.toLowerCase());
    // An edit spoils at most three pairs of neighbours, so lines that share few pairs need no closer look.
    const pairs = new Map(
      lower.map((line) => [line, Array.from({ length: line.length - 1 }, (_, at) => line.slice(at, at + 2))]),
    );
    const alike = (a, b) => {
      const edits = Math.floor(0.2 * Math.max(a.length, b.length));
      return (
        pairs.get(a).filter((pair) => !b.includes(pair)).length <= 3 * edits &&
        Math.abs(a.length - b.length) <= edits &&
        editDistance(a, b) <= edits
      );
    };
    expect(lower.filter((line, index) => lower.slice(0, index).some((other) => alike(line, other)))).toEqual([]);
  });
});
