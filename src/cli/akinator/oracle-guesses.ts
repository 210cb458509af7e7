import stringWidth from 'fast-string-width';
import { beliefsAfter, misfits } from '../../akinator/game/beliefs';
import { chooseMove, type Move } from '../../akinator/game/guesser';
import type { Grade } from '../../akinator/game/knowledge';
import { learn, learnedPath } from '../../akinator/game/learning';
import { findEntries } from '../../akinator/game/matching';
import {
  type Action,
  type Answered,
  advance,
  answersOf,
  type Game,
  guessesLeft,
  MAX_GUESSES,
  newGame,
  recapDue,
  turnLabel,
  turnsUsed,
} from '../../akinator/game/rules';
import { MAX_TEXT_LENGTH } from '../../akinator/state';
import { randomBelow } from '../../platform/crypto';
import { errorMessage } from '../../platform/errors';
import { warn } from '../output';
import { accepts, answerOf, nameOf, questionOf, type Result, type Round } from './round';
import type { Choice } from './screen';
import { LABELS } from './views';
import { keywordOf } from './words';

const GRADES = { yes: 4, probably: 3, 'probably not': 1, no: 0, unsure: 2 } as const;
type Reply = keyof typeof GRADES | 'back' | 'quit';

const WARM_BELIEF = 0.5;
const RECAP_WIDTH = 76;

/** The player's reply to a move, or `undefined` if they have left. */
async function put(round: Round, game: Game, move: Move): Promise<Action | undefined> {
  const { screen, words } = round;
  const graded = Object.entries(GRADES).map(
    ([reply, grade]): Choice<Reply> => [reply as Reply, reply === 'unsure' ? words.unsure : answerOf(round, grade)],
  );
  const isGuess = move.kind === 'guess';
  const text = isGuess
    ? words.guess(MAX_GUESSES + 1 - guessesLeft(game), nameOf(round, move.entry))
    : questionOf(round, move.question);
  const choices = isGuess ? graded.filter(([reply]) => reply === 'yes' || reply === 'no') : graded;
  const reply = await screen.choose<Reply>(
    `${turnLabel(game)} ${text}`,
    [...choices, ['back', words.back], ['quit', words.quit]],
    true,
  );
  if (reply === undefined || reply === 'back' || reply === 'quit') return reply && { kind: reply };
  return move.kind === 'question' ? { ...move, answer: GRADES[reply] } : { ...move, isRight: reply === 'yes' };
}

/** The questions that got a yes, as many as fit on the line, so the shortest first. */
function recapLine(round: Round, answers: Answered[]): string {
  const yeses = answers
    .filter(({ answer }) => answer > 2)
    .map(({ question }) => questionOf(round, question))
    .sort((a, b) => a.length - b.length);
  const [first = ''] = yeses;
  // A bare count would tell nothing, so failing a whole question the start of one is named.
  const starts = [...first.matchAll(/ |(?<=[^ -~])/g)].map(({ index }) => [`${first.slice(0, index)}…`]);
  const lines = [[], ...starts, ...yeses.map((_, at) => yeses.slice(0, at + 1))].map((named) =>
    round.words.recap(yeses.length, named),
  );
  return lines.findLast((line) => stringWidth(line) <= RECAP_WIDTH) ?? '';
}

function remark(round: Round, game: Game): void {
  const { screen, words, table } = round;
  const recap = recapDue(game);
  if (recap.length > 0) screen.say(recapLine(round, recap));
  const isWarmAfter = (count: number): boolean =>
    beliefsAfter(table, game.turns.slice(0, count)).some((belief) => belief > WARM_BELIEF);
  const turnsUntilWarm = game.turns.findIndex((_, index) => isWarmAfter(index + 1)) + 1;
  if (game.turns.at(-1)?.kind === 'guess') screen.say(words.misses[MAX_GUESSES - 1 - guessesLeft(game)] ?? '');
  else if (turnsUntilWarm === game.turns.length) screen.say(words.warm);
}

/** The entry that the player names. A near miss is only a suggestion, as it may be something new. */
async function identify(round: Round, name: string): Promise<number | undefined> {
  const { positions, isExact } = findEntries(round.table, name);
  if (positions.length === 0 || (isExact && positions.length === 1)) return positions[0];
  const names = positions.map((entry) => nameOf(round, entry));
  return positions[(await round.screen.pick(round.words.didYouMean, names)) ?? -1];
}

/** One more Enter or "no", out of habit, must neither lose the win nor name the secret. */
async function askName({ screen, words }: Round): Promise<string | undefined> {
  for (let message = words.whatWasIt; ; message = words.nameIt) {
    const name = await screen.ask(message);
    if (name === undefined || keywordOf(name) === 'quit') return undefined;
    if (!keywordOf(name)) return name.slice(0, MAX_TEXT_LENGTH);
  }
}

async function concede(round: Round, game: Game): Promise<Result | undefined> {
  const { screen, words, table, stateFolder, domain } = round;
  const name = await askName(round);
  if (!name) return undefined;
  const position = await identify(round, name);
  const entry = position === undefined ? undefined : table.entries[position];
  const odd = entry ? misfits(entry, answersOf(game)) : [];
  const differences = odd.map(({ question, answer }) =>
    words.misfit(
      questionOf(round, question),
      answerOf(round, answer),
      answerOf(round, entry?.cells[question] as Grade),
    ),
  );
  screen.say(!entry ? words.newToMe : odd.length > 0 ? words.sawOtherwise : words.allFit, ...differences);
  try {
    learn(stateFolder, domain, table, entry?.name.en ?? name, answersOf(game));
    screen.say(words.learned(learnedPath(stateFolder, domain)));
  } catch (error) {
    warn(errorMessage(error));
  }
  return {
    secret: entry?.name[round.lang] ?? name,
    questions: turnsUsed(game),
    outcome: 'not-guessed',
    note: odd.length > 0 ? words.misfitNote(odd.length) : undefined,
  };
}

/** You think, I guess. */
export async function oracleGuesses(round: Round): Promise<Result | undefined> {
  const { screen, words, table } = round;
  screen.say(words.thinkOf(LABELS[round.lang].domains[round.domain]));
  let game = newGame(round.limit);
  let move = chooseMove(table, game, randomBelow);
  while (!game.ending) {
    const before = game;
    const action = await put(round, game, move);
    if (!action) return undefined;
    game = advance(game, action);
    if (action.kind === 'back') {
      if (before.turns.length === 0) screen.say(words.nothingToUndo);
      move = before.turns.at(-1) ?? move;
    } else if (!game.ending) {
      remark(round, game);
      move = chooseMove(table, game, randomBelow);
    }
  }
  if (game.ending === 'not-guessed') return concede(round, game);
  const beliefs = beliefsAfter(table, game.turns);
  if (game.ending === 'quit') {
    if (await accepts(round, words.forFun))
      screen.say(words.funGuess(nameOf(round, beliefs.indexOf(Math.max(...beliefs)))));
    return undefined;
  }
  screen.say(words.gotIt(turnsUsed(game)));
  return {
    secret: move.kind === 'guess' ? nameOf(round, move.entry) : '',
    questions: turnsUsed(game),
    outcome: 'guessed',
  };
}
