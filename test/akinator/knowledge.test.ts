import { describe, expect, it } from 'vitest';
import { langOfText } from '../../src/platform/language';
import { tableOf } from '../support/akinator';
import { recorded } from '../support/release';

describe.each(['character', 'animal', 'object'])('the %s table', (domain) => {
  const table = () => tableOf(domain);

  it('is large, with names and questions in both languages', () => {
    const { entries, questions } = table();
    expect(entries.length).toBeGreaterThanOrEqual(domain === 'animal' ? 480 : 950);
    const texts = [...entries.map(({ name }) => name), ...questions.map(({ text }) => text)];
    expect(texts.filter(({ en, zh }) => langOfText(en) !== 'en' || langOfText(zh) !== 'zh')).toEqual([]);
  });

  it('keeps the question IDs and the names that learned entries of 0.1.0 use', () => {
    const { entries, questions } = table();
    const released = recorded('akinator-ids')[domain];
    expect(questions.map(({ id }) => id)).toEqual(expect.arrayContaining(released.questions.split(' ')));
    expect(entries.map(({ name }) => name.en)).toEqual(expect.arrayContaining(released.entries.split('|')));
  });

  it('gives no name to two entries', () => {
    const names = table().entries.flatMap(({ name, aliases }) => [
      ...new Set([name.en, name.zh, ...aliases].map((each) => each.toLowerCase())),
    ]);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });

  it('has a yes for every question', () => {
    const { entries, questions } = table();
    expect(
      questions.filter((_, position) => entries.every(({ cells }) => cells[position] < 3)).map(({ id }) => id),
    ).toEqual([]);
  });
});

it.each([
  ['spider', 'insect'],
  ['scorpion', 'eggs'],
  ['rabbit', 'rodent'],
  ['hyena', 'canine'],
])('answers no for a %s to "%s", though many people would say yes', (animal, trait) => {
  const { entries, questions } = tableOf('animal');
  const { cells } = entries.find(({ name }) => name.en === animal);
  expect(cells[questions.findIndex(({ id }) => id === trait)]).toBeLessThan(2);
});
