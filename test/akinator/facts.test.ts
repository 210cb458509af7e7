import { expect, it } from 'vitest';
import { chooseMove } from '../../src/akinator/game/guesser';
import { parseEntries, parseQuestions, withFacts } from '../../src/akinator/game/knowledge';
import { advance, newGame } from '../../src/akinator/game/rules';
import { parsePhrasebook } from '../../src/akinator/game/typed/phrasebook';
import { readTyped } from '../../src/akinator/game/typed/reading';

const questions = parseQuestions('a | 3 | Is it flat? | 它是扁的吗？', '');
const plain = { questions, entries: parseEntries('keyboard = a\ntablet = a\nmat = a\nball =', '', questions) };
const FACT = 'Can you type on it? | 能用它打字吗？ | have/with keys = keyboard, tablet~';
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

it.each(['do you type on it', 'Does it have keys?', '能用它打字吗'])('reads %j as the fact', (typed) => {
  const book = parsePhrasebook('object', table.questions, '', '');
  expect(readTyped(table, book, typed)).toMatchObject({ isClear: true, meanings: [{ question: 1 }] });
});
