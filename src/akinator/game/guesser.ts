import type { Random } from '../../platform/crypto';
import { beliefsAfter, informationGain, misfits } from './beliefs';
import type { Entry, Table } from './knowledge';
import { formatTrait, opposite } from './knowledge';
import type { Answered } from './rules';
import { answersOf, type Game, guessesLeft, turnsLeft } from './rules';

export type Move = { kind: 'question'; question: number } | { kind: 'guess'; entry: number };

/** How sure to be before guessing, with one, two and three guesses left. */
const SURE_ENOUGH = [0.97, 0.85, 0.8];
const VARIED_OPENINGS = 2;
/** With no limit, the guesser sets itself one, or a secret that it does not know would go on for ever. */
const OWN_LIMIT = 40;
/** Facts are weighed once the secret is probably among this many candidates, and only theirs: there are thousands. */
const LEADERS = 8;
const FAVOURITES = 3;
/** Less likely entries would not change which question is best, and they are most of the work. */
const NEGLIGIBLE = 1e-5;

function likeliestFirst(beliefs: number[], above: number = 0): number[] {
  return [...beliefs.keys()]
    .filter((entry) => (beliefs[entry] as number) > above)
    .sort((a, b) => (beliefs[b] as number) - (beliefs[a] as number));
}

export function suitsLanguage({ questions, lang = 'en' }: Table, question: number): boolean {
  return (questions[question]?.onlyIn ?? lang) === lang;
}

/** The questions that are neither asked nor implied by an answer, the most telling first. */
export function rankQuestions(
  table: Table,
  game: Game,
  beliefs: number[] = beliefsAfter(table, game.turns),
): { question: number; gain: number }[] {
  const settled = settledBy(table, answersOf(game));
  const order = likeliestFirst(beliefs, NEGLIGIBLE);
  const candidates = { ...table, entries: order.map((entry) => table.entries[entry] as Entry) };
  const shares = order.map((entry) => beliefs[entry] as number);
  const isEndgame = shares.slice(0, LEADERS).reduce((sum, share) => sum + share, 0) > 0.5;
  const leaders = isEndgame ? candidates.entries.slice(0, LEADERS) : [];
  // Any plain answer counts against an open cell, and a learned entry has little else among the facts.
  const partsLeaders = (question: number): boolean =>
    leaders.some(({ cells }) => cells[question] === 4) &&
    leaders.slice(0, FAVOURITES).every(({ cells }) => cells[question] !== 2);
  return table.questions
    .flatMap(({ id, isFact }, question) => (settled.has(id) || (isFact && !partsLeaders(question)) ? [] : question))
    .filter((question) => suitsLanguage(table, question))
    .map((question) => ({ question, gain: informationGain(candidates, shares, question) }))
    .sort((a, b) => b.gain - a.gain);
}

/** The entry to guess: the likeliest, unless it goes flatly against an answer while another fits them all. */
function favourite({ entries }: Table, game: Game, beliefs: number[]): number {
  const answers = answersOf(game);
  const order = likeliestFirst(beliefs);
  const [leader = 0] = order;
  const { cells } = entries[leader] as Entry;
  if (!answers.some(({ question, answer }) => Math.abs(answer - (cells[question] as number)) === 4)) return leader;
  return order.find((entry) => misfits(entries[entry] as Entry, answers).length === 0) ?? leader;
}

/** Raises an entry to the leader's level, so that the next question decides between the two. */
function levelled(beliefs: number[], entry: number): number[] {
  const raised = beliefs.with(
    entry,
    beliefs.reduce((most, belief) => Math.max(most, belief)),
  );
  const total = raised.reduce((sum, belief) => sum + belief, 0);
  return raised.map((belief) => belief / total);
}

export function chooseMove(table: Table, game: Game, random: Random): Move {
  // The table cannot know where a player's mum is from or how old she is, so any other opening would lose her.
  const personal = table.questions.findIndex(({ id }) => id === 'personal');
  if (game.turns.length === 0 && personal !== -1) return { kind: 'question', question: personal };

  const beliefs = beliefsAfter(table, game.turns);
  const guess = { kind: 'guess', entry: favourite(table, game, beliefs) } as const;
  const guesses = guessesLeft(game);
  const turns = Math.min(turnsLeft(game), OWN_LIMIT - game.turns.length);
  // The last turns are kept for the guesses, so that no game is lost with one unused.
  if (turns <= guesses || (beliefs[guess.entry] as number) >= (SURE_ENOUGH[guesses - 1] as number)) return guess;
  const ranked = rankQuestions(table, game, levelled(beliefs, guess.entry));
  const [best] = ranked;
  if (!best) return guess;

  const choices =
    game.turns.length < VARIED_OPENINGS
      ? ranked.filter(({ gain }, rank) => rank < 3 || gain > best.gain * 0.9)
      : [best];
  return { kind: 'question', question: choices[random(choices.length)]?.question as number };
}

/** The IDs of the questions that firm answers settle, through any chain of implications, read in both directions. */
export function settledBy({ questions, implications = [] }: Table, answers: Answered[]): Set<string> {
  // A hedged answer keeps its mark of doubt, so it matches no rule.
  const known = new Set(answers.map(({ question, answer }) => formatTrait(questions[question]?.id ?? '', answer)));
  // The loop also visits what it adds.
  for (const trait of known) {
    const denied = opposite(trait);
    for (const traits of implications.filter((each) => each.includes(denied))) {
      const [last, ...others] = traits.filter((each) => each !== denied && !known.has(opposite(each)));
      if (last && others.length === 0) known.add(last);
    }
  }
  return new Set([...known].map((trait) => trait.replace(/^!|[~?]$/g, '')));
}
