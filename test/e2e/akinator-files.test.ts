import { statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { hashOf, prove } from '../../src/akinator/secrets';
import { akinator, bundledList, SCRIPT } from '../support/akinator';
import { lines, sandbox } from '../support/sandbox';
import { describeWith } from '../support/tools';

const FILE = '.akinator/leaderboard.json';
const RUN = { secret: 'Ke$ha', domain: 'character', questions: 12, outcome: 'guessed', date: '2024-02-29' };
const GAME = { mode: 'user-guesses', limit: 20, ...RUN };
const RECORD = ['leaderboard', 'record'];

for (const shell of ['sh', 'zsh', 'fish']) {
  describeWith([shell, 'sha256sum'], `the check command in ${shell}`, () => {
    it('runs as printed', () => {
      const bundled = shell === 'sh' ? ['character', 'animal', 'object'].flatMap(bundledList) : [];
      const secrets = [...bundled, 'Ke$ha', "it's \\' \\\\ %s `id` (id) !! 孙悟空"];
      const box = sandbox({ LANG: 'C.UTF-8' });
      const script = box.write(
        'check',
        secrets.map((secret) => prove('', 'ab', secret, 'linux').check_command).join('\n'),
      );
      expect(lines(box.ok(shell, [script]))).toEqual(secrets.map((secret) => `${hashOf('ab', secret)}  -`));
    });
  });
}

it('keeps a secret from other users', () => {
  const { box, script } = akinator();
  const file = script(['secret', 'commit', '--domain', 'animal']).body.secret_file;
  expect([file, '.akinator/games'].map((path) => statSync(box.path(path)).mode & 0o777)).toEqual([0o600, 0o700]);
});

it('counts twenty simultaneous records', async () => {
  const { box } = akinator();
  // Slow writes make the calls overlap for certain. Had two read the same board, they would report the same one.
  const slow = box.write(
    'slow.cjs',
    "require('fs').fsyncSync = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60)",
  );
  const games = Array.from({ length: 20 }, (_, index) => ({
    ...GAME,
    mode: ['user-guesses', 'claude-guesses'][index % 2],
    limit: ['20', '25', 'none'][index % 3],
    questions: index + 1,
  }));
  const results = await Promise.all(
    games.map((game) => box.start('node', ['-r', slow, SCRIPT, ...RECORD, '--stdin'], { input: JSON.stringify(game) })),
  );
  const bodies = results.map(({ stdout }) => JSON.parse(stdout));
  expect(bodies.filter((body) => body.new_best && body.new_worst)).toHaveLength(6);
  const kept = Object.values(JSON.parse(box.read(FILE)).boards).flatMap(({ best, worst }) => [
    best.questions,
    worst.questions,
  ]);
  expect(kept.sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 15, 16, 17, 18, 19, 20]);
});

it('survives a kill in mid-write', () => {
  const { box, script } = akinator();
  script(RECORD, GAME);
  const kill = box.write('kill.cjs', "require('fs').fsyncSync = () => process.kill(process.pid, 'SIGKILL')");
  box.run('node', ['-r', kill, SCRIPT, ...RECORD, '--stdin'], { input: JSON.stringify({ ...GAME, questions: 1 }) });
  expect(box.exists(`${FILE}.lock`)).toBe(true);
  expect(script(RECORD, { ...GAME, questions: 5 }).body).toMatchObject({ best: { questions: 5 }, worst: RUN });
});
