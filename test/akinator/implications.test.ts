import { describe, expect, it } from 'vitest';
import { settledBy } from '../../src/akinator/game/guesser';
import { parseCalibrations, parseImplications, parseQuestions } from '../../src/akinator/game/knowledge';
import { tableOf } from '../support/akinator';

const questions = parseQuestions([...'abcd'].map((id) => `${id} | 3 | ${id}? | 甲？`).join('\n'), '');
const table = { questions, entries: [], implications: parseImplications('a > b\nb c > only one', '') };

it.each([
  ['a chain', 0, 4, 'abc'],
  ['a chain backwards', 2, 4, 'abc'],
  ['a denied conclusion', 1, 0, 'ab'],
  ['nothing by a denied premise', 0, 0, 'a'],
  ['nothing by "probably"', 0, 3, 'a'],
  ['nothing by "don\'t know"', 1, 2, 'b'],
])('settles %s', (_, question, answer, ids) => {
  expect([...settledBy(table, [{ kind: 'question', question, answer }])].sort().join('')).toBe(ids);
});

it('settles the last of several traits once the others are denied', () => {
  const three = { ...table, implications: parseImplications('a b c > at least one', '') };
  const afterNoTo = (...denied) => [
    ...settledBy(
      three,
      denied.map((question) => ({ kind: 'question', question, answer: 0 })),
    ),
  ];
  expect(afterNoTo(0)).toEqual(['a']);
  expect(afterNoTo(0, 2)).toEqual(['a', 'c', 'b']);
});

it('does not ask whether a real person who has not died is alive', () => {
  const characters = tableOf('character');
  const answers = Object.entries({ real: 4, dead: 0 }).map(([wanted, answer]) => ({
    kind: 'question',
    question: characters.questions.findIndex(({ id }) => id === wanted),
    answer,
  }));
  expect(settledBy(characters, answers)).toContain('alive');
});

it.each([
  [parseImplications, 'a b'],
  [parseCalibrations, `a${' | 0 0 0 0 0'.repeat(5)}`],
  [parseCalibrations, 'a | 5 | 5'],
])('names a bad line (%#)', (parse, line) => {
  expect(() => parse(`# note\n${line}`, 'file')).toThrow('file, line 2');
});

describe.each(['character', 'animal', 'object'])('with the %s table', (domain) => {
  const { questions, entries, implications } = tableOf(domain);
  const position = (trait) => questions.findIndex(({ id }) => id === trait.replace('!', ''));

  it('names only its questions', () => {
    expect(implications.flat().filter((trait) => position(trait) === -1)).toEqual([]);
  });

  it('has no rule that more than a stray entry breaks', () => {
    const lacking = (among, trait) => {
      const at = position(trait);
      return among.filter(({ cells }) => cells[at] === (trait[0] === '!' ? 4 : 0));
    };
    const broken = implications.flatMap(([first, ...others]) => {
      const covered = lacking(entries, first);
      const names = others.reduce(lacking, covered).map(({ name }) => name.en);
      return names.length > Math.max(1, covered.length / 20) ? `${first} or ${others}: ${names.join(', ')}` : [];
    });
    expect(broken).toEqual([]);
  });

  it('leaves every calibrated question able to tell yes from no', () => {
    const yeses = (row) => row[3] + row[4];
    expect(questions.filter(({ calibration: rows }) => rows && yeses(rows[0]) >= yeses(rows[4]))).toEqual([]);
  });
});
