import { chmodSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { unattendedVariables } from '../../src/platform/unattended';
import { LADDER_CASES } from '../support/ladder-cases';
import { cheersIn, expectCheer, installed, repository, SYSTEM_GIT } from '../support/repository';
import { bank, POSIX_TOOLS, sandbox } from '../support/sandbox';
import { SAVED_FORMS } from '../support/saved-forms';
import { snapshot } from '../support/shells';
import { ROOT } from '../support/tools';

it("takes the commit's subject as the question, unless a language is forced", () => {
  const { box, git, commit } = installed();
  for (const { argument, env, lang, rung } of LADDER_CASES) {
    if (rung === 'question') expectCheer(commit(`${argument}\n\n正文 body`, { env }), lang);
  }
  expectCheer(commit('zh'), 'en');
  for (const [, save] of SAVED_FORMS) {
    box.write(`${box.config}/config`, save('lang = zh\n; lang = en\n'));
    expectCheer(commit(), 'zh');
  }
  git(['config', 'oracle.lang', 'en']);
  expectCheer(commit('$(touch x) 修复'), 'en');
  expect(commit('Work', { env: { ORACLE_QUIET: '1' } })).toBe('');
});

it('is silent for agents and build servers, writes nothing, and doctor says why', () => {
  const { box, commit, checks, expectLines } = installed();
  expectCheer(commit());
  const before = snapshot(box.cache);
  for (const name of unattendedVariables(ROOT)) expect(commit('Work', { env: { [name]: '1' } }), name).toBe('');
  expect(snapshot(box.cache)).toEqual(before);
  expect(checks({ env: { CLAUDECODE: '1' } })).toMatchObject([
    { status: 'off', detail: expect.stringContaining('CLAUDECODE'), fix: 'export ORACLE_QUIET=0' },
  ]);
  expectLines(0, { env: { CI: 'true', ORACLE_QUIET: '' } });
  expectLines(1, { env: { CI: 'true', ORACLE_QUIET: '0' } });
  expectLines(1, { env: { CI: 'false', AI_AGENT: '', CLAUDECODE: '0', TF_BUILD: 'False', CURSOR_TRACE_ID: 'a' } });
  expect(commit('Work', { env: { AI_AGENT: '$(touch x)' } })).toBe('');
  const list = box.write(`${box.data}/runtime/shell/unattended.txt`, 'A:-$(>x)\n');
  expectCheer(commit('Work', { env: { CI: '1' } }));
  expect(box.exists('repo/x')).toBe(false);
  rmSync(list);
  expectCheer(commit('Work', { env: { CI: '1' } }));
});

it('takes its cards from the deck with no Node, and falls back when it is damaged', () => {
  const { box, oracle, commit } = installed();
  oracle(['answers', 'add', 'Mine']);
  oracle(['config', 'series', 'play,own']);
  const shown = cheersIn(commit());
  box.write(`${box.data}/runtime/skills/oracle/node-path`, '/gone\n');
  const env = { PATH: box.pathWith([...POSIX_TOOLS, 'awk', 'shuf', 'git']) };
  shown.push(...Array.from({ length: 60 }, () => cheersIn(commit('Work', { env }))).flat());
  expect(shown.sort()).toEqual([...bank('en', 'cheers').slice(240), 'Mine'].sort());
  oracle(['config', 'series', 'comfort']);
  oracle(['zh']);
  truncateSync(`${box.cache}/cheers-zh/card-0`, 8);
  expect(bank('zh', 'cheers').slice(60, 120)).toContain(cheersIn(commit('活', { env }))[0]);
  expectCheer(commit('活', { env: { ...env, LANG: 'zh_TW.UTF-8' } }), 'zh-hant');
  rmSync(box.data, { recursive: true });
  expect(commit()).toBe('');
});

it.each([true, false])('cheers people and not replays (reflog: %s)', (hasReflog) => {
  const { box, git } = installed();
  git(['config', 'core.logAllRefUpdates', String(hasReflog)]);
  const cheers = (...args) => cheersIn(git(args).stderr.replaceAll('\r', '\n')).length;
  const change = (file, text) =>
    [box.write(`repo/${file}`, text), git(['add', file]), cheers('commit', '-nm', text)][2];
  expect([change('a', 'base'), cheers('commit', '--amend', '-m', 'again')]).toEqual([1, 1]);
  git(['checkout', '-b', 'side']);
  change('b', 'one');
  change('c', 'two');
  git(['checkout', 'main']);
  change('d', 'three');
  expect(git(['rebase', 'main', 'side']).stderr).not.toContain('🔮');
  git(['checkout', 'main']);
  expect([cheers('cherry-pick', 'side'), cheers('merge', 'side')]).toEqual([0, 0]);
  // Without a reflog, a revert leaves no sign of itself.
  if (hasReflog) expect(cheers('revert', '--no-edit', 'side')).toBe(0);
  change('a', 'ours');
  git(['checkout', 'side']);
  change('a', 'theirs');
  expect([cheers('merge', 'main'), change('a', 'both')]).toEqual([0, 1]);
});

describe('an existing hook keeps running, and comes back whole', () => {
  const hook = 'repo/.git/hooks/post-commit';
  it.each([
    ['a shell script that ends in exec', (box) => box.write(hook, '#!/bin/sh -eu\nexec echo mine', 0o755)],
    ['a script with no #! line', (box) => box.write(hook, 'echo mine\n', 0o755)],
    ['a read-only script', (box) => box.write(hook, '#!/bin/sh\necho mine\n', 0o555)],
    [
      'a Node script with a neighbour',
      (box) => {
        box.write('repo/.git/hooks/word.js', "module.exports = 'mine'");
        box.write(hook, "#!/usr/bin/env node\nconsole.log(require('./word.js'))", 0o755);
      },
    ],
    [
      'a link to a script that goes by its name and folder',
      (box) => {
        box.write('repo/tools/all', '#!/bin/sh\ncat "$(dirname "$0")/../../tools/$(basename "$0").txt"', 0o755);
        box.write('repo/tools/post-commit.txt', 'mine\n');
        symlinkSync('../../tools/all', box.path(hook));
      },
    ],
  ])('%s', (_, create) => {
    const { box, oracle, commit } = repository();
    create(box);
    const state = () => [snapshot(box.path('repo/.git/hooks')), box.exists('repo/.git/hooks.before-oracle')];
    const before = state();
    for (const _time of [1, 2]) oracle(['install', 'hook', '--file']);
    expectCheer(commit(), 'en', 'mine\n');
    oracle(['uninstall', 'hook']);
    expect(state()).toEqual(before);
    expect(commit()).toBe('mine\n');
  });

  it('a disabled one stays disabled', () => {
    const { box, oracle, commit } = repository();
    box.write(hook, '#!/bin/sh\necho mine\n', 0o644);
    oracle(['install', 'hook', '--file']);
    expectCheer(commit());
  });
});

it('fits husky, with no personal path, and is silent for a teammate', () => {
  const { box, oracle, commit } = repository();
  box.ok('node', [`${ROOT}/node_modules/husky/bin.js`], { cwd: 'repo' });
  box.write('repo/.husky/post-commit', 'echo mine\n');
  oracle(['install', 'hook']);
  box.ok('node', [`${ROOT}/node_modules/husky/bin.js`], { cwd: 'repo' });
  expectCheer(commit(), 'en', 'mine\n');
  expect(box.read('repo/.husky/post-commit')).not.toContain(box.top);
  box.write('teammate/.gitconfig', box.read('.gitconfig'));
  expect(commit('Work', { env: { HOME: box.path('teammate') } })).toBe('mine\n');
  oracle(['uninstall']);
  expect(box.read('repo/.husky/post-commit')).toBe('echo mine\n');
});

it('fits a custom hooks folder, from a subfolder, and worktrees', () => {
  const { box, git, oracle, commit } = repository();
  commit();
  git(['worktree', 'add', '../tree']);
  oracle(['install', 'hook', '--file'], { cwd: 'tree' });
  for (const cwd of ['repo', 'tree']) expectCheer(commit('Work', { cwd }));
  git(['config', 'core.hooksPath', 'tools/hooks']);
  box.write('repo/deep/file', '');
  oracle(['install', 'hook', '--file'], { cwd: 'repo/deep' });
  expectCheer(commit());
  box.git(['init', '-q', 'other']);
  oracle(['install', 'hook'], { cwd: 'other' });
  oracle(['uninstall', 'hook']);
  expect(['repo/tools', 'repo/.git/hooks/post-commit', box.data].map(box.exists)).toEqual([false, false, true]);
});

it('writes to a shared hooks folder only when told to', () => {
  const { box, git, oracle, commit } = repository();
  git(['config', '--global', 'core.hooksPath', '~/hooks']);
  const before = snapshot(box.home);
  expect(oracle(['install', 'hook', '--file'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--shared'),
  });
  expect(snapshot(box.home)).toEqual(before);
  oracle(['install', 'hook', '--shared']);
  expectCheer(commit());
  chmodSync(box.path('hooks/post-commit'), 0o644);
  expect(oracle(['doctor']).stdout).toContain('fix: chmod +x');
});

it('says so outside a repository, and exits 0 when run there', () => {
  const box = sandbox();
  expect(box.json(['install', 'hook']).error.code).toBe('no-repository');
  expect(box.run('sh', [`${ROOT}/hooks/post-commit`])).toEqual({ status: 0, stdout: '', stderr: '' });
});

it.each([
  [{ PATH: '/nowhere' }, 'git is not on PATH'],
  [{ GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }, "another user's"],
])('says why git finds no repository under %j', (env, cause) => {
  expect(repository().oracle(['install', 'hook'], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});

it("does not take a submodule's hook for one that the repository has lost", () => {
  const { ok, checks, expectLines } = repository();
  ok('git clone -q . ../other && git -C ../other commit -q --allow-empty -m First');
  ok('git -c protocol.file.allow=always submodule -q add "$HOME/other" inner && cd inner && oracle install hook');
  expectLines(1, { cwd: 'repo/inner' });
  expect(checks()).toMatchObject([{ status: 'off' }]);
});

it('finds its hook in a repository that has moved', () => {
  const { box, oracle } = installed(SYSTEM_GIT, '--file');
  oracle(['install', 'bash']);
  box.ok('mv', ['repo', 'moved']);
  oracle(['uninstall', 'bash'], { cwd: 'moved' });
  expect(box.exists(`${box.data}/runtime`)).toBe(true);
  oracle(['uninstall'], { cwd: 'moved' });
  expect([box.exists(box.data), box.exists('moved/.git/hooks/post-commit')]).toEqual([false, false]);
});

it('is silent when a conflicted revert is continued', () => {
  const { box, git } = installed();
  for (const text of ['one', 'two', 'three']) {
    box.write('repo/a', text);
    git(['add', 'a']);
    git(['commit', '-m', text]);
  }
  git(['revert', 'HEAD~']);
  box.write('repo/a', 'mended');
  git(['add', 'a']);
  expect(git(['revert', '--continue'])).toMatchObject({ status: 0, stderr: expect.not.stringContaining('🔮') });
});
