import { rmSync, statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeOn, GITS, HOOK, installed, NEW_GIT, repository } from '../support/repository';
import { quote } from '../support/sandbox';
import { ROOT } from '../support/tools';

const preCommitConfig = (entry) => `repos:
  - repo: local
    hooks:
      - id: mine
        name: mine
        entry: ${entry}
        language: system
        stages: [post-commit]
        always_run: true
        verbose: true
`;
const lefthookConfig = (run) => `post-commit:\n  commands:\n    mine:\n      run: ${run}\n`;
const MARK = 'echo ran >>../ran';
const RECIPE = 'sh ~/.local/share/answer-oracle/runtime/hooks/post-commit 2>/dev/null || true';

function expectOneMark({ box, commit }) {
  box.write('ran', '');
  commit();
  expect(box.read('ran'), "the tool's own hook").toBe('ran\n');
}

const TOOLS = {
  'git-lfs': {
    needs: ['git-lfs'],
    install: 'git lfs install',
    configure({ box, commit }) {
      box.write('repo/.gitattributes', '*.psd filter=lfs -text lockable\n');
      commit();
    },
    // Its post-commit makes a lockable file read-only.
    expectWorking({ box, ok, commit }) {
      rmSync(box.path('repo/art.psd'), { force: true });
      box.write('repo/art.psd', String(process.hrtime.bigint()));
      ok('git add .gitattributes art.psd');
      commit();
      expect(statSync(box.path('repo/art.psd')).mode & 0o200, "the tool's own hook").toBe(0);
      expect(box.exists('repo/.git/hooks/post-merge')).toBe(true);
    },
  },
  'pre-commit': {
    needs: ['pre-commit'],
    install: 'pre-commit install -t post-commit',
    configure: ({ box }) => box.write('repo/.pre-commit-config.yaml', preCommitConfig(`sh -c '${MARK}'`)),
    expectWorking: expectOneMark,
  },
  prek: {
    needs: ['prek'],
    install: 'prek install -t post-commit',
    configure: ({ box }) => box.write('repo/.pre-commit-config.yaml', preCommitConfig(`sh -c '${MARK}'`)),
    expectWorking: expectOneMark,
  },
  lefthook: {
    needs: ['lefthook'],
    install: 'lefthook install',
    configure: ({ box }) => box.write('repo/lefthook.yml', lefthookConfig(MARK)),
    expectWorking: expectOneMark,
  },
  husky: {
    needs: [],
    install: `node ${quote(`${ROOT}/node_modules/husky/bin.js`)}`,
    configure: ({ box }) => box.write('repo/.husky/post-commit', `${MARK}\n`),
    expectWorking: expectOneMark,
  },
};

function withTool(git, tool) {
  const repo = repository(git);
  tool.configure(repo);
  repo.ok(tool.install);
  return repo;
}

for (const git of GITS) {
  for (const [name, tool] of Object.entries(TOOLS)) {
    describeOn(git, tool.needs, `beside ${name}`, () => {
      /** Only where the hook is a file may the tool's install fail or silence it, and then doctor knows the way out. */
      function installTool(repo, mayClash) {
        const { status, stdout, stderr } = repo.sh(tool.install);
        if (!mayClash) expect(status, stdout + stderr).toBe(0);
        else if (status !== 0 || repo.cheers() === 0) {
          if (status === 0) repo.expectLines(0);
          repo.followDoctor();
        }
        repo.expectLines(1);
        tool.expectWorking(repo);
      }

      function expectCleanExit(repo, command) {
        repo.ok(command);
        expect(repo.traces()).toEqual([]);
        expect([repo.cheers(), repo.checks().map(({ status }) => status)]).toEqual([0, ['off']]);
        tool.expectWorking(repo);
        repo.ok(tool.install);
      }

      const isFile = !git.hasConfigHooks;
      const staysTouchy = isFile && name === 'git-lfs';

      it('comes second', () => {
        const repo = withTool(git, tool);
        const { status, stderr } = repo.oracle(['install', 'hook']);
        expect(status, stderr).toBe(0);
        if (staysTouchy) expect(stderr).toContain('git lfs install');
        if (isFile && name === 'lefthook') expect(repo.box.read('repo/lefthook-local.yml')).toContain('oracle');
        if (isFile && name.startsWith('pre')) expect(repo.box.read(`${HOOK}.legacy`)).toContain('oracle');
        if (name === 'husky') expect(repo.box.read('repo/.husky/post-commit')).toContain('oracle');
        repo.expectLines(1);
        tool.expectWorking(repo);
        installTool(repo, staysTouchy);
        expectCleanExit(repo, 'oracle uninstall hook');
      });

      it('comes first', () => {
        const repo = installed(git);
        tool.configure(repo);
        installTool(repo, isFile);
        installTool(repo, staysTouchy);
        repo.ok('oracle install hook');
        repo.expectLines(1);
        expectCleanExit(repo, 'oracle uninstall');
      });

      if (name === 'git-lfs') return;
      it('is uninstalled from wherever the tool has left its file', () => {
        const repo = installed(git, '--file');
        tool.configure(repo);
        repo.ok(tool.install);
        expectCleanExit(repo, 'oracle uninstall hook');
      });
    });
  }

  describeOn(git, ['git-lfs'], 'a hook file that git-lfs refuses', () => {
    it("is mended by doctor's fix", () => {
      const repo = installed(git, '--file');
      TOOLS['git-lfs'].configure(repo);
      expect(repo.sh('git lfs update').status).toBe(2);
      repo.followDoctor();
      repo.expectLines(1);
      TOOLS['git-lfs'].expectWorking(repo);
    });
  });

  describeOn(git, ['lefthook'], "lefthook's settings", () => {
    it('can change, which rewrites the hook file, and the line stays', () => {
      const repo = withTool(git, TOOLS.lefthook);
      repo.ok('oracle install hook --file');
      repo.box.write('repo/lefthook.yml', `${lefthookConfig(MARK)}    other:\n      run: "true"\n`);
      repo.ok('lefthook install --force');
      repo.expectLines(1);
      expectOneMark(repo);
    });

    it("keep the user's own local ones", () => {
      const repo = withTool(git, TOOLS.lefthook);
      const own = 'post-commit:\n  commands:\n    local:\n      run: touch ../local\n';
      repo.box.write('repo/lefthook-local.yml', own);
      repo.oracle(['install', 'hook']);
      const count = repo.cheers();
      expect(repo.box.exists('local')).toBe(true);
      repo.expectLines(count);
      if (count === 0) repo.followDoctor();
      repo.expectLines(1);
      repo.ok('oracle uninstall hook');
      expect(repo.box.read('repo/lefthook-local.yml')).toBe(own);
    });
  });

  for (const [name, file, text] of [
    ['pre-commit', '.pre-commit-config.yaml', preCommitConfig(`sh -c '${RECIPE}'`)],
    ['lefthook', 'lefthook.yml', lefthookConfig(RECIPE)],
  ]) {
    describeOn(git, [name], `a line written by hand for ${name}`, () => {
      it('is seen by doctor once it works, and is not doubled', () => {
        const { box, ok, expectLines } = repository(git);
        ok('oracle install bash');
        box.write(`repo/${file}`, text);
        expectLines(0);
        ok(TOOLS[name].install);
        expectLines(1);
        ok('oracle install hook');
        expectLines(1);
      });
    });
  }
}

describeOn(NEW_GIT, ['pre-commit'], 'installed in every way at once', () => {
  it('prints one line', () => {
    const repo = installed(NEW_GIT, '--file');
    const moved = repo.box.read(HOOK);
    repo.ok('oracle install hook && oracle install hook --global');
    repo.box.write(HOOK, moved, 0o755);
    repo.expectLines(1);
    repo.box.write('repo/.pre-commit-config.yaml', preCommitConfig(`sh -c '${RECIPE}'`));
    repo.ok(TOOLS['pre-commit'].install);
    repo.expectLines(1);
    TOOLS.husky.configure(repo);
    repo.ok(`${TOOLS.husky.install} && oracle install hook`);
    for (const _time of [1, 2]) repo.expectLines(1);
    repo.box.write('repo/.pre-commit-config.yaml', 'repos: []\n');
    repo.ok('oracle uninstall');
    expect([repo.traces(), repo.box.read('.gitconfig').includes('oracle')]).toEqual([[], false]);
  });
});
