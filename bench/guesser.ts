import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseMove } from '../src/akinator/game/guesser';
import { type Grade, loadTable, type Table } from '../src/akinator/game/knowledge';
import { advance, newGame } from '../src/akinator/game/rules';
import { DOMAINS, type Domain } from '../src/akinator/state';
import type { Random } from '../src/platform/random';
import { ROOT, verdict } from './measure';

const SEED = 20;
const GAMES_PER_ENTRY = { flipped: 8, independent: 10 };
const LETTERS: Record<string, Grade> = { y: 4, p: 3, u: 1, n: 0 };

interface Player {
  entry: number;
  answer(question: number): Grade;
}

function seeded(seed: number): Random {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

function winRate(table: Table, players: Player[], games: number, limit: '20' | '25', random: Random): number {
  let wins = 0;
  for (const { entry, answer } of players.flatMap((player) => Array<Player>(games).fill(player))) {
    let game = newGame(limit);
    while (!game.ending) {
      const move = chooseMove(table, game, random);
      game = advance(
        game,
        move.kind === 'guess' ? { ...move, isRight: move.entry === entry } : { ...move, answer: answer(move.question) },
      );
    }
    if (game.ending === 'guessed') wins++;
  }
  return wins / (players.length * games);
}

/** Answers from the table, with a coin for "either way", and one in twenty turned into its opposite. */
function flippedPlayers(table: Table, random: Random): Player[] {
  return table.entries.map(({ cells }, entry) => ({
    entry,
    answer(question) {
      const grade = cells[question] === 2 ? 1 + 2 * random(2) : (cells[question] as number);
      return (random(20) === 0 ? 4 - grade : grade) as Grade;
    },
  }));
}

/** See players/README.md. */
function independentPlayers(table: Table, domain: Domain): Player[] {
  const rows = readFileSync(join(ROOT, 'bench', 'players', `${domain}.txt`), 'utf8')
    .trim()
    .split('\n');
  return rows.map((row) => {
    const [name, replies = ''] = row.split(' = ');
    const answers = new Map(replies.split(' ').map((reply) => reply.split(':') as [string, string]));
    const entry = table.entries.findIndex((candidate) => candidate.name.en === name);
    const grades = table.questions.map(({ id }) => LETTERS[answers.get(id) ?? '']);
    if (entry === -1 || grades.includes(undefined))
      throw new Error(`The player's "${name}" no longer fits the ${domain} table.`);
    return { entry, answer: (question) => grades[question] as Grade };
  });
}

/** The share of the table's yes and no cells that the players answer the other way. */
function disagreement(table: Table, players: Player[]): number {
  const products = players.flatMap(({ entry, answer }) =>
    [...(table.entries[entry]?.cells ?? [])].map((grade, question) => (grade - 2) * (answer(question) - 2)),
  );
  return products.filter((product) => product < 0).length / products.filter((product) => product !== 0).length;
}

function slowestMove(table: Table, random: Random): number {
  let slowest = 0;
  for (let count = 0; count < 10; count++) {
    for (let game = newGame('25'); !game.ending; ) {
      const start = performance.now();
      const move = chooseMove(table, game, random);
      slowest = Math.max(slowest, performance.now() - start);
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
    const [table, random] = [loadTable(join(ROOT, 'skills', 'akinator'), domain), seeded(SEED)];
    const tenfold = { ...table, entries: Array.from({ length: 10 }, () => table.entries).flat() };
    for (const [label, timed, budget] of [
      ['slowest move', table, 50],
      ['slowest move, 10× the entries', tenfold, 500],
    ] as const) {
      const time = slowestMove(timed, seeded(SEED));
      verdict(`${domain}, ${label}`, `${time.toFixed(1)} ms`, `${budget} ms`, time <= budget);
    }
    const contests = [
      ['flipped', flippedPlayers(table, random), { 20: 0.96, 25: 0.99 }],
      ['independent', independentPlayers(table, domain), { 20: 0.8, 25: 0.85 }],
    ] as const;
    console.log(
      `${domain}: the independent player contradicts ${(disagreement(table, contests[1][1]) * 100).toFixed(1)}% of cells`,
    );
    for (const [name, players, targets] of contests) {
      for (const limit of ['20', '25'] as const) {
        const rate = winRate(table, players, GAMES_PER_ENTRY[name], limit, random);
        verdict(
          `${domain}, ${name}, within ${limit}`,
          `${(rate * 100).toFixed(1)}% (${players.length} entries)`,
          `${targets[limit] * 100}%`,
          rate >= targets[limit],
        );
      }
    }
  }
}
