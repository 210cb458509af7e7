import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withoutBlock } from '../../src/setup/block';
import { install, uninstall } from '../../src/setup/install';
import { installedText } from '../../src/setup/placement';
import { SHELLS } from '../../src/setup/shells';
import { anyFileText, bareUser, cheersIn, hostOf, IDENTITY } from '../support/repository';
import { bank, sandbox } from '../support/sandbox';
import { snapshot } from '../support/shells';
import { which } from '../support/tools';

const PROFILE = '.config/powershell/Microsoft.PowerShell_profile.ps1';

it.each([
  ['bash', '.bashrc', 'no newline'],
  ['zsh', '.zshrc', 'a\r. p10k-instant-prompt\n'],
  ['fish', '.config/fish/config.fish', '\xef\xbb\xbf# caf\xe9\r\n'],
  ['powershell', PROFILE, ''],
  ['nushell', '.config/nushell/autoload/oracle.nu', undefined],
])('installs %s idempotently, and gives every byte back', (target, file, text) => {
  const box = bareUser();
  if (text !== undefined) box.write(file, Buffer.from(text, 'latin1'));
  const before = snapshot(box.home);
  install(hostOf(box), target, {});
  expect(box.read(file)).toContain('# >>> oracle >>>');
  expect(install(hostOf(box), target, {})).toEqual([]);
  uninstall(hostOf(box), target, {});
  expect(snapshot(box.home)).toEqual(before);
});

it('puts a block into any text once, and takes out just that', () => {
  fc.assert(
    fc.property(anyFileText, fc.constantFrom(undefined, 'script'), (text, form) => {
      const placement = { target: 'zsh', file: 'rc', line: '. /runtime/shell/oracle.zsh', form };
      const installed = installedText(placement, text, []);
      expect(installed).toContain(placement.line);
      expect(installedText(placement, installed, [])).toBe(installed);
      expect(withoutBlock(installed).text).toBe(text);
    }),
    { numRuns: 300 },
  );
});

it('keeps edits made since: above, inside and below the block', () => {
  const box = bareUser();
  box.write('.bashrc', 'old');
  box.oracle(['install', 'bash']);
  box.write('.bashrc', `above\n${box.read('.bashrc').replace('# <<<', 'inside\n# <<<')}below\n`);
  box.oracle(['uninstall', 'bash']);
  expect(box.read('.bashrc')).toBe('above\nold\ninside\nbelow\n');
});

it('undoes a block from its own marks when the data folder is gone', () => {
  const box = bareUser();
  box.oracle(['install', 'fish']);
  rmSync(box.path(relative(box.home, box.data).split(sep)[0]), { recursive: true });
  box.oracle(['uninstall']);
  expect(snapshot(box.home)).toEqual({});
});

it('shows a dry run, changes nothing, and then does just that', () => {
  const box = bareUser({ SHELL: '/usr/bin/fish' });
  const planned = box.json(['install', '--dry-run']);
  expect(snapshot(box.home)).toEqual({});
  expect(planned).toEqual({
    schema: 1,
    dryRun: true,
    changes: [
      { action: 'copy', path: join(box.data, 'runtime'), detail: '' },
      { action: 'create', path: box.path('.config/fish/config.fish'), detail: expect.stringContaining('oracle.fish') },
    ],
  });
  expect(box.json(['install']).changes).toEqual(planned.changes);
  expect(box.json(['uninstall', '--dry-run']).changes).toEqual(box.json(['uninstall']).changes);
  expect(box.oracle(['install'], { env: { SHELL: '/bin/tcsh' } }).status).toBe(2);
});

it('picks the files that bash reads', () => {
  const box = bareUser();
  const names = (platform) => SHELLS.bash.rcFiles(hostOf(box, platform)).map((file) => file.slice(box.home.length + 1));
  expect([names('linux'), names('darwin')]).toEqual([['.bashrc'], ['.bashrc', '.profile']]);
  box.write('.bash_profile', '# . ~/.bashrc\n. /etc/bashrc; . /etc/bash.bashrc; . ~/.bashrc.local\n');
  expect(names('darwin')).toEqual(['.bashrc', '.bash_profile']);
  box.write('.bash_profile', '. ~/.bashrc\n');
  expect(names('darwin')).toEqual(['.bashrc']);
});

it('keeps the scripts until the last uninstall', () => {
  const box = bareUser();
  for (const shell of ['bash', 'fish']) box.oracle(['install', shell]);
  box.oracle(['uninstall', 'bash']);
  expect(box.exists(`${box.data}/runtime`)).toBe(true);
  box.oracle(['uninstall', 'fish']);
  expect(snapshot(box.home)).toEqual({});
});

it('doctor names each problem with a fix, and installing again mends ours', () => {
  const box = bareUser({ LANG: 'zh_CN.UTF-8' });
  const problems = () =>
    box
      .json(['doctor'])
      .checks.filter(({ status, fix }) => status === 'problem' && fix)
      .map(({ name }) => name);
  box.oracle(['install', 'zsh']);
  const { config, cache, data } = box;
  expect(box.json(['doctor'])).toMatchObject({
    schema: 1,
    ok: true,
    lang: 'zh',
    rung: 'system',
    folders: { config, cache, data },
  });
  box.write(`${data}/runtime/shell/oracle.zsh`, 'old');
  box.write('.zshrc', `source ~/.cache/p10k-instant-prompt.zsh\n${box.read('.zshrc')}`);
  expect(problems()).toEqual(['zsh', 'scripts']);
  expect(box.oracle(['doctor'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('解决办法：oracle install zsh'),
  });
  box.oracle(['install', 'zsh']);
  expect(problems()).toEqual([]);
  box.write(`${config}/config`, 'nonsense');
  mkdirSync(`${config}/answers-en.txt`);
  box.write(cache, 'a file');
  rmSync(data, { recursive: true });
  // Any command copies the scripts again, unless it cannot.
  expect(problems()).toEqual(['settings', 'answers', 'deck']);
  rmSync(data, { recursive: true });
  box.write(data, 'a file');
  expect(problems()).toEqual(['settings', 'answers', 'deck', 'zsh']);
});

it('says that a greeting above the instant prompt sees no later variable', () => {
  const box = bareUser();
  box.write('.zshrc', 'source "$HOME/.cache/p10k-instant-prompt-me.zsh"\n');
  expect(box.oracle(['install', 'zsh']).stderr).toContain('oracle config');
  expect(bareUser().oracle(['install', 'zsh'])).toMatchObject({ status: 0, stderr: '' });
});

describe('install', () => {
  it('ends with a sample greeting and the command that changes it', () => {
    const { stdout } = bareUser().oracle(['install', 'bash']);
    const [, line] = /\n🔮 .+\n\n> (.+)\n\n.*oracle config style line\n$/.exec(stdout) ?? [];
    expect(bank('en')).toContain(line);
  });

  it.each(['--json', '--dry-run'])('shows no sample with %s', (option) => {
    const { status, stdout } = bareUser().oracle(['install', 'bash', option]);
    expect(status).toBe(0);
    expect(stdout).not.toMatch(/🔮|oracle config/);
  });

  it.each([
    ['utf-16le', (bytes) => bytes],
    ['utf-16be', (bytes) => bytes.swap16()],
  ])('keeps a PowerShell profile in %s, and gives every byte back', (encoding, order) => {
    const box = bareUser();
    const original = order(Buffer.from('\ufeff# 上午 🔮\r\nSet-Alias g git', 'utf16le'));
    const profile = box.write(PROFILE, original);
    install(hostOf(box), 'powershell', {});
    expect(new TextDecoder(encoding, { fatal: true }).decode(readFileSync(profile))).toMatch(
      /^# 上午 🔮\r\nSet-Alias g git\r?\n.*oracle\.ps1/s,
    );
    uninstall(hostOf(box), undefined, {});
    expect(readFileSync(profile)).toEqual(original);
  });
});

it.each(Object.entries(SHELLS))('prints the line that loads the greeting, and completions, for %s', (name, shell) => {
  const box = bareUser();
  expect(box.oracle(['init', name]).stdout).toContain(`/shell/oracle.${shell.extension}`);
  expect(box.oracle(['completion', name]).stdout).toMatch(/__oracle_complete.*\/answers\/add.*answer-oracle/s);
});

describe('install hook', () => {
  const HOOK = 'repo/.git/hooks/post-commit';

  function inRepository() {
    const box = sandbox();
    box.write('.gitconfig', IDENTITY);
    box.git(['init', '-q', '--template=', 'repo']);
    const options = { cwd: 'repo', env: { PATH: dirname(which('git')) } };
    return { box, json: (...args) => box.json(args, options) };
  }

  it('cheers a commit, as doctor says, until it is uninstalled', () => {
    const { box, json } = inRepository();
    const commit = () => cheersIn(box.run('git', ['commit', '-qm', 'Work', '--allow-empty'], { cwd: 'repo' }).stderr);
    json('install', 'hook');
    expect(json('doctor').checks).toContainEqual(expect.objectContaining({ name: 'hook', status: 'ok' }));
    expect(commit()).toEqual([expect.toBeOneOf(bank('en', 'cheers'))]);
    json('uninstall', 'hook');
    expect(commit()).toEqual([]);
  });

  it('moves aside a hook in another language, and puts it back', () => {
    const { box, json } = inRepository();
    box.write(HOOK, '#!/usr/bin/python\n');
    const before = snapshot(box.path('repo'));
    expect(json('install', 'hook', '--file').changes.map(({ action }) => action)).toEqual(['copy', 'move', 'create']);
    expect(box.read(HOOK)).toContain('# >>> oracle >>>');
    json('uninstall', 'hook');
    expect(snapshot(box.path('repo'))).toEqual(before);
  });
});
