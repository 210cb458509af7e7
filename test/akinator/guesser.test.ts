import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { beliefsAfter } from '../../src/akinator/game/beliefs';
import { chooseMove, rankQuestions } from '../../src/akinator/game/guesser';
import { formatTrait, parseEntries, parseQuestions } from '../../src/akinator/game/knowledge';
import { learn, withLearned } from '../../src/akinator/game/learning';
import { findEntries } from '../../src/akinator/game/matching';
import { advance, answersOf, newGame } from '../../src/akinator/game/rules';
import { expectLegalGames, played, tableOf } from '../support/akinator';
import { sandbox } from '../support/sandbox';
import { SAVED_FORMS } from '../support/saved-forms';

const animals = tableOf('animal');
const questions = parseQuestions('a | 3 | A? | 甲？\nb | 1 | B? | 乙？\nc | 2 | C? | 丙？', 'questions');

it('reads kinds and grades, and names a bad line', () => {
  const [entry] = parseEntries('@k = a b\n@l = @k c?\nx | 某 | y，z = @l !b~', 'entries', questions);
  expect({ ...entry, cells: [...entry.cells] }).toEqual({
    name: { en: 'x', zh: '某' },
    aliases: ['y', 'z'],
    popularity: 3,
    cells: [4, 1, 2],
  });
  for (const line of ['x = d', 'x = @k', 'x', 'x = !a?'])
    expect(() => parseEntries(`# note\n${line}`, 'entries', questions)).toThrow('entries, line 2');
  fc.assert(
    fc.property(fc.tuple(fc.nat(4), fc.nat(4), fc.nat(4)), (grades) => {
      const line = `x = ${grades.map((grade, position) => formatTrait(questions[position].id, grade)).join(' ')}`;
      expect([...parseEntries(line, '', questions)[0].cells]).toEqual(grades);
    }),
  );
});

it('makes only legal moves, uses all three guesses, and rules nothing out by an answer', () => {
  expectLegalGames({ numRuns: 2 });
});

const answered = (question, answer) => ({ kind: 'question', question, answer });

it('recovers from a wrong first answer', () => {
  const { cells } = animals.entries.find(({ name }) => name.en === 'penguin');
  const lie = (question, { turns }) => (cells[question] > 2 !== (turns.length === 0) ? 4 : 0);
  expect(played(animals, '25', lie, 'penguin').ending).toBe('guessed');
});

it('starts from popularity', () => {
  const [rare, common] = beliefsAfter({ questions, entries: parseEntries('x = *1 a\ny = *5 b', '', questions) }, []);
  expect(common).toBeGreaterThan(rare * 4);
});

it('holds a yes less against an entry where people often say yes to a no', () => {
  const entries = parseEntries('x = a\ny = b', '', questions);
  const beliefInY = (yesToNo) => {
    const calibration = [[100 - yesToNo, 0, 0, 0, yesToNo], ...Array(4).fill([5, 0, 0, 0, 95])];
    return beliefsAfter({ questions: [{ ...questions[0], calibration }], entries }, [answered(0, 4)])[1];
  };
  expect(beliefInY(30)).toBeGreaterThan(beliefInY(3));
});

it('takes "don\'t know" as a sign of a doubtful cell', () => {
  const entries = parseEntries('plain = b\ndoubtful = b?', '', questions);
  const [plain, doubtful] = beliefsAfter({ questions, entries }, [answered(1, 2)]);
  expect(doubtful).toBeGreaterThan(plain);
});

it('guesses what fits before a likelier entry that goes against a firm answer', () => {
  const table = { questions, entries: parseEntries('star = *5 b\nextra = *1 b?', '', questions) };
  const turns = [answered(1, 0)];
  const [star, extra] = beliefsAfter(table, turns);
  expect([star > extra, chooseMove(table, { limit: 2, turns }, () => 0)]).toEqual([true, { kind: 'guess', entry: 1 }]);
});

it.each([
  ['character', 'alive', 'dead'],
  ['object', 'fruit', 'veg'],
  ['animal', 'feline', 'bird'],
])('does not follow a yes to the %s question "%s" with "%s"', (domain, first, second) => {
  const table = tableOf(domain);
  const position = (wanted) => table.questions.findIndex(({ id }) => id === wanted);
  const isOffered = (answer) =>
    rankQuestions(table, { limit: 20, turns: [answered(position(first), answer)] }).some(
      ({ question }) => question === position(second),
    );
  expect([isOffered(4), isOffered(2)]).toEqual([false, true]);
});

describe.each(['character', 'animal', 'object'])('with the %s table', (domain) => {
  const table = tableOf(domain);

  it('varies its opening', () => {
    const openings = [0, 1, 2].map((roll) => {
      const first = chooseMove(table, newGame('20'), () => roll);
      return `${first.question} ${chooseMove(table, advance(newGame('20'), { ...first, answer: 0 }), () => roll).question}`;
    });
    expect(new Set(openings).size).toBe(3);
  });

  it('finds entries by each of their names', () => {
    table.entries.forEach(({ name, aliases }, position) => {
      if (position % Math.ceil(table.entries.length / 4) > 0) return;
      for (const typed of [name.en.toUpperCase(), `是${name.zh}吗？`, ...aliases])
        expect(findEntries(table, typed).positions, typed).toContain(position);
    });
  });
});

it.each([
  ['animal', 'Is it an elefant?', 'elephant'],
  ['animal', 'girafe', 'giraffe'],
  ['animal', 'tigre', 'tiger'],
  ['animal', 'dogs', 'dog'],
  ['character', 'einstien', 'Albert Einstein'],
])('takes the %s "%s" for %s', (domain, typed, name) => {
  const table = tableOf(domain);
  expect(findEntries(table, typed).positions.map((position) => table.entries[position].name.en)).toEqual([name]);
});

it.each([
  ['animal', ['alpaca', 'llama', 'eagle', 'hawk', 'swordfish', 'marlin', 'bear', 'brown bear', 'manatee', 'dugong']],
  [
    'object',
    ['trumpet', 'saxophone', 'skis', 'snowboard', 'cupcake', 'muffin', 'ball', 'soccer ball', 'tyre', 'wheel'],
  ],
])('takes no %s for its neighbour or its class', (domain, names) => {
  const table = tableOf(domain);
  const found = names.flatMap((name) => findEntries(table, name).positions);
  expect(found.map((position) => table.entries[position].name.en)).toEqual(names);
});

it('guesses a learned entry next time', () => {
  const { home } = sandbox();
  const first = animals.entries[0];
  const last = animals.entries.at(-1);
  const answer = (question) => ((question % 2 ? first : last).cells[question] > 2 ? 4 : 0);
  learn(home, 'animal', animals, '#1 beast = a|b', answersOf(played(animals, '20', answer)));
  const wiser = withLearned(animals, home, 'animal');
  expect(played(wiser, '20', answer, '＃1 beast = a b').ending).toBe('guessed');
});

it.each([10, 150, 300, 450])('guesses what was learned before there were facts, such as animal %i', (position) => {
  const { home } = sandbox();
  const secret = animals.entries[position];
  const table = { ...animals, entries: animals.entries.filter((entry) => entry !== secret) };
  const earlier = { ...table, questions: table.questions.filter(({ isFact }) => !isFact) };
  const answer = (question) => [0, 0, 2, 4, 4][secret.cells[question]];
  learn(home, 'animal', earlier, 'beast', answersOf(played(earlier, '20', answer)));
  expect(played(withLearned(table, home, 'animal'), '20', answer, 'beast').ending).toBe('guessed');
});

it.each(SAVED_FORMS)('reads lessons saved as %s', (_, save) => {
  const box = sandbox();
  box.write('learned/animals.txt', save('# mine\nOld = !a dropped\n新的 = b\n'));
  const { entries } = withLearned({ questions, entries: parseEntries('old = a', '', questions) }, box.home, 'animal');
  expect(entries.map(({ name, cells }) => [name.en, ...cells])).toEqual([
    ['old', 1, 0, 0],
    ['新的', 3, 4, 1],
  ]);
});

it('counts a learned entry as popular', () => {
  const box = sandbox();
  box.write('learned/animals.txt', 'old = a\nnew = b\n');
  const table = { questions, entries: parseEntries('old = *1 a', '', questions) };
  expect(withLearned(table, box.home, 'animal').entries.map(({ popularity }) => popularity)).toEqual([5, 5]);
});
