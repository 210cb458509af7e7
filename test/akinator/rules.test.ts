import fc from 'fast-check';
import { expect, it } from 'vitest';
import { advance, newGame, recapDue, turnLabel, turnsUsed } from '../../src/akinator/game/rules';

const question = fc.record({
  kind: fc.constant('question'),
  question: fc.nat(200),
  answer: fc.constantFrom(0, 1, 3, 4),
});
const guess = fc.record({ kind: fc.constant('guess'), entry: fc.nat(9), isRight: fc.nat(5).map((roll) => roll === 3) });
const action = fc.oneof(
  { weight: 60, arbitrary: question },
  { weight: 6, arbitrary: guess },
  { weight: 6, arbitrary: fc.constant({ kind: 'back' }) },
  { weight: 1, arbitrary: fc.constantFrom({ kind: 'quit' }, { kind: 'give-up' }) },
);

/** Holds `check(before, action, after)` for every step of many games. */
function forEveryStep(check) {
  fc.assert(
    fc.property(
      fc.constantFrom('20', '25', 'none'),
      fc.array(action, { minLength: 40, maxLength: 60 }),
      (limit, actions) => {
        let game = newGame(limit);
        for (const step of actions) {
          const next = advance(game, step);
          check(game, step, next);
          game = next;
        }
      },
    ),
  );
}

it('keeps to the limit, three guesses and no repeats, and ends on a guess', () => {
  forEveryStep((_, __, { turns, limit, ending }) => {
    const guesses = turns.filter(({ kind }) => kind === 'guess');
    const asked = turns.filter(({ kind }) => kind === 'question').map((turn) => turn.question);
    expect([turns.length <= limit, guesses.length <= 3, new Set(asked).size]).toEqual([true, true, asked.length]);
    expect(ending === 'guessed').toBe(guesses.some(({ isRight }) => isRight));
    if (turns.length === limit || guesses.length === 3)
      expect([turns.at(-1).kind, ending]).toEqual(['guess', expect.stringContaining('guessed')]);
  });
});

it('changes nothing after the end, and ends only for a reason', () => {
  forEveryStep((before, step, after) => {
    if (before.ending) expect(after).toBe(before);
    else if (['question', 'back'].includes(step.kind)) expect(after.ending).toBeUndefined();
    else if (step.kind !== 'guess') expect(after.ending).toBe(step.kind === 'quit' ? 'quit' : 'not-guessed');
  });
});

it('refunds any turn on back', () => {
  forEveryStep((before, _, after) => {
    if (!after.ending && after.turns.length > before.turns.length)
      expect(advance(after, { kind: 'back' })).toEqual(before);
  });
});

it('recaps after every fifth answer, and never after a guess', () => {
  forEveryStep((before, step, after) => {
    if (after.turns.length <= before.turns.length) return;
    const answers = after.turns.filter(({ kind }) => kind === 'question');
    expect(recapDue(after)).toEqual(step.kind === 'question' && answers.length % 5 === 0 ? answers.slice(-5) : []);
  });
});

it('labels turns, and counts an early surrender as one', () => {
  expect([turnLabel(newGame('25')), turnLabel(newGame('none'))]).toEqual(['Q1/25', 'Q1']);
  expect(turnsUsed(advance(newGame('20'), { kind: 'give-up' }))).toBe(1);
});
