import { describe, expect, it } from 'vitest';
import { findEntries } from '../../src/akinator/game/matching';
import { withoutPersonal } from '../../src/akinator/game/personal';
import { WORDS } from '../../src/cli/akinator/words';
import { bundledList, played, tableOf } from '../support/akinator';

const table = tableOf('character');
const personal = table.questions.findIndex(({ id }) => id === 'personal');
const circle = table.entries.filter(({ cells }) => cells[personal] === 4);

describe.each([/^(usa|male|darkhair)$/, /^(china|asia|male|glasses|fact-.*born-in-the-1960s)$/])('with %s', (own) => {
  it.each(['my mum', 'my brother', 'my friend', 'myself', 'my dog'])('asks early, and guesses %s', (secret) => {
    const { cells } = circle.find(({ name }) => name.en === secret);
    // A player knows their own mum, so they answer plainly where the table cannot.
    const isOpen = (question) => cells[question] === 2 || table.questions[question].isFact;
    const answer = (question) =>
      cells[question] > 2 || (isOpen(question) && own.test(table.questions[question].id)) ? 4 : 0;
    const { ending, turns } = played(table, '20', answer, secret);
    expect([turns[0].question, ending]).toEqual([personal, 'guessed']);
  });
});

it.each([
  ['character', 'my mum', 'my mum'],
  ['character', 'mom', 'my mum'],
  ['character', 'My mother', 'my mum'],
  ['character', '我妈', 'my mum'],
  ['character', 'me', 'myself'],
  ['animal', 'my dog', 'dog'],
  ['animal', '我家的猫', 'cat'],
])('takes the %s "%s" for %s', (domain, typed, name) => {
  const { positions, isExact } = findEntries(tableOf(domain), typed);
  expect([isExact, ...positions.map((at) => tableOf(domain).entries[at].name.en)]).toEqual([true, name]);
});

it.each([
  ['en', 'my mum', 'Is it your mum?'],
  ['en', 'My piano teacher', 'Is it your piano teacher?'],
  ['en', 'myself', 'Is it yourself?'],
  ['en', 'My Melody', 'Is it My Melody?'],
  ['en', 'mynah', 'Is it the mynah?'],
  ['zh', '我的妈妈', '你的妈妈'],
  ['zh', '我爱罗', '我爱罗'],
])('guesses in %s "%s" as "%s"', (lang, name, said) => {
  expect(WORDS[lang].guess(1, name)).toContain(said);
});

it('never thinks of anyone whom the player knows personally', () => {
  const offered = [...bundledList('character'), ...withoutPersonal(table).entries.map(({ name }) => name.en)];
  expect(circle.filter(({ name }) => offered.includes(name.en))).toEqual([]);
});

it('asks early whether the player knows them personally', () => {
  const { cells } = circle.find(({ name }) => name.en === 'my mum');
  const { turns } = played(table, '20', (question) => (cells[question] > 2 ? 4 : 0), 'my mum');
  expect(turns.slice(0, 4).map(({ question }) => question)).toContain(personal);
});
