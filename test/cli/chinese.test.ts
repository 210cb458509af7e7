import stringWidth from 'fast-string-width';
import { describe, expect, it } from 'vitest';
import { lines, sandbox } from '../support/sandbox';

const CHINESE = { LANG: 'zh_CN.UTF-8' };
const ENGLISH =
  /(?<![\w/.-])(the|is|not|no|of|to|with|your|and|or|cannot|usage|options|arguments|commands|choices|fix|rung|would|created|removed|unknown|missing|display)(?![\w/-])/i;
const HELPS = [
  '--help',
  '-h',
  'help answers',
  ...['draw', 'answers import', 'config', 'install', 'uninstall', 'doctor'].map((command) => `${command} --help`),
];
const MISUSES = [
  'answers',
  'answers lisst',
  'answers add',
  'answers remove --pack',
  'config style round',
  'install tcsh',
  'install bash zsh',
  'install --globl',
  'install --global',
  'install hook --global --file',
  'doctor now',
];

describe.each([
  ['locale', () => sandbox(CHINESE)],
  [
    'setting',
    () => {
      const box = sandbox();
      box.oracle(['config', 'lang', 'zh']);
      return box;
    },
  ],
])('with a Chinese %s', (_, chineseBox) => {
  function expectChinese(box, command) {
    const { stdout, stderr, status } = box.oracle(command.split(' '));
    expect(stdout + stderr, command).toMatch(/\p{Script=Han}/u);
    expect(stdout + stderr, command).not.toMatch(ENGLISH);
    return { stdout, stderr, status };
  }

  it('gives help in Chinese, on one screen', () => {
    const box = chineseBox();
    for (const command of HELPS) {
      const rows = lines(expectChinese(box, command).stdout);
      expect(rows.length, command).toBeLessThanOrEqual(24);
      for (const row of rows) expect(stringWidth(row), row).toBeLessThanOrEqual(80);
    }
  });

  it('names each misuse in Chinese', () => {
    const box = chineseBox();
    for (const command of MISUSES) {
      const { status, stderr } = expectChinese(box, command);
      expect(status, command).toBe(2);
      expect(stderr, command).not.toContain('写法不对');
    }
  });

  it('installs, checks and uninstalls in Chinese', () => {
    const box = chineseBox();
    expect(expectChinese(box, 'install hook').status).toBe(1);
    box.git(['init', '-q']);
    box.write('.zshrc', '', 0o444);
    const steps = ['doctor', 'install bash --dry-run', 'install bash', 'install zsh', 'install hook', 'doctor'];
    for (const command of [...steps, 'uninstall', 'uninstall']) expectChinese(box, command);
  });
});

it('prints the same JSON in both languages', () => {
  const box = sandbox();
  box.git(['init', '-q']);
  box.oracle(['install', 'bash']);
  const commands = ['install hook --dry-run', 'uninstall --dry-run', 'install tcsh', 'answers import gone', 'doctor'];
  for (const command of commands) {
    const print = (env) => box.oracle([...command.split(' '), '--json'], { env }).stdout;
    // doctor reports the language itself.
    expect(print(CHINESE).replace('"lang":"zh"', '"lang":"en"'), command).toBe(print({}));
  }
});

it.each([
  [{ LANG: 'zh_TW.UTF-8' }, []],
  [{ LANG: 'zh_CN.UTF-8' }, ['config', 'script', 'traditional']],
])('speaks traditional Chinese under %j %j', (env, setting) => {
  const box = sandbox(env);
  if (setting.length > 0) box.oracle(setting);
  for (const command of [...HELPS, ...MISUSES, 'doctor', 'install bash --dry-run', 'answers packs']) {
    const { stdout, stderr } = box.oracle(command.split(' '));
    expect(stdout + stderr, command).toMatch(/\p{Script=Han}/u);
    expect(stdout + stderr, command).not.toMatch(/[这个们说还没发请设输选项为“”]|文件/);
  }
});

it("leaves a user's own words as they are in a traditional message", () => {
  const box = sandbox({ LANG: 'zh_HK.UTF-8' });
  box.oracle(['answers', 'add', '设置']);
  expect(box.oracle(['answers', 'hide', '设置']).stdout).toMatch(/隱藏.*设置|设置.*隱藏/);
});
