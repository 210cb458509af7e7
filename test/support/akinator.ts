import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import fc from 'fast-check';
import { expect } from 'vitest';
import { beliefsAfter } from '../../src/akinator/game/beliefs';
import { chooseMove } from '../../src/akinator/game/guesser';
import { loadTable } from '../../src/akinator/game/knowledge';
import { advance, answersOf, newGame } from '../../src/akinator/game/rules';
import { readTyped } from '../../src/akinator/game/typed/reading';
import { wellKnownNames } from '../../src/akinator/lists';
import { sandbox } from './sandbox';
import { CLI, ROOT } from './tools';

export const SKILL = `${ROOT}/skills/akinator`;
export const SCRIPT = `${SKILL}/scripts/akinator.cjs`;
export const DOMAINS = ['character', 'animal', 'object'];

const tables = {};
export function tableOf(domain) {
  tables[domain] ??= loadTable(SKILL, domain);
  return tables[domain];
}
export const bundledList = (domain) => wellKnownNames(tableOf(domain));

/** A home, and the skill's script, which gets `fields` on stdin. */
export function akinator(env) {
  const box = sandbox(env);
  function script(args, fields) {
    const { status, stdout } = box.run(process.execPath, [SCRIPT, ...args, ...(fields ? ['--stdin'] : [])], {
      input: JSON.stringify(fields),
    });
    return { status, body: JSON.parse(stdout) };
  }
  /** The same operations through the CLI, which starts no process. */
  function cli(args, { entries = [], ...fields } = {}) {
    const options = Object.entries(fields).map(([key, value]) => `--${key}=${value}`);
    const { status, stdout } = box.oracle(['akinator', ...args, ...options, ...entries, '--json']);
    return { status, body: JSON.parse(stdout) };
  }
  return { box, script, cli };
}

export function played(table, limit, answer, secret) {
  let game = newGame(limit);
  while (!game.ending) {
    const move = chooseMove(table, game, () => 0);
    const next = advance(
      game,
      move.kind === 'guess'
        ? { ...move, isRight: table.entries[move.entry].name.en === secret }
        : { ...move, answer: answer(move.question, game) },
    );
    expect(next).not.toBe(game);
    game = next;
  }
  return game;
}

export function expectLegalGames(runs) {
  const animals = tableOf('animal');
  fc.assert(
    fc.property(fc.constantFrom('20', '25', 'none'), fc.func(fc.nat(4)), (limit, answer) => {
      const game = played(animals, limit, (question) => answer(question));
      const guessed = game.turns.filter(({ kind }) => kind === 'guess').map(({ entry }) => entry);
      expect(new Set(guessed).size).toBe(3);
      expect(Math.min(...beliefsAfter(animals, answersOf(game)))).toBeGreaterThan(0);
    }),
    runs,
  );
}

/** Such as "fly", "!loaf" for the opposite, "list: guess cat, pet" or "nothing". */
export function reading({ table, book }, typed, ...rest) {
  const { meanings, isClear } = readTyped(table, book, typed, ...rest);
  const labels = meanings.map((meaning) =>
    meaning.kind === 'guess'
      ? `guess ${table.entries[meaning.entry].name.en}`
      : `${meaning.isOpposite ? '!' : ''}${table.questions[meaning.question].id}`,
  );
  return isClear ? labels[0] : labels.length > 0 ? `list: ${labels.join(', ')}` : 'nothing';
}

export const settings = (mode) => ['akinator', 'play', '--mode', mode, '--domain', 'animal', '--limit', '20'];
export const boards = (box) => box.json(['akinator', 'leaderboard', 'show']).boards;

export function openSecret(box) {
  const { secret } = JSON.parse(box.read(`.akinator/games/${readdirSync(box.path('.akinator/games'))[0]}`));
  return tableOf('animal').entries.find(({ name }) => name.en === secret);
}

/** Plays through a pipe: `reply` gets each line, and may return one. */
export async function converse(box, args, reply) {
  const child = spawn(process.execPath, [CLI, ...args], { env: box.env, stdio: ['pipe', 'pipe', 'inherit'] });
  const shown = [];
  for await (const line of createInterface({ input: child.stdout })) {
    shown.push(line);
    const typed = reply(line);
    if (typed !== undefined) child.stdin.write(`${typed}\r\n`);
  }
  return shown.join('\n');
}
