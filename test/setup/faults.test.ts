import * as fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { oldUser } from '../support/release';
import { bank, lines, sandbox } from '../support/sandbox';
import { snapshot } from '../support/shells';
import { CLI, describeWith, ROOT } from '../support/tools';

const [USER, OTHER_GROUP] = [4242, 4343];
// Above the highest process ID that Linux and macOS give out.
const DEAD = '4999999-k3j9x0qa';
const AS_ROOT = process.getuid?.() === 0 ? [] : ['a root account'];
const INSTANT_PROMPT = 'source "$HOME/.cache/p10k-instant-prompt-me.zsh"\n';

it('says that a greeting above the instant prompt sees no later variable', () => {
  const box = sandbox();
  box.write('.zshrc', INSTANT_PROMPT);
  expect(box.oracle(['install', 'zsh']).stderr).toContain('oracle config');
  expect(sandbox().oracle(['install', 'zsh'])).toMatchObject({ status: 0, stderr: '' });
});

describeWith(['setpriv', ...AS_ROOT], 'an ordinary user', () => {
  function ordinaryUser(files) {
    const box = sandbox();
    // The checkout may be closed to other users.
    const { packages } = JSON.parse(box.read(`${ROOT}/package-lock.json`));
    const needed = Object.keys(packages).filter((name) => name && !packages[name].dev && !packages[name].devOptional);
    for (const name of ['dist', 'skills/oracle', 'shell', 'hooks', 'package.json', ...needed]) {
      fs.cpSync(`${ROOT}/${name}`, `${box.top}/package/${name}`, { recursive: true });
    }
    for (const [name, text] of Object.entries(files)) box.write(name, text);
    box.ok('chown', ['-R', `${USER}:${USER}`, box.top]);
    const become = [`--reuid=${USER}`, `--regid=${USER}`, '--clear-groups', process.execPath];
    return { box, oracle: (args) => box.run('setpriv', [...become, `${box.top}/package/dist/oracle.cjs`, ...args]) };
  }

  it.each([
    ['their own file in a group that they are not in', USER, OTHER_GROUP],
    ["another's file that their group may write", 0, USER],
  ])('installs into %s, and back out', (_, uid, gid) => {
    const { box, oracle } = ordinaryUser({ '.bashrc': '# mine\n' });
    fs.chownSync(box.path('.bashrc'), uid, gid);
    fs.chmodSync(box.path('.bashrc'), 0o664);
    expect(oracle(['install', 'bash'])).toMatchObject({ status: 0, stderr: '' });
    expect(box.read('.bashrc')).toContain('oracle.bash');
    oracle(['uninstall']);
    expect(box.read('.bashrc')).toBe('# mine\n');
    expect(fs.statSync(box.path('.bashrc'))).toMatchObject({ uid, gid, mode: 0o100664 });
  });
});

describeWith(['bash', 'git', ...AS_ROOT], "root with another user's HOME", () => {
  const oracle =
    (...args) =>
    (box) =>
      box.oracle(args);
  const greeting = (box) => box.run('bash', ['-c', '. "$0"; oracle_greet', `${ROOT}/shell/oracle.bash`]);
  const welcome = (box) => box.run('sh', [`${ROOT}/skills/oracle/draw.sh`, '--welcome', 'greeting,,,,']);
  const hook = (box) => box.run('sh', [`${ROOT}/hooks/post-commit`], { cwd: '../repo' });
  const answered = { status: 0, stdout: expect.stringContaining('🔮'), stderr: '' };
  const refused = { status: 1, stderr: expect.stringContaining("another user's home") };

  describe.each(['new', 'used'])('that is %s', (state) => {
    it.each([
      ['a draw', oracle(), answered],
      ['--today', oracle('--today'), answered],
      ['the greeting', greeting, answered],
      ['the daily greeting', welcome, answered],
      ['the hook', hook, answered],
      ['config', oracle('config', 'lang', 'zh'), refused],
      ['answers add', oracle('answers', 'add', 'Mine.'), refused],
      ['install', oracle('install', 'zsh'), refused],
    ])('writes nothing there for %s', (_, act, outcome) => {
      const box = sandbox();
      box.git(['init', '-q', '../repo']);
      box.git(['commit', '-qm', 'Start', '--allow-empty'], { cwd: '../repo' });
      if (state === 'used') {
        box.write(`${box.config}/config`, 'greeting = daily\n');
        (act === hook ? hook : greeting)(box);
        box.write(`${box.data}/runtime/version`, '0.0.1\n');
      }
      box.ok('chown', ['-R', `${USER}:${USER}`, box.home]);
      const before = snapshot(box.home);
      expect(act(box)).toMatchObject(outcome);
      expect(snapshot(box.home)).toEqual(before);
    });
  });
});

describe('an updated package', () => {
  const SNIPPET = 'shell/oracle.bash';

  it.each([[[]], [['config']]])('refreshes an older copy on oracle %j', async (args) => {
    const { box } = await oldUser();
    expect(box.oracle(args)).toMatchObject({ status: 0, stderr: '' });
    expect(box.read(`${box.data}/runtime/${SNIPPET}`)).toBe(box.read(`${ROOT}/${SNIPPET}`));
    expect(box.read(`${box.data}/runtime/version`)).toBe(`${version}\n`);
  });

  it.each(['install', 'uninstall'])('changes nothing under %s --dry-run', async (command) => {
    const { box } = await oldUser();
    const before = snapshot(box.home);
    expect(box.oracle([command, 'bash', '--dry-run']).status).toBe(0);
    expect(snapshot(box.home)).toEqual(before);
  });

  it.each([[[]], [['doctor']], [['install', 'zsh']]])('leaves a newer copy alone on oracle %j', (args) => {
    const box = sandbox();
    box.oracle(['install', 'bash']);
    box.write(`${box.data}/runtime/version`, '10.0.0\n');
    box.write(`${box.data}/runtime/${SNIPPET}`, '# newer\n');
    box.oracle(args);
    expect(box.read(`${box.data}/runtime/${SNIPPET}`)).toBe('# newer\n');
  });
});

describe('the round', () => {
  const draw = (box, count) => lines(box.oracle(['-n', `${count}`, '--plain']).stdout);

  it.each([
    ['not text', (path) => fs.writeFileSync(path, Buffer.from([0xc3, 0x28]))],
    ['missing', (path) => fs.rmSync(path)],
  ])('goes on when the own lines are %s for one draw', (_, spoil) => {
    const box = sandbox();
    const own = Array.from({ length: 100 }, (_, index) => `Mine ${index}.`);
    const save = () => box.write(`${box.config}/answers-en.txt`, own.join('\n'));
    const path = save();
    const shown = draw(box, 300);
    spoil(path);
    shown.push(...draw(box, 1));
    save();
    expect([...shown, ...draw(box, 299)].sort()).toEqual([...bank('en'), ...own].sort());
  });

  it.each(['before', 'after'])('goes on after a kill just %s the old deck is moved away', (moment) => {
    const box = sandbox();
    const killer = box.write(
      '../killer.cjs',
      `const fs = require('node:fs');
      const rename = fs.renameSync;
      fs.renameSync = (from, to) => {
        if (${moment === 'after'} || !to.endsWith('.old')) rename(from, to);
        if (to.endsWith('.old')) process.kill(process.pid, 'SIGKILL');
      };`,
    );
    const shown = [...draw(box, 100), ...draw(box, 250)];
    expect(box.run(process.execPath, ['-r', killer, CLI]).status).toBe(null);
    // The killed draw spent a card.
    expect(new Set([...shown, ...draw(box, 149)]).size).toBe(499);
    expect(fs.readdirSync(box.cache).sort()).toEqual(['hand-en', 'hand-en+shown']);
  });
});

describe('a deleted working folder', () => {
  const inDeleted = (command) =>
    sandbox().run('bash', [
      '-c',
      'mkdir gone && cd gone && rmdir ../gone && exec "$@"',
      'bash',
      process.execPath,
      CLI,
      ...command.split(' '),
    ]);

  it.each([
    'well?',
    '--today',
    '--help',
    'config lang zh',
    'answers add Mine.',
    'init bash',
    'install bash',
    'install zsh',
    'uninstall',
    'doctor',
    'status --json',
  ])('does not stop oracle %s', (command) => {
    expect(inDeleted(command)).toMatchObject({ status: 0, stderr: '' });
  });

  it.each(['install hook', 'uninstall hook', 'consult -p Why? -f a.txt --dry-run'])(
    'is named by oracle %s',
    (command) => {
      expect(inDeleted(command)).toMatchObject({ status: 1, stderr: expect.stringContaining('has been deleted') });
    },
  );
});

describe('what a kill leaves', () => {
  const [config, cache] = ['.config/answer-oracle', '.cache/answer-oracle'];
  const [setting, install] = [
    ['config', 'lang', 'zh'],
    ['install', 'bash'],
  ];

  it.each([
    [`..bashrc.${DEAD}.oracle.tmp`, '', install],
    [`..bashrc.${DEAD}.tmp`, '', install],
    [`${config}/.answers-en.txt.${DEAD}.oracle.tmp`, '', setting],
    [`${config}/config.lock`, `/${DEAD}`, setting],
    [`${config}/answers-en.txt.lock`, `/${DEAD}`, setting],
    [`${config}/config.lock.${DEAD}`, `/${DEAD}`, setting],
    [`${cache}/hand-en.${DEAD}`, '/card-0', []],
    [`${cache}/hand-en.${DEAD}.old`, '/card-0', []],
  ])('is cleared by the next write: %s', (path, inside, args) => {
    const box = sandbox();
    box.write(path + inside, '');
    box.oracle(args);
    expect(box.exists(path)).toBe(false);
  });

  it.each([
    [`.notes.${DEAD}.tmp`, install],
    ['..bashrc.20240101-1.tmp', install],
    [`..bashrc.${process.pid}-k3j9x0qa.oracle.tmp`, install],
    [`${config}/yarn.lock`, setting],
    [`${config}/notes.lock/20240101-draft`, setting],
    [`${config}/other.lock/${process.pid}-k3j9x0qa`, setting],
    [`${cache}/hand-en.20240101-backup/card-0`, []],
    [`${cache}/hand-en.${DEAD}.bak/card-0`, []],
  ])('is told from %s, which stays', (path, args) => {
    const box = sandbox();
    box.write(path, '');
    expect(box.oracle(args).status).toBe(0);
    expect(box.exists(path)).toBe(true);
  });
});

describe('install', () => {
  it('ends with a sample greeting and the command that changes it', () => {
    const { stdout } = sandbox().oracle(['install', 'bash']);
    const [, line] = /\n🔮 .+\n\n> (.+)\n\n.*oracle config style line\n$/.exec(stdout) ?? [];
    expect(bank('en')).toContain(line);
  });

  it.each(['--json', '--dry-run'])('shows no sample with %s', (option) => {
    const { status, stdout } = sandbox().oracle(['install', 'bash', option]);
    expect(status).toBe(0);
    expect(stdout).not.toMatch(/🔮|oracle config/);
  });

  it.each([
    ['utf-16le', (bytes) => bytes],
    ['utf-16be', (bytes) => bytes.swap16()],
  ])('keeps a PowerShell profile in %s, and gives every byte back', (encoding, order) => {
    const box = sandbox();
    const original = order(Buffer.from('\ufeff# 上午 🔮\r\nSet-Alias g git', 'utf16le'));
    const profile = box.write('.config/powershell/Microsoft.PowerShell_profile.ps1', original);
    box.oracle(['install', 'powershell']);
    expect(new TextDecoder(encoding, { fatal: true }).decode(fs.readFileSync(profile))).toMatch(
      /^# 上午 🔮\r\nSet-Alias g git\r?\n.*oracle\.ps1/s,
    );
    box.oracle(['uninstall']);
    expect(fs.readFileSync(profile)).toEqual(original);
  });
});
