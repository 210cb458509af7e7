// The commands, flags, JSON keys and exit codes of each release stay. If this fails, mend the program and not the test.
import { delimiter } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ERROR_CODES } from '../../src/platform/error-codes';
import { patientUser } from '../support/providers';
import { effectOf, listening, outcomeOf, RELEASES, release } from '../support/release';
import { sandbox } from '../support/sandbox';

const UNKNOWN = '--zzz-unknown';

/** Every name of a flag, with each of its values. */
const spellings = ({ names, values }) => names.flatMap((name) => values?.flatMap((value) => [name, value]) ?? name);

function addClipboard(box) {
  for (const name of ['pbcopy', 'xsel', 'xclip']) box.write(`bin/${name}`, '#!/bin/sh\ncat >~/clipboard\n', 0o755);
  box.env.PATH = box.path('bin') + delimiter + box.env.PATH;
}

it('gives help and its version, and takes consult flags with no command', () => {
  const box = sandbox();
  for (const flag of ['-V', '--version']) expect(box.oracle([flag]).stdout).toMatch(/^\d+\.\d+\.\d+/);
  for (const args of [['-h'], ['--help'], ['help'], ['help', 'consult'], ['consult', '-h'], ['--prompt=x', '--help']]) {
    expect(box.oracle(args)).toMatchObject({ status: 0, stdout: expect.stringContaining('--json') });
  }
});

it('exits with 130 when interrupted', async () => {
  const { run, requests } = await patientUser();
  const waiting = run(['-p', 'Why?']);
  await expect.poll(() => requests.some(({ method }) => method === 'GET'), { timeout: 30_000 }).toBe(true);
  waiting.child.kill('SIGINT');
  expect((await waiting).status).toBe(130);
});

describe.each(RELEASES)('release $version', ({ recorded, oldUser }) => {
  const commands = recorded('commands').map((entry) => ({ ...entry, words: entry.command.split(' ').filter(Boolean) }));

  // A parser stops at the first flag that it does not know. So where it names the one that is put last, it took all the
  // others, and nothing was run.
  it.each(commands)('oracle $command takes its flags', ({ words, arguments: positionals, flags }) => {
    const box = sandbox();
    const operands = positionals.filter(({ required }) => required).map(({ choices }) => choices?.[0] ?? 'word');
    const usable = flags.filter(({ names }) => !names.includes('--version'));
    const rivals = usable.flatMap(({ conflicts }) => conflicts ?? []);
    const sets = [usable.filter(({ conflicts }) => !conflicts)];
    if (rivals.length > 0) sets.push(usable.filter(({ names }) => !names.some((name) => rivals.includes(name))));
    for (const set of sets) {
      const { status, stdout, stderr } = box.oracle([...words, ...operands, ...set.flatMap(spellings), UNKNOWN]);
      const named = (stdout + stderr).match(/(?<![\w-])--?[a-z][\w-]*/g)?.filter((name) => name !== '--help');
      expect({ status, named }, stdout + stderr).toEqual({ status: 2, named: [UNKNOWN] });
    }
  });

  it('takes every choice of argument', async () => {
    const { box, run } = await oldUser();
    box.git(['init', '-q']);
    const env = { CHROME_PATH: box.write('chrome', '#!/bin/sh\n', 0o755) };
    for (const { words, arguments: positionals, flags } of commands) {
      const dryRun = flags.some(({ names }) => names.includes('--dry-run')) ? ['--dry-run'] : [];
      const runs = (positionals[0]?.choices ?? []).map((choice) => run([...words, choice, ...dryRun], { env }));
      for (const { status, stdout, stderr } of await Promise.all(runs)) {
        expect(status, stderr).toBe(0);
        // An unknown command is drawn as a question, which succeeds too.
        expect(stdout).not.toMatch(/^🔮/);
      }
    }
  });

  it.each(recorded('outputs'))('keeps the JSON keys and exit codes of $name', async ({ isOldHome, runs }) => {
    const box = isOldHome ? (await oldUser()).box : sandbox();
    box.write('binary.dat', Buffer.from([0, 255, 0, 0, 1]));
    addClipboard(box);
    for (const { args, serves, keys, ...wanted } of runs) {
      const outcome = await outcomeOf(box, { args, serves });
      const missing = keys.filter((key) => !outcome.keys.includes(key));
      expect.soft({ ...outcome, missing }, args.join(' ')).toMatchObject({ ...wanted, missing: [] });
    }
  });
});

describe('since 0.2.0', () => {
  const { recorded, oldUser } = release('0.2.0');

  it.each(recorded('effects'))('keeps the effect of $name', async ({ runs }) => {
    const user = await oldUser();
    addClipboard(user.box);
    for (const { args, env, names, ...wanted } of runs) {
      // A refusal is no promise that the feature will never come.
      if (wanted.status === 2 && args.join(' ').endsWith('--search on')) continue;
      const effect = await effectOf(user, { args, env });
      expect.soft(effect, JSON.stringify({ args, env })).toEqual({ ...wanted, names: expect.arrayContaining(names) });
    }
  });

  it('copies under the older spelling', () => {
    const box = sandbox();
    addClipboard(box);
    expect(box.oracle(['-p', 'Why?', '--copy-markdown']).status).toBe(0);
    expect(box.read('clipboard')).toContain('Why?');
  });

  it('serves under the older spellings', async () => {
    const { box } = await oldUser();
    const served = await listening(box, ['serve', '--host', '127.0.0.1:0', '--manual-login']);
    expect(JSON.stringify(served)).toMatch(/127\.0\.0\.1:[1-9]/);
    for (const token of ['auto', 'made-up-other-token']) {
      const file = `${token}.json`;
      const args = ['bridge', 'host', '--port', '0', '--write-connection', file, '--token', token];
      const { remoteHost } = await listening(box, args);
      const remoteToken = token === 'auto' ? expect.stringMatching(/.{16}/) : token;
      expect(JSON.parse(box.read(file))).toMatchObject({ remoteHost, remoteToken });
    }
  });

  // Some codes take a live site or a full disk to provoke.
  it('has every error code', () => expect(ERROR_CODES).toEqual(expect.arrayContaining(recorded('facts').errorCodes)));
});
