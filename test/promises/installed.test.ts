// The blocks and scripts that each release installed go on working. If this fails, mend the program and not the test.
import { rmSync, statSync, symlinkSync } from 'node:fs';
import { delimiter } from 'node:path';
import { describe, expect, it } from 'vitest';
import { RELEASES, RUNTIME, release } from '../support/release';
import { describeOn, NEW_GIT } from '../support/repository';
import { bank, lines, quote, sandbox } from '../support/sandbox';
import { DIALECTS } from '../support/shells';
import { withoutEscapes } from '../support/terminal';
import { describeWith, ROOT, which } from '../support/tools';

const REPOSITORIES = ['plain', 'scripted', 'husky', 'moved'];
const BANKS = { en: 'en', zh: 'zh', 'zh-hant': 'zh' };
const known = [];

function knownLines() {
  const box = sandbox();
  const present = ['simplified', 'traditional'].flatMap((script) => {
    box.oracle(['config', 'script', script]);
    return box.json(['answers', 'list', '--all']).answers;
  });
  const old = RELEASES.flatMap(({ recorded, oldBytes }) => [
    ...recorded('facts').answers,
    ...Object.entries(BANKS).flatMap(([name, lang]) => {
      const file = `${RUNTIME}/skills/oracle/answers-${name}.txt`;
      return file in recorded('files') ? lines(oldBytes(file).toString()).map((answer) => ({ answer, lang })) : [];
    }),
  ]);
  const cheers = Object.entries(BANKS).flatMap(([name, lang]) =>
    bank(name, 'cheers').map((answer) => ({ answer, lang })),
  );
  return [...old, ...present, ...cheers];
}

/** The language of each line in the output that is from a released bank, from a present one, or the user's own. */
function drawnIn(output) {
  if (known.length === 0) known.push(...knownLines());
  const rows = withoutEscapes(output).split('\n');
  return rows.flatMap((row) => known.find(({ answer }) => row.includes(answer))?.lang ?? []);
}

const succeed = (box, args, options) => expect(box.oracle(args, options)).toMatchObject({ status: 0 });

function makeRepository(box, name) {
  box.git(['init', '-q', '--template=', name]);
  if (name === 'husky') box.ok('node', [`${ROOT}/node_modules/husky/bin.js`], { cwd: name });
}

/** Gives a function that opens a terminal, types into it, and gives what was drawn there. */
function terminalOf(box, shell) {
  const { program, prompt } = DIALECTS[shell];
  // These keep fish from indexing manual pages, and Debian's zsh from running compinit.
  for (const folder of ['.local/share', '.cache']) box.write(`${folder}/fish/generated_completions/none`, '');
  box.write('.zshenv', 'unsetopt global_rcs\n');
  if (prompt) box.write(...prompt);
  const quiet = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
  return (typed = '', env = {}) => {
    const options = { env: { LANG: 'C.UTF-8', ...quiet, ...env }, input: `${typed ? `${typed}\n` : ''}exit\n` };
    if (!prompt) return drawnIn(box.onTerminal([which(program)], options));
    Object.assign(options.env, { TERM: 'xterm', SHELL: '/bin/sh' });
    const args = [`${ROOT}/test/support/answering-terminal.cjs`, quote(which(program))];
    return drawnIn(box.run(process.execPath, args, options).stdout);
  };
}

const COMMIT = ['-c', 'user.name=T', '-c', 'user.email=t@example.com', 'commit', '-qm', 'Work', '--allow-empty'];

describe.each(RELEASES)('release $version', ({ recorded, oldUser }) => {
  const { originals, shells = ['bash', 'zsh', 'fish'], repositories = REPOSITORIES } = recorded('facts');

  for (const shell of shells) {
    describeWith([DIALECTS[shell].program, 'script'], `the ${shell} block`, () => {
      async function terminalUser() {
        const { box } = await oldUser();
        return { box, open: terminalOf(box, shell) };
      }

      it('greets before this release has run, after it has, and after it installs again', async () => {
        const { box, open } = await terminalUser();
        rmSync(`${box.config}/config`);
        expect(open()).toEqual(['en']);
        succeed(box, ['en']);
        expect(open()).toEqual(['en']);
        expect(open('oracle_greet', { ORACLE_QUIET: '1' })).toEqual(['en']);
        succeed(box, ['install', shell]);
        expect(open()).toEqual(['en']);
        expect(open('oracle_greet', { ORACLE_QUIET: '1' })).toEqual(['en']);
      });

      it('follows the old settings with the scripts of this release', async () => {
        const { box, open } = await terminalUser();
        // Any install refreshes the scripts, and this one leaves the rc files alone.
        makeRepository(box, 'plain');
        succeed(box, ['install', 'hook'], { cwd: 'plain' });
        expect([open(), open()]).toEqual([['zh'], []]);
      });
    });
  }

  describeWith(['git'], 'the hook blocks', () => {
    it.each(REPOSITORIES)('cheer in the %s repository, before and after this release has run', async (cwd) => {
      const { box } = await oldUser();
      rmSync(`${box.config}/config`);
      // The global hook would cheer here too, under a git that knows such hooks.
      rmSync(box.path('.gitconfig'), { force: true });
      makeRepository(box, cwd);
      function expectCommit(drawn, env) {
        const { status, stderr } = box.run('git', COMMIT, { cwd, env });
        expect([status, drawnIn(stderr), stderr.includes('my own hook')], stderr).toEqual([0, drawn, cwd !== 'plain']);
      }
      expectCommit(['en']);
      succeed(box, ['en']);
      expectCommit(['en']);
      // This refreshes the scripts under the old block.
      succeed(box, ['install', 'bash']);
      expectCommit(['en']);
      expectCommit([], { ORACLE_QUIET: '1' });
      succeed(box, ['install', 'hook'], { cwd });
      box.git(['config', 'oracle.lang', 'zh'], { cwd });
      expectCommit(['zh']);
      // The line that the docs give to lefthook and pre-commit.
      expect(drawnIn(box.ok('sh', ['-c', `sh ~/${RUNTIME}/hooks/post-commit`], { cwd }))).toEqual(['zh']);
    });

    it.each([
      ['as they were left', []],
      ['after installing again', [['bash'], ['fish'], ['hook', 'husky'], ['hook', 'moved']]],
    ])('and its rc blocks are uninstalled to the original bytes, %s', async (_, installs) => {
      const { box } = await oldUser();
      for (const name of repositories) makeRepository(box, name);
      for (const [target, cwd] of installs) succeed(box, ['install', target], { cwd });
      // Outside every repository, so that only installs.json can name the hooks.
      succeed(box, ['uninstall']);
      const now = Object.keys(originals).map((name) => [name, box.exists(name) ? box.read(name) : null]);
      expect(Object.fromEntries(now)).toEqual(originals);
      expect(statSync(box.path('moved/.git/hooks/post-commit')).mode & 0o100).toBe(0o100);
      expect(['.config/fish', 'moved/.git/hooks.before-oracle', box.data].filter(box.exists)).toEqual([]);
    });
  });
});

describeOn(NEW_GIT, ['lefthook', 'pre-commit'], 'the hooks since 0.2.0', () => {
  it.each([
    ["in a repository's git config", 'configured', []],
    ['in the global git config', 'elsewhere', []],
    ['in lefthook-local.yml', 'lefthook', ['lefthook', 'install']],
    ["beside pre-commit's", 'pre-commit', ['pre-commit', 'install', '-t', 'post-commit']],
  ])('cheer %s, before and after the scripts are refreshed', async (_, cwd, [tool, ...args]) => {
    const { box } = await release('0.2.0').oldUser();
    const bin = box.pathWith(['lefthook', 'pre-commit']);
    symlinkSync(NEW_GIT.program, `${bin}/git`);
    box.env.PATH = bin + delimiter + box.env.PATH;
    if (cwd !== 'elsewhere') rmSync(box.path('.gitconfig'));
    makeRepository(box, cwd);
    if (tool) box.ok(tool, args, { cwd });
    function cheers() {
      const { status, stdout, stderr } = box.run(NEW_GIT.program, COMMIT, { cwd });
      expect(status, stderr).toBe(0);
      return drawnIn(stdout + stderr);
    }
    expect(cheers()).toEqual(['zh']);
    rmSync(box.path(RUNTIME), { recursive: true });
    succeed(box, ['install', 'bash']);
    expect(cheers()).toEqual(['zh']);
    expect(box.git(['status', '--porcelain'], { cwd })).not.toContain('lefthook-local');
  });
});

describeWith(['bash'], 'the decisions and the hand of 0.2.0', () => {
  const { recorded, oldUser } = release('0.2.0');

  it('serve its greeting with no Node, and share a deck with this release', async () => {
    const { box } = await oldUser();
    const env = { LANG: 'C.UTF-8', ORACLE_LANG: 'en' };
    const greet = (more) =>
      box.ok('bash', ['-c', `. ~/${RUNTIME}/shell/oracle.bash; oracle_greet`], { env: { ...env, ...more } });
    const { shown, nextCard } = recorded('facts');
    expect(greet({ PATH: box.pathWith([]) })).toBe(`🔮 ${nextCard}\n`);
    const later = [1, 2, 3].flatMap(() => [`🔮 ${box.json(['en']).answer}\n`, greet()]);
    const all = [...shown, nextCard].map((line) => `🔮 ${line}\n`).concat(later);
    expect(later.flatMap(drawnIn)).toEqual(Array(6).fill('en'));
    expect(new Set(all).size).toBe(all.length);
    // The saved style holds with the scripts of this release too.
    rmSync(box.cache, { recursive: true });
    succeed(box, ['install', 'bash']);
    expect(greet()).toMatch(/^🔮 .+\n$/);
  });
});
