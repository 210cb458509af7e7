// Sweeps over whole tables. They are too slow for the quick tier.
import { describe, expect, it } from 'vitest';
import { loadPhrasebook } from '../../src/akinator/game/typed/phrasebook';
import { DOMAINS, expectLegalGames, played, reading, SKILL, tableOf } from '../support/akinator';

it('makes only legal moves, whatever the answers', () => expectLegalGames({ numRuns: 10 }));

describe.each(DOMAINS)('with the %s table', (domain) => {
  const table = tableOf(domain);
  const real = { table, book: loadPhrasebook(SKILL, domain, table) };
  const ids = table.questions.map(({ id }) => id);

  it('tells every two entries apart by at least three questions', () => {
    const { entries } = table;
    const alike = entries.flatMap((a, index) =>
      entries.slice(0, index).flatMap((b) => {
        let differences = 0;
        for (let at = 0; at < a.cells.length && differences < 3; at++)
          differences += (a.cells[at] - 2) * (b.cells[at] - 2) < 0;
        return differences < 3 ? [`${a.name.en} ~ ${b.name.en}: ${differences}`] : [];
      }),
    );
    expect(alike.join('\n')).toBe('');
  });

  it('recovers from a wrong first answer', () => {
    const known = table.entries.filter(({ popularity }) => popularity >= 3);
    const sample = known.filter((_, position) => position % Math.ceil(known.length / 12) === 0);
    const lie =
      ({ cells }) =>
      (question, { turns }) =>
        cells[question] > 2 !== (turns.length === 0) ? 4 : 0;
    const wins = sample.filter((entry) => played(table, '25', lie(entry), entry.name.en).ending === 'guessed');
    expect(wins.length / sample.length).toBeGreaterThan(0.75);
  });

  it.each(['en', 'zh'])('reads each question as itself in %s', (lang) => {
    expect(table.questions.map(({ text }) => reading(real, text[lang]))).toEqual(ids);
  });
});
