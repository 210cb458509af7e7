import type { Outcome } from '../ranking';
import type { Limit } from '../state';
import type { Grade } from './knowledge';

export const MAX_GUESSES = 3;
const RECAP_EVERY = 5;

/** `question` and `entry` are positions in the table. */
export type Answered = { kind: 'question'; question: number; answer: Grade };
export type Turn = Answered | { kind: 'guess'; entry: number; isRight: boolean };
export type Action = Turn | { kind: 'back' | 'quit' | 'give-up' };

export interface Game {
  limit: number;
  turns: readonly Turn[];
  ending?: Outcome | 'quit';
}

export function newGame(limit: Limit): Game {
  return { limit: limit === 'none' ? Infinity : Number(limit), turns: [] };
}

export function answersOf({ turns }: Game): Answered[] {
  return turns.filter((turn) => turn.kind === 'question');
}

export function guessesLeft(game: Game): number {
  return MAX_GUESSES - (game.turns.length - answersOf(game).length);
}

export function turnsLeft({ limit, turns }: Game): number {
  return limit - turns.length;
}

export function mustGuess(game: Game): boolean {
  return turnsLeft(game) === 1;
}

/** The label of the turn that is about to be taken. */
export function turnLabel({ limit, turns }: Game): string {
  return `Q${turns.length + 1}${Number.isFinite(limit) ? `/${limit}` : ''}`;
}

/** Giving up before the first question counts as one turn. */
export function turnsUsed({ turns }: Game): number {
  return Math.max(1, turns.length);
}

/** The last five answers, right after every fifth. */
export function recapDue(game: Game): Answered[] {
  const answers = answersOf(game);
  return game.turns.at(-1)?.kind === 'question' && answers.length % RECAP_EVERY === 0
    ? answers.slice(-RECAP_EVERY)
    : [];
}

/** The game after an action. One that the rules do not allow changes nothing, and so costs nothing. */
export function advance(game: Game, action: Action): Game {
  if (game.ending) return game;
  switch (action.kind) {
    case 'quit':
      return { ...game, ending: 'quit' };
    case 'give-up':
      return { ...game, ending: 'not-guessed' };
    case 'back':
      return { ...game, turns: game.turns.slice(0, -1) };
    case 'question': {
      const isRepeat = answersOf(game).some(({ question }) => question === action.question);
      return isRepeat || mustGuess(game) ? game : { ...game, turns: [...game.turns, action] };
    }
    case 'guess': {
      const next = { ...game, turns: [...game.turns, action] };
      if (action.isRight) return { ...next, ending: 'guessed' };
      return guessesLeft(next) === 0 || turnsLeft(next) === 0 ? { ...next, ending: 'not-guessed' } : next;
    }
  }
}
