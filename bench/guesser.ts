// RATINGS=FILE [HALF=tuning] [CALIBRATE=1] npm run bench -- guesser. The method is in docs/performance.md.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseMove } from '../src/akinator/game/guesser';
import { type Entry, type Grade, loadTable, type Table } from '../src/akinator/game/knowledge';
import { advance, newGame } from '../src/akinator/game/rules';
import { DOMAINS } from '../src/akinator/state';
import type { Random } from '../src/platform/crypto';
import { ROOT, verdict } from './measure';
import { fitCalibration, type Half, type Noun, type RatedDomain, ratedNouns } from './ratings';

const SKILL = join(ROOT, 'skills', 'akinator');
const SEED = 20;
const GAMES_PER_NOUN = 4;
const TARGETS: Record<RatedDomain, number> = { animal: 0.9, object: 0.75 };

function seeded(seed: number): Random {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** Answers from the noun's rating, if it has one, and the table's cell. */
type Player = (rating: Grade | undefined, cell: number) => Grade;

/** The share of games won. */
function winRate(table: Table, nouns: Noun[], answer: Player, limit: '20' | '25' = '20'): number {
  const random = seeded(SEED);
  let wins = 0;
  for (const { entry, answers } of nouns.flatMap((noun) => Array<Noun>(GAMES_PER_NOUN).fill(noun))) {
    if (!entry) continue;
    const secret = table.entries.find(({ name }) => name === entry.name) as Entry;
    const answerTo = (question: number): Grade =>
      answer(answers.get(table.questions[question]?.id ?? ''), secret.cells[question] as number);
    let game = newGame(limit);
    while (!game.ending) {
      const move = chooseMove(table, game, random);
      game = advance(
        game,
        move.kind === 'guess'
          ? { ...move, isRight: table.entries[move.entry] === secret }
          : { ...move, answer: answerTo(move.question) },
      );
    }
    if (game.ending === 'guessed') wins++;
  }
  return wins / (nouns.length * GAMES_PER_NOUN);
}

function withRatedQuestionsOnly(table: Table, nouns: Noun[]): Table {
  const isRated = table.questions.map(({ id }) => nouns[0]?.answers.has(id));
  return {
    ...table,
    questions: table.questions.filter((_, question) => isRated[question]),
    entries: table.entries.map((entry) => ({
      ...entry,
      cells: entry.cells.filter((_, question) => isRated[question]),
    })),
  };
}

function reportWins(path: string, domain: RatedDomain, half: Half): void {
  const table = loadTable(SKILL, domain);
  const nouns = ratedNouns(path, table, domain, half);
  // What people answered in play, by the table's cell. All cells would flatter: most are too obvious to be asked.
  const heard: Grade[][] = [[], [], [], [], []];
  const ratedOnly = winRate(withRatedQuestionsOnly(table, nouns), nouns, (rating, cell) => {
    heard[cell]?.push(rating as Grade);
    return rating as Grade;
  });
  const random = seeded(SEED);
  const counts = { rated: 0, all: 0 };
  const player: Player = (rating, cell) => {
    counts.all++;
    if (rating !== undefined) counts.rated++;
    const like = heard[cell] as Grade[];
    return rating ?? like[random(like.length)] ?? 2;
  };
  const wins = winRate(table, nouns, player);
  const rated = counts.rated / counts.all;
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const known = nouns.filter(({ entry }) => entry).length / nouns.length;
  const [name, target] = [`${domain}, won within 20, ${half} half`, TARGETS[domain]];
  verdict(name, `${percent(wins)} of ${nouns.length} nouns`, percent(target), wins >= target);
  console.log(
    `  known ${percent(known)}; won of those ${percent(wins / known)}; answers that were ratings ` +
      `${percent(rated)}; won with rated questions only ${percent(ratedOnly)}; ` +
      `won within 25 ${percent(winRate(table, nouns, player, '25'))}`,
  );
}

function slowestMove(table: Table, random: Random): number {
  let slowest = 0;
  for (let count = 0; count < 10; count++) {
    for (let game = newGame('25'); !game.ending; ) {
      const [start, usage] = [performance.now(), process.cpuUsage()];
      const move = chooseMove(table, game, random);
      const { user, system } = process.cpuUsage(usage);
      // The clock also counts other programs, and processor time other threads, so both run high.
      slowest = Math.max(slowest, Math.min(performance.now() - start, (user + system) / 1000));
      game = advance(
        game,
        move.kind === 'guess' ? { ...move, isRight: false } : { ...move, answer: random(2) ? 4 : 0 },
      );
    }
  }
  return slowest;
}

export function benchGuesser(): void {
  for (const domain of DOMAINS) {
    const table = loadTable(SKILL, domain);
    const time = slowestMove(table, seeded(SEED));
    const size = `${table.entries.length} × ${table.questions.length}`;
    verdict(`${domain}, slowest move`, `${time.toFixed(1)} ms (${size})`, '50 ms', time <= 50);
  }
  const { RATINGS, HALF, CALIBRATE } = process.env;
  if (!RATINGS) {
    console.log("Wins were not measured. Set RATINGS to the file of people's ratings: see docs/performance.md.");
    return;
  }
  for (const domain of ['animal', 'object'] as const) {
    if (CALIBRATE) {
      const table = loadTable(SKILL, domain);
      const text = fitCalibration(table, ratedNouns(RATINGS, table, domain, 'tuning'));
      writeFileSync(join(SKILL, 'knowledge', domain, 'calibration.txt'), text);
    }
    reportWins(RATINGS, domain, HALF === 'tuning' ? 'tuning' : 'held-out');
  }
}
