import { rankQuestions } from '../../akinator/game/guesser';
import type { Grade } from '../../akinator/game/knowledge';
import {
  type Answered,
  advance,
  answersOf,
  type Game,
  guessesLeft,
  MAX_GUESSES,
  mustGuess,
  newGame,
  turnLabel,
  turnsUsed,
} from '../../akinator/game/rules';
import { loadPhrasebook, type Phrasebook } from '../../akinator/game/typed/phrasebook';
import { type Meaning, readTyped } from '../../akinator/game/typed/reading';
import { wellKnownNames } from '../../akinator/lists';
import { commitSecret, revealSecret } from '../../akinator/secrets';
import { MAX_TEXT_LENGTH } from '../../akinator/state';
import { warn } from '../output';
import { answerOf, exchangeOf, nameOf, questionOf, type Result, type Round } from './round';
import type { Choice } from './screen';
import { LABELS, proofLines } from './views';
import { keywordOf } from './words';

const IDEAS = 5;

/** The secret, and what the player knows of it beyond the turns. */
interface Hidden {
  entry: number;
  hints: Answered[];
  /** How many questions were answered and then taken back. */
  undone: number;
}

const asking = (question: number): Meaning => ({ kind: 'question', question, isOpposite: false });

function truth({ table }: Round, { entry }: Hidden, question: number): Answered {
  const grade = table.entries[entry]?.cells[question] as Grade;
  // A fact's list may have overlooked the secret, so it never gives a plain no.
  return { kind: 'question', question, answer: grade === 0 && table.questions[question]?.isFact ? 1 : grade };
}

/** The questions that would tell this player most. It uses only what they know, so it gives nothing away. */
function bestQuestions(round: Round, game: Game, { hints }: Hidden): number[] {
  return rankQuestions(round.table, { ...game, turns: [...game.turns, ...hints] }).map(({ question }) => question);
}

async function pick(round: Round, message: string, moves: Meaning[]): Promise<Meaning | 'left' | undefined> {
  const label = (move: Meaning): string =>
    move.kind === 'question' ? questionOf(round, move.question) : round.words.guessOption(nameOf(round, move.entry));
  // A list of one is a yes-or-no question, and takes "yes" through a pipe.
  const choices = moves.map(
    (move, index): Choice<string> => [moves.length === 1 ? 'yes' : String(index + 1), label(move)],
  );
  const chosen = await round.screen.choose(message, [...choices, ['no', round.words.neither]]);
  return chosen === undefined ? 'left' : moves[choices.findIndex(([value]) => value === chosen)];
}

/** What the typed words mean. A turn is spent only on a clear meaning, or one that the player picked. */
async function interpret(
  round: Round,
  book: Phrasebook,
  game: Game,
  typed: string,
): Promise<Meaning | 'left' | undefined> {
  const asked = answersOf(game).map(({ question }) => question);
  const { meanings, isClear, isGuess } = readTyped(round.table, book, typed, mustGuess(game), asked);
  if (meanings.length === 0) round.screen.say(isGuess ? round.words.unknownName : round.words.notUnderstood);
  return meanings.length === 0 || isClear ? meanings[0] : pick(round, round.words.whichOne, meanings);
}

function takeBack({ screen, words }: Round, game: Game, hidden: Hidden): Game {
  const last = game.turns.at(-1);
  if (last?.kind !== 'question') {
    screen.say(last ? words.guessStands : words.nothingToUndo);
    return game;
  }
  hidden.undone += 1;
  screen.say(words.takenBack);
  return advance(game, { kind: 'back' });
}

function play(round: Round, game: Game, hidden: Hidden, move: Meaning): Game {
  const { screen, words } = round;
  if (move.kind === 'question') {
    const answered = truth(round, hidden, move.question);
    const next = advance(game, answered);
    screen.say(`${next === game ? words.askedAlready : turnLabel(game)} ${exchangeOf(round, answered)}`);
    if (move.isOpposite) screen.say(words.otherWayRound(answerOf(round, (4 - answered.answer) as Grade)));
    return next;
  }
  if (game.turns.some((turn) => turn.kind === 'guess' && turn.entry === move.entry)) {
    screen.say(words.guessedAlready);
    return game;
  }
  const next = advance(game, { ...move, isRight: move.entry === hidden.entry });
  const verdict =
    next.ending === 'guessed' ? words.youGotIt(turnsUsed(next)) : words.wrong(next.ending ? 0 : guessesLeft(next));
  screen.say(
    `${turnLabel(game)} ${words.guess(MAX_GUESSES - guessesLeft(next), nameOf(round, move.entry))} ${verdict}`,
  );
  return next;
}

function giveHint(round: Round, game: Game, hidden: Hidden): void {
  const hint = bestQuestions(round, game, hidden)
    .map((question) => truth(round, hidden, question))
    .find(({ answer }) => answer === 4);
  if (hint) hidden.hints.push(hint);
  round.screen.say(hint ? `${round.words.hint} ${exchangeOf(round, hint)}` : round.words.noHint);
}

async function takeTurn(round: Round, book: Phrasebook, game: Game, hidden: Hidden): Promise<Game> {
  const { screen, words } = round;
  const typed = await screen.ask(`${turnLabel(game)} ${mustGuess(game) ? words.lastTurn : words.yourTurn}`);
  const keyword = typed === undefined ? 'quit' : keywordOf(typed);
  if (keyword === 'quit' || keyword === 'give up')
    return advance(game, { kind: keyword === 'quit' ? 'quit' : 'give-up' });
  if (keyword === 'back') return takeBack(round, game, hidden);
  if (keyword === 'hint') giveHint(round, game, hidden);
  if (keyword === 'hint' || (keyword === 'ideas' && mustGuess(game))) return game;
  const move =
    keyword === 'ideas'
      ? await pick(round, words.ideas, bestQuestions(round, game, hidden).slice(0, IDEAS).map(asking))
      : await interpret(round, book, game, (typed ?? '').slice(0, MAX_TEXT_LENGTH));
  if (move === 'left') return advance(game, { kind: 'quit' });
  return move ? play(round, game, hidden, move) : game;
}

/** I think, you guess. */
export async function userGuesses(round: Round, skill: string): Promise<Result | undefined> {
  const { screen, words, table, stateFolder, domain, lang } = round;
  const names = wellKnownNames(table);
  const { secret, hash, warnings } = commitSecret(stateFolder, domain, names);
  warnings.forEach(warn);
  screen.say(
    words.committed(LABELS[lang].domains[domain], names.length, round.limit),
    words.sealed,
    hash,
    words.howToAsk,
  );
  const hidden: Hidden = { entry: table.entries.findIndex(({ name }) => name.en === secret), hints: [], undone: 0 };
  const book = loadPhrasebook(skill, domain, table);
  let game = newGame(round.limit);
  while (!game.ending) game = await takeTurn(round, book, game, hidden);

  if (game.ending !== 'guessed') screen.say(words.itWas(nameOf(round, hidden.entry)));
  const revealed = revealSecret(stateFolder, hash);
  screen.show(proofLines(revealed, lang));
  revealed.warnings.forEach(warn);
  if (!revealed.verified) process.exitCode = 1;
  if (game.ending === 'quit' || !revealed.verified) return undefined;
  const helps = [
    hidden.hints.length > 0 && words.hintNote(hidden.hints.length),
    hidden.undone > 0 && words.undoneNote(hidden.undone),
  ];
  const note = helps.filter(Boolean).join(', ') || undefined;
  return { secret: nameOf(round, hidden.entry), questions: turnsUsed(game), outcome: game.ending, note };
}
