import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withRun } from '../../src/akinator/ranking';
import { akinator } from '../support/akinator';
import { SAVED_FORMS } from '../support/saved-forms';

const FILE = join('.akinator', 'leaderboard.json');
const RUN = { secret: 'Ke$ha', domain: 'character', questions: 12, outcome: 'guessed', date: '2024-02-29' };
const GAME = { mode: 'user-guesses', limit: 20, ...RUN };
const RECORD = ['leaderboard', 'record'];

it('ranks runs as the rules say', () => {
  // Every possible result, from the worst for the user to the best.
  const counts = [1, 2, 3, 4, 5];
  const all = (outcome, order) => order.map((questions) => `${outcome} ${questions}`);
  const ladders = {
    'claude-guesses': [...all('guessed', counts), ...all('not-guessed', counts)],
    'user-guesses': [...all('not-guessed', counts), ...all('guessed', counts.toReversed())],
  };
  const run = fc.record({ outcome: fc.constantFrom('guessed', 'not-guessed'), questions: fc.constantFrom(...counts) });
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(ladders)), fc.array(run, { minLength: 1 }), (mode, runs) => {
      const ranks = runs.map(({ outcome, questions }) => ladders[mode].indexOf(`${outcome} ${questions}`));
      const board = runs.reduce((current, next) => withRun(mode, current, next), undefined);
      expect(board.best).toBe(runs[ranks.indexOf(Math.max(...ranks))]);
      expect(board.worst).toBe(runs[ranks.indexOf(Math.min(...ranks))]);
    }),
  );
});

it('records through the script and shows through the CLI', () => {
  const { box, script } = akinator();
  expect(script(RECORD, GAME).body).toEqual({
    schema: 1,
    board: 'user-guesses/20',
    new_best: true,
    new_worst: true,
    best: RUN,
    worst: RUN,
  });
  expect(script(RECORD, GAME).body).toMatchObject({ new_best: false, new_worst: false });
  const lost = { ...GAME, secret: '孙悟空', outcome: 'not-guessed', note: 'so close' };
  expect(
    box.oracle(['akinator', ...RECORD, ...Object.entries(lost).map(([key, value]) => `--${key}=${value}`)]).stdout,
  ).toBe(
    `A new worst. It happens.
I think, you guess · 20 turns · with Claude
Run    Secret  Domain     Questions  Outcome      Date        Note
best   Ke$ha   character  12         you guessed  2024-02-29
worst  孙悟空  character  12         you lost     2024-02-29  so close
`,
  );
  expect(box.json(['akinator', 'leaderboard', 'show']).boards).toEqual(JSON.parse(box.read(FILE)).boards);
  expect(script(['leaderboard', 'show', '--limit', '25']).body).toEqual({ schema: 1, boards: {} });
});

it.each([
  { secret: ' ' },
  { questions: 0 },
  { questions: 21 },
  { questions: 1.5 },
  { date: '2023-02-29' },
  { date: '2024-13-01' },
  { date: '2999-01-01' },
  { mode: 'other' },
])('refuses %j', (fault) => {
  const { box, cli } = akinator();
  expect(cli(RECORD, { ...GAME, ...fault })).toMatchObject({ status: 2, body: { error: { code: 'usage' } } });
  expect(box.exists(FILE)).toBe(false);
});

it.each([{ secret: ['x'] }, { questions: 1.5 }, { nte: 'misspelt' }])('refuses %j as JSON', (fault) => {
  const { box, script } = akinator();
  expect(script(RECORD, { ...GAME, ...fault })).toMatchObject({ status: 2, body: { error: { code: 'usage' } } });
  expect(box.exists(FILE)).toBe(false);
});

it.each(SAVED_FORMS)('opens an existing file whole, saved as %s', (_, save) => {
  const { box, cli } = akinator();
  const boards = {
    'claude-guesses/none': { best: { ...RUN, note: 2, extra: true }, worst: RUN },
    'future/9': { best: RUN, worst: RUN },
  };
  box.write(FILE, save(`${JSON.stringify({ version: 1, boards }, null, 1)}\n`));
  cli(RECORD, GAME);
  expect(cli(['leaderboard', 'show']).body.boards).toEqual({
    ...boards,
    'user-guesses/20': { best: RUN, worst: RUN },
  });
});

it.each(['{"version": 1, "boa', '[]', '{"version": 1, "boards": {"a/b": {}}}', '{"version": 2}'])(
  'names and keeps %s',
  (text) => {
    const { box, cli } = akinator();
    box.write(FILE, text);
    expect(cli(RECORD, GAME)).toMatchObject({
      status: 1,
      body: { error: { message: expect.stringContaining(FILE) } },
    });
    expect(box.read(FILE)).toBe(text);
  },
);

it.each([
  ['claude-guesses', 'guessed', 'Claude guessed'],
  ['claude-guesses', 'not-guessed', 'stumped Claude'],
])('words the outcome of %s, %s, as "%s"', (mode, outcome, words) => {
  const options = Object.entries({ ...GAME, mode, outcome }).map(([key, value]) => `--${key}=${value}`);
  expect(akinator().box.oracle(['akinator', ...RECORD, ...options]).stdout).toContain(words);
});
