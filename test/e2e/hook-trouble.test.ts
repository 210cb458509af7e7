import { chmodSync, rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  cheersIn,
  describeOn,
  expectCheer,
  GITS,
  HOOK,
  installed,
  repository,
  SYSTEM_GIT,
} from '../support/repository';
import { bank, lines } from '../support/sandbox';
import { CLI } from '../support/tools';

for (const git of GITS) {
  describeOn(git, [], 'the hook', () => {
    it.each(['repo', 'tree'])('is silent in rebase --exec (in the %s)', (cwd) => {
      const { ok, sh, commit, cheers } = installed(git);
      commit();
      ok('git worktree add -q ../tree');
      ok('for name in a b; do touch $name && git add $name && git commit -qm $name; done', { cwd });
      const { status, stdout, stderr } = sh("git rebase --exec 'git commit --amend -m Again' HEAD~2", { cwd });
      expect(status, stderr).toBe(0);
      expect(stdout + stderr).not.toContain('🔮');
      expect(cheers({ cwd })).toBe(1);
    });

    it('cheers the very same commit in two repositories', () => {
      const { ok, cheers } = installed(git);
      const date = '2030-01-01T00:00:00Z';
      const env = { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
      ok('git init -q ../twin');
      ok('oracle install hook', { cwd: 'twin' });
      expect([cheers({ env }), cheers({ env, cwd: 'twin' })]).toEqual([1, 1]);
    });

    it.each([
      ['its scripts are gone', [], ({ box }) => rmSync(box.data, { recursive: true })],
      ['its file cannot be run', ['--file'], ({ box }) => chmodSync(box.path(HOOK), 0o644)],
      ['the hooks path has changed', ['--file'], ({ ok }) => ok('git config core.hooksPath .git/other')],
      [
        'the hooks path is now a shared one',
        ['--file'],
        ({ ok }) => ok('git config --global core.hooksPath "$HOME/hooks"'),
      ],
    ])("comes back with doctor's fix when %s", (_, flags, harm) => {
      const repo = installed(git, ...flags);
      harm(repo);
      expect([repo.cheers(), repo.checks().map(({ status }) => status)]).toEqual([0, ['problem']]);
      repo.followDoctor();
      repo.expectLines(1);
    });
  });

  describeOn(git, ['unshare', 'mounts'], 'the hook on a troubled disk', () => {
    const remount = 'cp -a "$HOME" ../copy && mount -t tmpfs -o size=8m none "$HOME" && cp -a ../copy/. "$HOME"';
    it.each([
      ['read-only', 'mount -o remount,ro "$HOME"'],
      ['full', 'cat /dev/zero >"$HOME/filler" 2>/dev/null'],
    ])('prints one line a commit, and no complaint, in a %s home', (_, trouble) => {
      const { box, ok } = installed(git, '--file');
      if (git.hasConfigHooks) ok('oracle install hook --global');
      ok('oracle en && git commit -q --allow-empty -m Work && : >../.cache/answer-oracle/cheers-en/taken');
      ok('mv repo ../repo', { cwd: '' });
      const commits = 'for n in 1 2 3 4 5; do git -C "$TMPDIR/repo" commit -q --allow-empty -m Work || exit; done';
      const { status, stderr } = box.run('unshare', ['-rm', 'sh', '-c', `${remount} && { ${trouble}; ${commits}; }`]);
      expect([status, lines(stderr).length, cheersIn(stderr).length], stderr).toEqual([0, 5, 5]);
      expect(bank('en', 'cheers')).toEqual(expect.arrayContaining(cheersIn(stderr)));
      expect(new Set(cheersIn(stderr)).size).toBeGreaterThan(2);
    });
  });

  describeOn(git, ['strace', 'python3'], "a kill after the user's Python hook is moved aside", () => {
    const python = "#!/usr/bin/env python3\nprint('mine')\n";

    /** Kills the install at one rename after another, until that leaves no hook in place. */
    function stranded() {
      for (let count = 1; ; count++) {
        const repo = repository(git);
        repo.ok('oracle install bash');
        repo.box.write(HOOK, python, 0o755);
        const kill = ['-o', '/dev/null', '-e', `inject=/^rename:signal=KILL:when=${count}`];
        const install = [process.execPath, CLI, 'install', 'hook', '--file'];
        const { status, stderr } = repo.box.run('strace', [...kill, ...install], { cwd: 'repo' });
        expect(status, `the install was not killed: ${stderr}`).toBe(null);
        if (!repo.box.exists(HOOK)) return repo;
      }
    }

    it('is noticed by doctor, and mended by the next install', () => {
      const { box, ok, commit, checks, followDoctor } = stranded();
      expect(checks().map(({ status }) => status)).toContain('problem');
      followDoctor();
      expectCheer(commit(), 'en', 'mine\n');
      ok('oracle uninstall hook');
      expect(box.read(HOOK)).toBe(python);
    });

    it.each(git === SYSTEM_GIT ? ['uninstall hook', 'uninstall'] : ['uninstall'])('is mended by %s', (command) => {
      const { box, ok, commit, traces } = stranded();
      ok(`oracle ${command}`);
      expect([commit(), box.read(HOOK), traces()]).toEqual(['mine\n', python, []]);
    });
  });
}
