import { rankQuestions, suitsLanguage } from '../../akinator/game/guesser';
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
import { nearestQuestions } from '../../akinator/game/typed/questions';
import { type Meaning, readTyped } from '../../akinator/game/typed/reading';
import { wellKnownNames } from '../../akinator/lists';
import { commitSecret, revealSecret } from '../../akinator/secrets';
import { MAX_TEXT_LENGTH } from '../../akinator/state';
import { warn } from '../output';
import { answerOf, exchangeOf, nameOf, questionOf, type Result, type Round } from './round';
import { numbered } from './screen';
import { LABELS, proofLines } from './views';
import { keywordOf } from './words';

const IDEAS = 5;
const NEAREST = 3;
/** Each tells something for no turn, so without an end to them any board could be topped. */
const MAX_HINTS = 3;
const MAX_UNDONE = 3;

/** The secret, and what the player knows of it beyond the turns. */
interface Hidden {
  entry: number;
  hints: Answered[];
  /** How many questions were answered and then taken back. */
  undone: number;
  /** The questions that a number picks at the next prompt. */
  offered: number[];
}

const asking = (question: number): Meaning => ({ kind: 'question', question, isOpposite: false });

function truth({ table }: Round, { entry }: Hidden, question: number): Answered {
  const grade = table.entries[entry]?.cells[question] as Grade;
  // A fact's list may have overlooked the secret, so it never gives a plain no.
  return { kind: 'question', question, answer: grade === 0 && table.questions[question]?.isFact ? 1 : grade };
}

/** The questions that would tell this player most. It uses only what they know, so it gives nothing away. */
function bestQuestions(round: Round, game: Game, hints: Answered[]): number[] {
  return rankQuestions(round.table, { ...game, turns: [...game.turns, ...hints] }).map(({ question }) => question);
}

async function pick(round: Round, message: string, moves: Meaning[]): Promise<Meaning | 'left' | undefined> {
  const label = (move: Meaning): string =>
    move.kind === 'question' ? questionOf(round, move.question) : round.words.guessOption(nameOf(round, move.entry));
  const chosen = await round.screen.pick(message, moves.map(label), true);
  return chosen === undefined ? 'left' : moves[chosen];
}

/** What to ask in place of words that cannot be answered. It is not given the secret, so it cannot betray it. */
function alternatives(round: Round, book: Phrasebook, game: Game, hints: Answered[], typed: string): number[] {
  const known = [...answersOf(game), ...hints].map(({ question }) => question);
  const telling = bestQuestions(round, game, hints);
  const nearest = nearestQuestions(book, typed, telling).filter(
    (question) => !known.includes(question) && suitsLanguage(round.table, question),
  );
  return [...new Set([...nearest.slice(0, NEAREST), ...telling])].slice(0, IDEAS);
}

/** What the typed words mean. A turn is spent only on a clear meaning, or one that the player picked. */
async function interpret(
  round: Round,
  book: Phrasebook,
  game: Game,
  hidden: Hidden,
  typed: string,
): Promise<Meaning | 'left' | undefined> {
  const asked = answersOf(game).map(({ question }) => question);
  const { meanings, isClear, isGuess } = readTyped(round.table, book, typed, mustGuess(game), asked);
  const { screen, words } = round;
  if (meanings.length > 0) return isClear ? meanings[0] : pick(round, words.whichOne, meanings);
  screen.say(isGuess ? words.unknownName : words.notUnderstood);
  hidden.offered = isGuess ? [] : alternatives(round, book, game, hidden.hints, typed);
  const listing = numbered(hidden.offered.map((question) => questionOf(round, question)));
  if (listing.length > 0) screen.say(words.nearest, ...listing);
  return undefined;
}

function takeBack({ screen, words }: Round, game: Game, hidden: Hidden): Game {
  const last = game.turns.at(-1);
  if (last?.kind !== 'question') {
    screen.say(last ? words.guessStands : words.nothingToUndo);
    return game;
  }
  if (hidden.undone === MAX_UNDONE) {
    screen.say(words.noMoreBacks);
    return game;
  }
  hidden.undone += 1;
  screen.say(words.takenBack(MAX_UNDONE - hidden.undone));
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
  if (hidden.hints.length === MAX_HINTS) {
    round.screen.say(round.words.noMoreHints);
    return;
  }
  const hint = bestQuestions(round, game, hidden.hints)
    .map((question) => truth(round, hidden, question))
    .find(({ answer }) => answer === 4);
  if (hint) hidden.hints.push(hint);
  round.screen.say(hint ? `${round.words.hint(hidden.hints.length)} ${exchangeOf(round, hint)}` : round.words.noHint);
}

async function takeTurn(round: Round, book: Phrasebook, game: Game, hidden: Hidden): Promise<Game> {
  const { screen, words } = round;
  const typed = await screen.ask(`${turnLabel(game)} ${mustGuess(game) ? words.lastTurn : words.yourTurn}`);
  // The offer waits for no reply: anything but a number, or a yes for the first, is an ordinary move.
  const keyword = typed === undefined ? 'quit' : keywordOf(typed);
  const number = keyword === 'yes' ? '1' : typed?.normalize('NFKC');
  const picked = hidden.offered.splice(0).find((_, index) => number === String(index + 1));
  if (picked !== undefined) return play(round, game, hidden, asking(picked));
  if (keyword === 'quit' || keyword === 'give up')
    return advance(game, { kind: keyword === 'quit' ? 'quit' : 'give-up' });
  if (keyword === 'back') return takeBack(round, game, hidden);
  if (keyword === 'hint') giveHint(round, game, hidden);
  if (keyword === 'hint' || (keyword === 'ideas' && mustGuess(game))) return game;
  const move =
    keyword === 'ideas'
      ? await pick(round, words.ideas, bestQuestions(round, game, hidden.hints).slice(0, IDEAS).map(asking))
      : await interpret(round, book, game, hidden, (typed ?? '').slice(0, MAX_TEXT_LENGTH));
  if (move === 'left') return advance(game, { kind: 'quit' });
  return move ? play(round, game, hidden, move) : game;
}

/** I think, you guess. */
export async function userGuesses(round: Round, skill: string): Promise<Result | undefined> {
  const { screen, words, table, stateFolder, domain, lang } = round;
  // It takes a second, and what is typed meanwhile is lost, so it comes before the invitation to ask.
  const book = loadPhrasebook(skill, domain, table);
  const names = wellKnownNames(table);
  const { secret, hash, warnings } = commitSecret(stateFolder, domain, names);
  warnings.forEach(warn);
  screen.say(
    words.committed(LABELS[lang].domains[domain], names.length, round.limit),
    words.sealed,
    hash,
    words.howToAsk,
  );
  const hidden: Hidden = {
    entry: table.entries.findIndex(({ name }) => name.en === secret),
    hints: [],
    undone: 0,
    offered: [],
  };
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
