import { lstatSync, rmSync, symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  describeOn,
  expectCheer,
  GITS,
  HOOK,
  IDENTITY,
  installed,
  NEW_GIT,
  repository,
  SYSTEM_GIT,
} from '../support/repository';
import { snapshot } from '../support/shells';

it('--global works, or says which git it needs and what works instead', () => {
  const { box, ok, oracle, cheers } = repository();
  const before = snapshot(box.home);
  const { status, stdout } = oracle(['install', 'hook', '--global', '--json']);
  if (SYSTEM_GIT.hasConfigHooks) return expect([status, cheers()]).toEqual([0, 1]);
  expect([status, JSON.parse(stdout).error.code]).toEqual([1, 'old-git']);
  expect(oracle(['install', 'hook', '--global']).stderr).toMatch(/2\.54.*oracle install hook/s);
  expect(snapshot(box.home)).toEqual(before);
  box.git(['init', '-q', 'other repo']);
  ok(oracle(['install', 'hook', '--global']).stderr.trim().split('\n').at(-1), { cwd: '' });
  expect([cheers(), cheers({ cwd: 'other repo' })]).toEqual([1, 1]);
});

describeOn(NEW_GIT, [], 'the hook for all repositories', () => {
  it('serves old and new ones from any folder, whatever their hooks path, and touches none', () => {
    const { box, ok, commit, expectLines } = repository(NEW_GIT);
    const before = snapshot(box.path('repo'));
    ok('oracle install hook --global && oracle install hook --global', { cwd: '' });
    expect(snapshot(box.path('repo'))).toEqual(before);
    expect(box.read('.gitconfig')).not.toMatch(/hooksPath|templateDir/i);
    expectCheer(commit());
    ok('git init -q ../later && git -C ../later config core.hooksPath /dev/null');
    expectLines(1, { cwd: 'later' });
    ok('oracle uninstall hook --global', { cwd: '' });
    expectLines(0);
    expect(box.read('.gitconfig')).toBe(IDENTITY);
  });

  it("and a repository's own are removed one without the other", () => {
    const { ok, expectLines, traces } = installed(NEW_GIT, '--global');
    ok('oracle install hook --file');
    expectLines(1);
    ok('oracle uninstall hook');
    expectLines(1);
    expect(traces()).toEqual([]);
    ok('oracle install hook --file && oracle uninstall hook --global');
    expectLines(1);
  });

  it('can be disabled in one repository', () => {
    const { ok, cheers, checks, followDoctor, expectLines } = installed(NEW_GIT, '--global');
    ok('git config hook.oracle.enabled false');
    expect([cheers(), checks().map(({ status }) => status)]).toEqual([0, ['off']]);
    followDoctor();
    expectLines(1);
  });

  it.each(['hook.oracle.enabled false', 'oracle.quiet true'])(
    'is known to be off by %s, from any folder',
    (setting) => {
      const { box, ok, oracle, expectLines } = repository(NEW_GIT);
      ok(`git config --global ${setting}`);
      const outside = (...args) => oracle(args, { cwd: '' }).stdout;
      expect(outside('install', 'hook', '--global')).not.toContain('next commit');
      const { status, fix } = JSON.parse(outside('doctor', '--json')).checks.find(({ name }) => name === 'hook');
      expect(status).toBe('off');
      ok(fix, { cwd: box.home });
      expectLines(1);
    },
  );

  it("is not taken to work on a git that ignores it, where doctor's fix does", () => {
    const { box, expectLines, followDoctor } = installed(NEW_GIT, '--global');
    const env = { PATH: `${box.pathWith(['git'])}:${box.env.PATH}` };
    const elsewhere = { env };
    const commit = () => box.run(SYSTEM_GIT.program, ['commit', '--allow-empty', '-qm', 'Work'], { cwd: 'repo', env });
    if (!SYSTEM_GIT.hasConfigHooks) {
      expect(commit().stderr).toBe('');
      const { checks } = box.json(['doctor'], { cwd: 'repo', env });
      expect(checks.find(({ name }) => name === 'hook').status).not.toBe('ok');
      followDoctor(elsewhere);
    }
    expectCheer(commit().stderr);
    expectLines(1);
  });
});

describeOn(NEW_GIT, [], "git's global config comes back byte for byte", () => {
  const without = (box) => rmSync(box.path('.gitconfig'));
  it.each([
    ['with no final newline', (box) => box.write('.gitconfig', IDENTITY.trimEnd())],
    ['with CRLF', (box) => box.write('.gitconfig', IDENTITY.replaceAll('\n', '\r\n'))],
    ['with a Latin-1 comment', (box) => box.write('.gitconfig', Buffer.from(`${IDENTITY}# caf\xe9`, 'latin1'))],
    ['when empty', (box) => box.write('.gitconfig', '')],
    ['when there was none', without],
    ['in the XDG folder', (box) => [without(box), box.write('.config/git/config', IDENTITY)]],
    [
      'as a link',
      (box) => [without(box), box.write('dotfiles/git', IDENTITY), symlinkSync('dotfiles/git', box.path('.gitconfig'))],
    ],
  ])('%s', (_, create) => {
    const { box, ok, commit } = repository(NEW_GIT);
    ok('git config user.name T && git config user.email t@example.com');
    create(box);
    const isLink = () => lstatSync(box.path('.gitconfig'), { throwIfNoEntry: false })?.isSymbolicLink();
    const state = (home = snapshot(box.home)) => [home['.gitconfig'], home['.config']?.git, home.dotfiles];
    const [before, wasLink] = [state(), isLink()];
    ok('oracle install hook --global');
    expectCheer(commit());
    // A new ~/.gitconfig would take git's later writes away from the XDG file.
    if (wasLink || box.exists('.config/git/config')) expect(isLink()).toBe(wasLink);
    ok('oracle uninstall hook --global');
    expect(state()).toEqual(before);
  });

  it.each([
    ['a new section', ['alias.st status']],
    ['an old section', ['user.name U', 'user.signingKey K']],
    ['another hook', ['hook.mine.event post-commit', 'hook.mine.command true']],
  ])('but for what git wrote meanwhile in %s', (_, edits) => {
    const { box, ok, expectLines } = installed(NEW_GIT, '--global');
    box.write('expected', IDENTITY);
    for (const edit of edits) ok(`git config --global ${edit} && git config --file ../expected ${edit}`);
    ok('oracle install hook --global');
    expectLines(1);
    ok('oracle uninstall');
    expect(box.read('.gitconfig')).toBe(box.read('expected'));
  });

  it.each(['true', 'false'])("but for the user's hook.oracle.enabled = %s, under its heading", (value) => {
    const { box, ok, expectLines } = installed(NEW_GIT, '--global');
    ok(`git config --global hook.oracle.enabled ${value}`);
    expectLines(value === 'true' ? 1 : 0);
    ok('oracle uninstall hook --global');
    expect(box.read('.gitconfig')).toBe(`${IDENTITY}[hook "oracle"]\n\tenabled = ${value}\n`);
  });
});

describeOn(NEW_GIT, [], "the hook in a repository's config", () => {
  it('needs no file, serves worktrees, and leaves the config as it was', () => {
    const { box, ok, commit, expectLines } = repository(NEW_GIT);
    commit();
    ok('git worktree add -q ../tree');
    const before = box.read('repo/.git/config');
    ok('oracle install hook', { cwd: 'tree' });
    expect([ok('git hook list post-commit'), box.exists(HOOK)]).toEqual(['oracle\n', false]);
    for (const cwd of ['repo', 'tree']) expectLines(1, { cwd });
    ok('oracle uninstall hook');
    expect(box.read('repo/.git/config')).toBe(before);
  });

  it.each([
    ['a shell script', '#!/bin/sh\necho mine\n'],
    ['a Node script', "#!/usr/bin/env node\nconsole.log('mine')\n"],
  ])('takes over from an earlier block in %s', (_, text) => {
    const { box, ok, commit, traces } = repository(NEW_GIT);
    box.write(HOOK, text, 0o755);
    ok('oracle install hook --file && oracle install hook');
    expect([box.read(HOOK), traces()]).toEqual([text, ['.git/config']]);
    expectCheer(commit(), 'en', 'mine\n');
  });

  it('gives way to --file, for a client that brings an older git', () => {
    const { box, ok, expectLines } = installed(NEW_GIT);
    ok('oracle install hook --file');
    expectCheer(box.run(SYSTEM_GIT.program, ['commit', '--allow-empty', '-qm', 'Work'], { cwd: 'repo' }).stderr);
    expectLines(1);
  });
});

for (const git of GITS) {
  describeOn(git, [], 'settings', () => {
    it('oracle.quiet is read as git reads a boolean', () => {
      const { box, ok, cheers, checks } = installed(git);
      const config = box.read('repo/.git/config');
      const values = [
        'true',
        'YES',
        'On',
        '1',
        '2',
        '-1',
        '01',
        '0x1',
        '1k',
        'false',
        'No',
        'OFF',
        '0',
        '00',
        '0k',
        '',
      ];
      const [seen, expected] = [{}, {}];
      for (const entry of ['quiet', 'quiet = true\nquiet = false', ...values.map((value) => `quiet = ${value}`)]) {
        box.write('repo/.git/config', `${config}[oracle]\n${entry}\n`);
        expected[entry] = ok('git config --type=bool oracle.quiet') === 'true\n' ? [0, 'off'] : [1, 'ok'];
        seen[entry] = [cheers(), checks()[0].status];
      }
      expect(seen).toEqual(expected);
    });

    it.each(['oracle.quiet true', '--global oracle.quiet true'])("doctor's fix undoes git config %s", (setting) => {
      const { ok, expectLines, followDoctor } = installed(git);
      ok(`git config ${setting}`);
      expectLines(0);
      followDoctor();
      expectLines(1);
    });

    it('install promises no line where there will be none', () => {
      const { ok, cheers } = repository(git);
      ok('git config oracle.quiet true');
      const promises = ok('oracle install hook').includes('next commit gets a line');
      expect(promises).toBe(cheers() === 1);
    });

    it('oracle.lang is mentioned where the system speaks Chinese', () => {
      const { oracle } = repository(git);
      expect(oracle(['install', 'hook'], { env: { LANG: 'zh_CN.UTF-8' } }).stderr).toContain('oracle.lang');
      expect(oracle(['install', 'hook'], { env: { LANG: 'en_US.UTF-8' } }).stderr).not.toContain('oracle.lang');
    });
  });
}
