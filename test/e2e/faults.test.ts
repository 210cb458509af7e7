import * as fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { oldUser } from '../support/release';
import { lines, sandbox } from '../support/sandbox';
import { snapshot } from '../support/shells';
import { CLI, describeWith, ROOT } from '../support/tools';

const USER = 4242;
const OTHER_GROUP = 4343;
const AS_ROOT = process.getuid?.() === 0 ? [] : ['a root account'];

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
});

describe('the round', () => {
  const draw = (box, count) => lines(box.oracle(['-n', `${count}`, '--plain']).stdout);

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
