import type { Random } from '../../platform/random';
import { ANSWERS, beliefsAfter, informationGain, likelihoods } from './beliefs';
import type { Question, Table } from './knowledge';
import { answersOf, type Game, guessesLeft, mustGuess, turnsLeft } from './rules';

export type Move = { kind: 'question'; question: number } | { kind: 'guess'; entry: number };

/** How sure to be before guessing, with one, two and three guesses left. */
const SURE_ENOUGH = [0.97, 0.85, 0.8];
const VARIED_OPENINGS = 2;
/** With no limit, the guesser sets itself one, or a secret that it does not know would go on for ever. */
const OWN_LIMIT = 40;
const SHORTLIST = 25;

/** The questions not yet asked, the most telling first. */
export function rankQuestions(
  table: Table,
  game: Game,
  beliefs: number[] = beliefsAfter(table, game.turns),
): { question: number; gain: number }[] {
  const asked = new Set(answersOf(game).map(({ question }) => question));
  return [...table.questions.keys()]
    .filter((question) => !asked.has(question))
    .map((question) => ({ question, gain: informationGain(table, beliefs, question) }))
    .sort((a, b) => b.gain - a.gain);
}

function sumOfLargest(values: number[], count: number): number {
  return values
    .toSorted((a, b) => b - a)
    .slice(0, count)
    .reduce((sum, value) => sum + value, 0);
}

/** The chance of a win by asking this question, and then spending `guesses` on the likeliest entries. */
function winAfter(table: Table, beliefs: number[], shortlist: number[], question: number, guesses: number): number {
  const rows = likelihoods(table.questions[question] as Question);
  const joint = (entry: number, answer: number): number =>
    (beliefs[entry] as number) * (rows[table.entries[entry]?.cells[question] as number]?.[answer] as number);
  return ANSWERS.reduce(
    (sum: number, answer) =>
      sum +
      sumOfLargest(
        shortlist.map((entry) => joint(entry, answer)),
        guesses,
      ),
    0,
  );
}

export function chooseMove(table: Table, game: Game, random: Random): Move {
  const beliefs = beliefsAfter(table, game.turns);
  const shortlist = [...beliefs.keys()]
    .sort((a, b) => (beliefs[b] as number) - (beliefs[a] as number))
    .slice(0, SHORTLIST);
  const guess = { kind: 'guess', entry: shortlist[0] as number } as const;
  const [guesses, turns] = [guessesLeft(game), Math.min(turnsLeft(game), OWN_LIMIT - game.turns.length)];
  if (mustGuess(game) || turns <= 1 || (beliefs[guess.entry] as number) >= (SURE_ENOUGH[guesses - 1] as number))
    return guess;
  const ranked = rankQuestions(table, game, beliefs);
  const [best] = ranked;
  if (!best) return guess;

  if (turns <= guesses) {
    // Each question now costs a guess, so it must win more games than that guess would.
    const chances = ranked.map(({ question }) => winAfter(table, beliefs, shortlist, question, turns - 1));
    const most = Math.max(...chances);
    return most > sumOfLargest(beliefs, turns)
      ? { kind: 'question', question: ranked[chances.indexOf(most)]?.question as number }
      : guess;
  }
  const choices =
    game.turns.length < VARIED_OPENINGS
      ? ranked.filter(({ gain }, rank) => rank < 3 || gain > best.gain * 0.9)
      : [best];
  return { kind: 'question', question: choices[random(choices.length)]?.question as number };
}
