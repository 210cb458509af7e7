// A Mac's habits, imitated by a preload. An imitation is not a Mac.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ANSWER, patientUser } from '../support/providers';
import { bank, POSIX_TOOLS, sandbox } from '../support/sandbox';
import { CLI, ROOT, which } from '../support/tools';

const MAC = { NODE_OPTIONS: `--require ${JSON.stringify(join(ROOT, 'test/support/mac.cjs'))}` };

function mac(env = {}) {
  const box = sandbox({ ...MAC, ...env });
  const program = (name, body) => box.write(name, `#!/bin/sh\n${body}\n`, 0o755);
  const oracle = (args, more = {}) => box.run(process.execPath, [CLI, ...args], { env: more });
  return { box, program, oracle };
}

describe("when the machine's name changes during a consult", () => {
  async function renamedMidway(...args) {
    const user = await patientUser();
    Object.assign(user.box.env, MAC, { MAC_NAME_FILE: user.box.write('name', 'at-home.local') });
    const run = (...args) => user.box.startOracle(args);
    await run('-p', 'Why?', '-s', 'it', '--no-wait', ...args);
    await expect.poll(() => user.meta('it').responseId, { timeout: 20_000 }).toBe('resp_1');
    expect(user.meta('it').worker.host).toBe('at-home.local');
    user.box.write('name', 'dhcp-7.cafe.example');
    return { ...user, run };
  }

  it('the answer arrives', async () => {
    const { run, finish, meta } = await renamedMidway();
    finish();
    expect(await run('session', 'it')).toMatchObject({ status: 0, stdout: ANSWER });
    expect(meta('it').status).toBe('completed');
  });

  it('--cancel stops it', async () => {
    const { run } = await renamedMidway();
    expect(await run('session', 'it', '--cancel')).toMatchObject({ status: 0, stdout: 'Cancelled it.\n' });
  });

  it('--timeout ends it, and keeps the run', async () => {
    const { meta } = await renamedMidway('--timeout', '5s');
    await expect
      .poll(() => meta('it'), { timeout: 30_000 })
      .toMatchObject({ status: 'failed', error: { code: 'timeout' }, responseId: 'resp_1' });
  });

  it('a killed worker is seen to be dead, and its run is picked up', async () => {
    const { run, finish, killWorker, posts } = await renamedMidway();
    await killWorker('it');
    finish();
    expect(await run('session', 'it')).toMatchObject({ status: 0, stdout: ANSWER });
    expect(posts()).toHaveLength(1);
  });
});

it.each([
  ['0x1F5:0x19:0x34', {}, 'zh'],
  ['0x1F5:25:52', {}, 'zh'],
  ['0x1F5:0x2:0x35', {}, 'zh-hant'],
  ['0x1F5:0x0:0x2', {}, 'en'],
  ['0x1F5:0x19:0x34', { LANG: 'en_US.UTF-8' }, 'en'],
])("draws in the system's language, with or without Node: %s %j", (encoding, env, lang) => {
  const { box, oracle } = mac({ LC_CTYPE: 'UTF-8', __CF_USER_TEXT_ENCODING: encoding, ...env });
  const PATH = box.pathWith([...POSIX_TOOLS, 'awk']);
  const withoutNode = box.ok('sh', [join(ROOT, 'skills/oracle/draw.sh'), '--plain'], { env: { PATH } });
  expect(bank(lang)).toEqual(expect.arrayContaining([oracle(['--plain']).stdout.trim(), withoutNode.trim()]));
});

it("reads your own lines without Node, though Apple's iconv fails when it writes to /dev/null", () => {
  const { box, program } = mac({ ORACLE_CONFIG_DIR: 'settings' });
  program('bin/iconv', `[ ! -c /dev/fd/1 ] && exec '${which('iconv')}' "$@"`);
  box.write('settings/config', 'series = own\n');
  box.write('settings/answers-zh.txt', '慢慢来。\n');
  const PATH = `${box.path('bin')}:${box.pathWith([...POSIX_TOOLS, 'awk'])}`;
  const result = box.run('sh', [join(ROOT, 'skills/oracle/draw.sh'), 'zh', '--plain'], { env: { PATH } });
  expect(result).toEqual({ status: 0, stdout: '慢慢来。\n', stderr: '' });
});

describe('--copy', () => {
  it('gives pbcopy a UTF-8 locale', () => {
    const { box, program, oracle } = mac({ LC_ALL: 'C' });
    program('bin/pbcopy', '{ echo "$LC_ALL"; /bin/cat; } >clipboard');
    expect(oracle(['-p', '为什么?', '--copy'], { PATH: box.path('bin') }).status).toBe(0);
    expect(box.read('clipboard')).toBe('en_US.UTF-8\n为什么?\n');
  });

  it.each(['.', ''])('names pbcopy when it fails, and runs none from the working folder, with PATH=%j', (PATH) => {
    const { box, program, oracle } = mac();
    program('pbcopy', ': >ran');
    expect(oracle(['-p', 'Why?', '--copy'], { PATH }).stderr).toContain('pbcopy could not');
    expect(box.exists('ran')).toBe(false);
  });
});

describe("Apple's git", () => {
  function withStub(selector) {
    const { box, program, oracle } = mac();
    program('bin/git', ': >"$HOME/called"; exit 1');
    program('bin/xcode-select', selector);
    return { box, program, oracle: (...args) => oracle(args, { PATH: box.path('bin') }) };
  }

  it.each(['exit 2', 'echo /removed/by/an/upgrade'])('is left alone without the developer tools: %s', (selector) => {
    const { box, oracle } = withStub(selector);
    box.write('src/a.txt', 'Hello\n');
    expect(oracle('doctor').stdout).toContain('hook');
    expect(oracle('uninstall').status).toBe(0);
    expect(oracle('-p', 'Why?', '-f', 'src', '--render').stdout).toContain('Hello');
    expect(oracle('install', 'hook').stderr).toContain('xcode-select --install');
    expect(oracle('install', 'hook', '--global').stderr).toContain('xcode-select --install');
    expect(box.exists('called')).toBe(false);
  });

  it('is called once they are there', () => {
    const { box, program, oracle } = withStub('echo "$HOME/tools"');
    program('tools/usr/bin/git', '');
    oracle('doctor');
    expect(box.exists('called')).toBe(true);
  });
});
