import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import {
  cheersIn,
  describeOn,
  expectCheer,
  HOOK,
  IDENTITY,
  NEW_GIT,
  repository,
  SYSTEM_GIT,
} from '../support/repository';
import { bank, quote } from '../support/sandbox';
import { ROOT } from '../support/tools';

/** A clone in a second home, where oracle has never run. */
function teammate({ box, ok }, env = {}) {
  box.write('mate/.gitconfig', IDENTITY);
  ok('git add -A && git commit -qm Team && git clone -q . ../mate/repo');
  return { cwd: 'mate/repo', env: { HOME: box.path('mate'), ...env } };
}

function expectOwnChoices({ box, ok, commit, expectLines }, mate) {
  const said = () => cheersIn(commit('Work', mate).replace(/^ +/gm, ''))[0]?.trim();
  expectLines(1, mate);
  expect(bank('en', 'cheers')).toContain(said());
  box.write('mate/.config/answer-oracle/config', 'lang = zh\n');
  expect(bank('zh', 'cheers')).toContain(said());
  for (const scope of ['--local', '--global']) {
    ok(`git config ${scope} oracle.quiet true`, mate);
    expectLines(0, mate);
    ok(`git config ${scope} --unset oracle.quiet`, mate);
  }
  expect(ok('git status --porcelain', mate)).toBe('');
}

describeOn(SYSTEM_GIT, ['npm'], 'a team on husky', () => {
  it.each(['.', 'web app'])('is cheered after npm install in %s', (folder) => {
    const repo = repository();
    const { box, ok, commit } = repo;
    // With no dependencies, as the hook needs none, so that npm needs no registry.
    const { name, version, files } = JSON.parse(box.read(join(ROOT, 'package.json')));
    for (const file of files) cpSync(join(ROOT, file), box.path('package', file), { recursive: true });
    box.write('package/package.json', JSON.stringify({ name, version }));
    const devDependencies = { [name]: `file:${box.path('package')}` };
    const husky = `node ${quote(`${ROOT}/node_modules/husky/bin.js`)}`;
    const prepare = folder === '.' ? husky : `cd .. && ${husky} '${folder}/.husky'`;
    box.write(`repo/${folder}/package.json`, JSON.stringify({ devDependencies, scripts: { prepare } }));
    box.write('repo/.gitignore', 'node_modules\n');
    const npmInstall = `cd '${folder}' && npm install --offline --install-links --no-audit --no-package-lock --no-update-notifier`;
    ok(`${npmInstall} && oracle install hook`);

    const mate = teammate(repo);
    ok(npmInstall, mate);
    expectOwnChoices(repo, mate);
    rmSync(box.path('mate/repo', folder, 'node_modules'), { recursive: true });
    expect(commit('Work', mate)).toBe('');
  });
});

const preCommit = (url) => [
  '.pre-commit-config.yaml',
  `default_install_hook_types: [pre-commit, post-commit]
default_stages: [pre-commit]
repos:
  - repo: ${url}
    rev: v1.0.0
    hooks: [{ id: answer-oracle }]
`,
];
const lefthook = (url) => [
  'lefthook.yml',
  `remotes:\n  - git_url: ${url}\n    ref: v1.0.0\n    configs: [.lefthook/oracle.yml]\n`,
];

for (const [tool, config] of Object.entries({ 'pre-commit': preCommit, prek: preCommit, lefthook })) {
  describeOn(NEW_GIT, [tool], `a team on ${tool}`, () => {
    it('is cheered from our repository', () => {
      const repo = repository(NEW_GIT);
      const ours = repo.box.cleanClone();
      repo.ok('git tag v1.0.0', { cwd: ours });
      const [file, text] = config(ours);
      repo.box.write(`repo/${file}`, text);
      const mate = teammate(repo, { NO_COLOR: '1' });
      expect(repo.checks(mate)[0].fix).toMatch(/^(pre-commit|lefthook) install/);
      repo.ok(`${tool} install`, mate);
      expectOwnChoices(repo, mate);
      rmSync(ours, { recursive: true });
      repo.expectLines(1, mate);
    });
  });
}

it("never runs a clone's node_modules from a hook that repositories share", () => {
  const { box, ok } = repository();
  ok('git config --global core.hooksPath "$HOME/.husky" && oracle install hook --shared');
  expect(box.read('.husky/post-commit')).not.toContain('node_modules');
});

it('cheers where our script is linked as the hook', () => {
  const { box, commit, expectLines } = repository();
  symlinkSync(join(ROOT, 'hooks/post-commit'), box.path(HOOK));
  expectCheer(commit());
  expectLines(1);
});

describeOn(SYSTEM_GIT, ['git-lfs'], 'a repository that has never used LFS', () => {
  it('hears nothing of it', () => {
    expect(repository().oracle(['install', 'hook', '--file']).stderr).toBe('');
  });
});

describeOn(NEW_GIT, [], 'doctor, inside a repository', () => {
  it('mends a global hook globally', () => {
    const { box, ok, checks, followDoctor, expectLines, traces } = repository(NEW_GIT);
    // For a block in ~/.gitconfig, any command brings the scripts back.
    box.env.GIT_CONFIG_GLOBAL = box.write('elsewhere', IDENTITY);
    ok('oracle install hook --global');
    rmSync(box.data, { recursive: true });
    followDoctor();
    ok('git config --global oracle.quiet true');
    expect(checks()[0].fix).toBe('git config --global oracle.quiet false');
    followDoctor();
    expect(traces()).toEqual([]);
    expectLines(1);
  });
});
