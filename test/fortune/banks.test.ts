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

const SIZES = { answers: 500, cheers: 300 };
const BANKS = Object.keys(SIZES).flatMap((kind) => Object.keys(RULES).map((lang) => [lang, kind]));

describe.each(BANKS)('the %s %s', (lang, kind) => {
  const { longest, short, sky, opening, banned } = RULES[lang];
  const answers = bank(lang, kind);
  const size = SIZES[kind];

  it(`are ${size} unique clean lines and nothing else`, () => {
    expect(new Set(answers).size).toBe(size);
    expect(readFileSync(`${ROOT}/skills/oracle/${kind}-${lang}.txt`, 'utf8')).toBe(
      `${answers.map(toSafeLine).join('\n')}\n`,
    );
    expect(answers.filter((line) => !line || line.startsWith('#') || langOfText(line) !== lang)).toEqual([]);
  });

  it('keep lines short', () => expect(answers.filter((line) => [...line].length > longest)).toEqual([]));
  it('have no food, drink or commerce', () => expect(answers.filter((line) => banned.test(line))).toEqual([]));

  it('are very short in at least 8 of 100 lines', () => {
    expect(answers.filter((line) => [...line].length <= short).length).toBeGreaterThanOrEqual(0.08 * size);
  });

  it('go easy on the moon, the stars and the wind', () => {
    expect(answers.filter((line) => sky.test(line)).length).toBeLessThanOrEqual(0.12 * size);
  });

  it('use ✨ as a closing accent, and no other emoji', () => {
    expect(answers.filter((line) => line.includes('✨')).length).toSatisfy((count) => count > 2 && count <= size / 20);
    expect(answers.filter((line) => /\p{Extended_Pictographic}/u.test(line.replace(/✨$/, '')))).toEqual([]);
  });

  it('open at most a tenth of their lines the same way', () => {
    const openings = answers.map(opening);
    expect(
      [...new Set(openings)].filter((word) => openings.filter((other) => other === word).length > size / 10),
    ).toEqual([]);
  });
});

describe.each(Object.keys(RULES))('in %s', (lang) => {
  it('at most a fifth of the cheers speak of code, and none of a tool', () => {
    const cheers = bank(lang, 'cheers');
    const ofCode = /\b(branch|history|bug|commit|code|log|diff|merge)/i;
    expect(cheers.filter((line) => ofCode.test(line) || /分支|历史|提交|代码/.test(line)).length).toBeLessThanOrEqual(
      60,
    );
    expect(cheers.filter((line) => /\b(git|github|python|javascript|vim)\b/i.test(line))).toEqual([]);
  });

  it('no two lines are 80% alike', () => {
    const lower = [...bank(lang), ...bank(lang, 'cheers')].map((line) => line.toLowerCase());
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

it('at most 280 English answers are two sentences', () => {
  expect(bank('en').filter((line) => /[.?!]"? [A-Z"]/.test(line)).length).toBeLessThanOrEqual(280);
});
