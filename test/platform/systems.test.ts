import { readdirSync } from 'node:fs';
import { homedir, hostname } from 'node:os';
import { delimiter, relative } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { homeFolder } from '../../src/platform/home';
import { isOnThisMachine, recordOf } from '../../src/platform/machine';
import { findOnPath } from '../../src/platform/programs';
import { findProgram, runProgram } from '../../src/platform/spawn';
import { writeAtomically } from '../../src/platform/write';
import { install } from '../../src/setup/install';
import { shellPlacements } from '../../src/setup/placement';
import { asInNewTerminal } from '../../src/setup/shells/powershell';
import { quickUser } from '../support/consults';
import { hostOf } from '../support/repository';
import { sandbox } from '../support/sandbox';

const { platform } = process;
const EXE = platform === 'win32' ? '.exe' : '';

function asOnWindows() {
  Object.defineProperty(process, 'platform', { value: 'win32' });
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }));
}

it('starts nothing from the working folder, or from a relative entry of PATH', () => {
  const box = sandbox();
  box.write(`git${EXE}`, '', 0o755);
  const PATH = ['', '.', relative('', box.home).replace(/^\w:/, '.')].join(delimiter);
  expect(runProgram('git', [], { cwd: box.home, env: { PATH } })).toBeUndefined();
  expect(findProgram('git', { PATH: box.home })).toBe(box.path(`git${EXE}`));
});

it("reads Windows' Path with its quotes, and finds a .cmd but does not start it", () => {
  const box = sandbox();
  const [script, program] = ['a/git.cmd', 'b;c/git.exe'].map((name) => box.write(name, ''));
  const env = { Path: `${box.path('a')};;"${box.path('b;c')}"` };
  asOnWindows();
  expect([findOnPath('git', env), findProgram('git', env)]).toEqual([script, program]);
});

it("finds Git Bash's home as Git for Windows does, and keeps our stores in the native one", () => {
  const { home, top, path } = sandbox();
  const share = { HOMEDRIVE: top, HOMEPATH: '/my home' };
  asOnWindows();
  expect(homeFolder('posix', { ...share, HOME: path('moved') })).toBe(path('moved'));
  expect(homeFolder('posix', share)).toBe(home);
  expect(homeFolder('posix', { ...share, HOMEPATH: '/offline' })).toBe(homedir());
  expect(homeFolder('native', { HOME: home })).toBe(homedir());
});

it("writes each shell's line for that shell's own home", () => {
  const box = sandbox();
  const host = { ...hostOf(box), home: box.path('moved') };
  const [bash] = shellPlacements('bash', host);
  expect(bash).toMatchObject({ file: box.path('moved/.bashrc'), line: expect.not.stringContaining('$HOME') });
  expect(shellPlacements('nushell', host)[0].line).toContain('"~/');
});

it('does not blame the execution policy when no PowerShell answers', () => {
  const host = { ...hostOf(sandbox()), platform: 'win32', env: { PATH: '' } };
  expect(() => install(host, 'powershell', {})).toThrow('Neither pwsh nor powershell answered');
});

it("knows this machine's processes, also from an older record or before a restart", () => {
  const here = [recordOf(1), { pid: 1, host: hostname() }, { ...recordOf(1), machine: 'before' }];
  const away = [
    { pid: 1, host: 'elsewhere' },
    { pid: 1, host: 'elsewhere', machine: 'another' },
  ];
  expect([...here, ...away].map(isOnThisMachine)).toEqual([true, true, true, false, false]);
});

it('gives no session the name of a Windows device', async () => {
  const { store } = await quickUser();
  asOnWindows();
  const ids = ['CON', 'nul', 'com1', 'console'].map((slug) => store({ slug, force: true })[0].id);
  expect(ids).toEqual(['con-2', 'nul-2', 'com1-2', 'console']);
});

it('writes no file with the name of a Windows device, and says so before a consult starts', async () => {
  const { store } = await quickUser();
  const { path } = sandbox();
  asOnWindows();
  for (const name of ['NUL', 'con.md', 'Aux .tar.gz', 'lpt1']) {
    expect(() => writeAtomically(path(`out/${name}`), '')).toThrow('keeps for a device');
    expect(() => store({ settings: { writeOutput: path(name) } })).toThrow('keeps for a device');
  }
  for (const name of ['console.md', 'pack-con.txt']) writeAtomically(path(`out/${name}`), '');
  expect(readdirSync(path('out')).sort()).toEqual(['console.md', 'pack-con.txt']);
});

it("asks PowerShell for its policy without this terminal's own policy and modules", () => {
  const env = { Path: 'kept', PSMODULEPATH: 'of 7', PSExecutionPolicyPreference: 'Bypass' };
  expect(asInNewTerminal(env)).toEqual({ Path: 'kept' });
});
