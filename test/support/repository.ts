import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { bank, lines, quote, sandbox } from './sandbox';
import { snapshot } from './shells';
import { CLI, CONDA, describeWith, ROOT, SYSTEM_PATH, which } from './tools';

function gitAt(name, program) {
  const [major, minor] = spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout?.match(/\d+/g) ?? [];
  return { name, program, hasConfigHooks: Number(major) > 2 || Number(minor) >= 54 };
}

export const SYSTEM_GIT = gitAt("the system's git", which('git') ?? 'git');
export const NEW_GIT = gitAt("conda-forge's git", join(CONDA, 'git'));
export const GITS = [SYSTEM_GIT, NEW_GIT];
export const IDENTITY = '[user]\nname = T\nemail = t@example.com\n';
export const HOOK = 'repo/.git/hooks/post-commit';

/** `describeWith`, for a suite that also needs this very git. */
export function describeOn(git, tools, name, body) {
  describeWith(existsSync(git.program) ? tools : [git.name, ...tools], `${name}, on ${git.name}`, body);
}

export const cheersIn = (text) =>
  lines(text)
    .filter((line) => line.startsWith('🔮 '))
    .map((line) => line.slice(3));

export function expectCheer(said, lang = 'en', others = '') {
  expect(bank(lang, 'cheers').map((line) => `🔮 ${line}\n${others}`)).toContain(said);
}

/** A new repository in `~/repo`. Its PATH has this git, `oracle`, and the hook managers. */
export function repository({ program } = SYSTEM_GIT) {
  const box = sandbox({ GIT_EDITOR: 'true' });
  const bin = box.pathWith(['lefthook', 'pre-commit', 'prek']);
  symlinkSync(program, join(bin, 'git'));
  box.write(join(bin, 'oracle'), `#!/bin/sh\nexec ${quote(process.execPath)} ${quote(CLI)} "$@"\n`, 0o755);
  box.env.PATH = [bin, SYSTEM_PATH].join(delimiter);
  box.write('.gitconfig', IDENTITY);
  box.ok(program, ['init', '-qb', 'main', 'repo']);

  const git = (args, options) => box.run(program, args, { cwd: 'repo', ...options });
  const oracle = (args, options) => box.oracle(args, { cwd: 'repo', ...options });
  const sh = (line, options) => box.run('sh', ['-c', line], { cwd: 'repo', ...options });
  /** Runs a command line that must succeed. */
  const ok = (line, options) => box.ok('sh', ['-c', line], { cwd: 'repo', ...options });
  /** What the hooks said. */
  function commit(subject = 'Work', options = {}) {
    const { status, stderr } = git(['commit', '-q', '--allow-empty', '-m', subject], options);
    expect(status, stderr).toBe(0);
    return stderr;
  }
  /** How many lines a commit prints, however a hook manager frames them. */
  const cheers = (options) => commit('Work', options).split('🔮').length - 1;
  const checks = (options) =>
    box.json(['doctor'], { cwd: 'repo', ...options }).checks.filter(({ name }) => name === 'hook');

  /** Expects this many lines from a commit, and that doctor foresaw it. */
  function expectLines(count, options) {
    const found = checks(options);
    const isOk = found.length > 0 && found.every(({ status }) => status === 'ok');
    expect({ lines: cheers(options), isOk }, JSON.stringify(found)).toEqual({ lines: count, isOk: count > 0 });
  }

  /** Runs doctor's fixes as they stand. */
  function followDoctor(options) {
    const fixes = checks(options).flatMap(({ fix }) => fix ?? []);
    expect(fixes, 'doctor has a fix').not.toEqual([]);
    for (const fix of fixes) ok(fix, options);
  }

  /** The files of the repository that mention oracle, in their name or their text. */
  function traces(folder = snapshot(box.path('repo')), above = '') {
    const paths = [box.top, ROOT, ...(existsSync(CONDA) ? [realpathSync(CONDA)] : [])];
    const mentions = (text) => /oracle/i.test(paths.reduce((rest, path) => rest.replaceAll(path, ''), text));
    return Object.entries(folder).flatMap(([name, content]) => {
      if (mentions(name)) return [above + name];
      if (typeof content !== 'string') return traces(content, `${above}${name}/`);
      return mentions(content) ? [above + name] : [];
    });
  }

  return { box, git, oracle, sh, ok, commit, cheers, checks, expectLines, followDoctor, traces };
}

export function installed(git = SYSTEM_GIT, ...flags) {
  const repo = repository(git);
  const { status, stderr } = repo.oracle(['install', 'hook', ...flags]);
  expect(status, stderr).toBe(0);
  return repo;
}

/** A home with nothing on PATH. On Windows, a PowerShell would name the real profile, whatever HOME says. */
export function bareUser(env) {
  const box = sandbox(env);
  box.env.PATH = box.path('bin');
  return box;
}

export function hostOf(box, platform = 'linux') {
  return { home: box.home, nativeHome: box.home, cwd: box.home, data: box.data, root: ROOT, env: box.env, platform };
}

const piece = fc.oneof(
  fc.string(),
  fc.uint8Array({ maxLength: 5 }).map((bytes) => ` ${Buffer.from(bytes).toString('latin1')}`),
  fc.constantFrom(
    '\n',
    '\r\n',
    '\r',
    '\xef\xbb\xbf',
    '#!/bin/sh\n',
    '#!/bin/sh',
    '#!/usr/bin/python\n',
    '# note\n',
    '. p10k-instant-prompt\n',
  ),
);
/** An rc file or a hook, one character a byte. */
export const anyFileText = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
