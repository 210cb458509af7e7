import { cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bank, lines, POSIX_TOOLS } from '../support/sandbox';
import { DIALECTS, shellUser } from '../support/shells';
import { expectOneLine } from '../support/terminal';
import { CLI, describeWith, ROOT } from '../support/tools';

const ENTRIES = { bash: 'shell/oracle.bash', zsh: 'oracle.plugin.zsh', fish: 'conf.d/answer-oracle.fish' };
const COMMANDS = Object.keys(JSON.parse(readFileSync(`${ROOT}/dist/command-words.json`, 'utf8')));

for (const [shell, entry] of Object.entries(ENTRIES)) {
  describeWith([shell, 'script'], `a clone alone in ${shell}`, () => {
    function cloneUser(tools = [], rc = '') {
      const user = shellUser(shell, { install: false });
      user.append(`${rc}\nsource '${user.box.cleanClone()}/${entry}'`);
      const PATH = `${user.box.path('bin')}:${user.box.pathWith([...POSIX_TOOLS, 'awk', 'cp', ...tools])}`;
      mkdirSync(user.box.path('bin'));
      return { box: user.box, open: (commands) => user.open(commands, { env: { PATH } }) };
    }

    it.each([[[]], [[['node', process.execPath]]]])('draws, and says how to get the rest, with %j', (tools) => {
      const { box, open } = cloneUser(tools);
      const question = shell === 'fish' ? "'status ok?'" : 'status ok?';
      const others = [...COMMANDS, '--help', 'zh --today'];
      const typed = [
        'oracle --plain >en',
        'oracle zh --plain >zh',
        `oracle ${question} >asked`,
        'oracle_greet zh >greeted',
      ];
      expectOneLine(open([...typed, ...others.map((words) => `oracle ${words} 2>>refused`)].join('\n')), 'en');
      for (const lang of ['en', 'zh']) expect(bank(lang)).toContain(box.read(lang).trim());
      expect(box.read('asked')).toContain('“status ok?”');
      expectOneLine(box.read('greeted'), 'zh');
      expect(lines(box.read('refused'))).toEqual(others.map(() => expect.stringContaining('npm install -g')));
    });

    it('hands over to a command that comes later, and defines nothing beside one', () => {
      const { box, open } = cloneUser();
      box.write('real', '#!/bin/sh\necho "real $*"\nexit 7\n', 0o755);
      open(`oracle >before\ncp real bin/oracle; oracle a b >after; echo ${DIALECTS[shell].status} >>after`);
      expectOneLine(box.read('before'), 'en');
      expect(box.read('after')).toBe('real a b\n7\n');
      open('type oracle >kind');
      expect(box.read('kind')).toMatch(/^oracle is .*bin\/oracle'?\n$/);
    });

    it("leaves the user's own function", () => {
      const { box, open } = cloneUser(
        [],
        shell === 'fish' ? 'function oracle; echo mine; end' : 'oracle() { echo mine; }',
      );
      open('oracle >out');
      expect(box.read('out')).toBe('mine\n');
    });

    it("greets from another system's block once a command has run", () => {
      const { box, open } = shellUser(shell, { install: false });
      const data = box.path('Library/Other Support/answer-oracle');
      box.oracle(['install', shell], { env: { ORACLE_DATA_DIR: data } });
      rmSync(box.path('Library'), { recursive: true });
      box.oracle(['config']);
      expectOneLine(open(), 'en');
    });
  });
}

describeWith(['fish', 'script'], 'fisher', () => {
  // fisher 4.4 copies what is in conf.d with `cp -RLf`, and deletes its download.
  it('greets and draws from what it copies', () => {
    const { box, open } = shellUser('fish', { install: false });
    const clone = box.cleanClone();
    mkdirSync(box.path('.config/fish/conf.d'), { recursive: true });
    box.ok('sh', ['-c', 'cp -RLf "$0"/conf.d/* .config/fish/conf.d/', clone]);
    rmSync(clone, { recursive: true });
    const env = { PATH: box.pathWith([...POSIX_TOOLS, 'awk']) };
    expectOneLine(open('oracle zh >drawn', { env }), 'en');
    expectOneLine(box.read('drawn'), 'zh');
  });
});

describeWith(['zsh', 'script', 'ps'], 'oracle install', () => {
  it('is for the shell that it is typed in, and for $SHELL in a script', () => {
    const { box, open } = shellUser('zsh', { rc: '', install: false });
    const command = `SHELL=/bin/bash '${process.execPath}' '${CLI}' install --dry-run`;
    box.write('setup.zsh', `${command}\ntrue\n`);
    open(`${command} >typed\nzsh setup.zsh >scripted`);
    expect(box.read('typed')).toContain('.zshrc');
    expect(box.read('scripted')).toContain('.bashrc');
  });
});

it.each([[[]], [['config']]])('says how to install a copy without its packages, for %j', (args) => {
  const { box } = shellUser('bash', { install: false });
  cpSync(`${ROOT}/dist`, box.path('clone/dist'), { recursive: true });
  const { status, stderr } = box.run(process.execPath, ['clone/dist/oracle.cjs', ...args]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^oracle: .*npm install -g.*\n$/)]);
});
