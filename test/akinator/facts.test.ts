import { expect, it } from 'vitest';
import { chooseMove } from '../../src/akinator/game/guesser';
import { parseEntries, parseQuestions, withFacts } from '../../src/akinator/game/knowledge';
import { advance, newGame } from '../../src/akinator/game/rules';
import { parsePhrasebook } from '../../src/akinator/game/typed/phrasebook';
import { bundledList, DOMAINS, reading, tableOf } from '../support/akinator';

const questions = parseQuestions('a | 3 | Is it flat? | 它是扁的吗？', '');
const plain = { questions, entries: parseEntries('keyboard = a\ntablet = a\nmat = a\nball =', '', questions) };
const FACT =
  'Can you type on it? | 能用它打字吗？ | have/with keys, have square/plastic keys, ball = keyboard, tablet~';
const table = withFacts(plain, [[FACT, 'facts']]);

it('makes a fact a question that only the entries on its list hold', () => {
  expect(table.questions[1].id).toBe('fact-can-you-type-on-it');
  expect(table.entries.map(({ cells }) => [...cells].join(''))).toEqual(['44', '43', '40', '00']);
});

it.each(['Is it red? = ball', 'Is it red? | 红吗？ | = apple'])('names the line of %j', (line) => {
  expect(() => withFacts(plain, [[`# note\n${line}`, 'facts']])).toThrow('facts, line 2');
});

it('asks a fact to part the last candidates', () => {
  const game = advance(newGame('20'), { kind: 'question', question: 0, answer: 4 });
  expect(chooseMove(table, game, () => 0)).toEqual({ kind: 'question', question: 1 });
});

const book = parsePhrasebook('object', table.questions, '', '');

it.each([
  ['do you type on it', 'fact-can-you-type-on-it'],
  ['Does it have keys?', 'fact-can-you-type-on-it'],
  ['能用它打字吗', 'fact-can-you-type-on-it'],
  ['does it have square plastic keys', 'fact-can-you-type-on-it'],
  ['does it have square metal keys', 'nothing'],
  ['is it square plastic', 'nothing'],
  ['ball?', 'list: guess ball'],
  ['ball', 'guess ball'],
])('reads %j as %s', (typed, expected) => {
  expect(reading({ table, book }, typed)).toBe(expected);
});

it.each(DOMAINS)('has three facts of every %s that can be the secret', (domain) => {
  const { entries, questions } = tableOf(domain);
  const secrets = new Set(bundledList(domain));
  const factsOf = ({ cells }) => questions.filter(({ isFact }, at) => isFact && cells[at] > 2);
  const thin = entries.filter((entry) => secrets.has(entry.name.en) && factsOf(entry).length < 3);
  expect(thin.map(({ name }) => name.en)).toEqual([]);
});
