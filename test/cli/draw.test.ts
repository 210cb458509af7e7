import { rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bank, lines, sandbox } from '../support/sandbox';
import { snapshot } from '../support/shells';

it.each([
  [[], 'en', '🔮 You give the crystal ball a shake…\n\n> '],
  [['should', 'I', 'ship?'], 'en', '🔮 You give the crystal ball a shake…\n“should I ship?”\n\n> '],
  [['zh'], 'zh', '🔮 你摇了摇水晶球…\n\n> '],
  [['我该辞职吗'], 'zh', '🔮 你摇了摇水晶球…\n「我该辞职吗」\n\n> '],
  [['--plain', 'why?'], 'en', ''],
])('prints the draw for %j', (args, lang, head) => {
  const { stdout, ...rest } = sandbox().oracle(args);
  expect(rest).toEqual({ status: 0, stderr: '' });
  expect(bank(lang).map((line) => `${head}${line}\n`)).toContain(stdout);
});

it('shows 500 different lines in 500 draws', () => {
  const box = sandbox();
  const seen = new Set();
  for (let count = 0; count < 500; count++) seen.add(box.oracle(['zh', '--plain']).stdout.trim());
  expect([...seen].sort()).toEqual(bank('zh').sort());
});

it('pins the JSON keys', () => {
  const box = sandbox();
  const card = { answer: expect.any(String), series: 'play' };
  const head = { schema: 1, ...card, lang: 'en' };
  expect(box.json(['--series', 'play', 'ok?'])).toEqual({ ...head, rung: 'question', question: 'ok?' });
  expect(box.json(['--series', 'play', '-n', '2'])).toEqual({
    ...head,
    rung: 'system',
    question: null,
    answers: [card, card],
  });
  expect(box.json(['-n', '0'])).toEqual({
    schema: 1,
    error: { code: 'usage', message: expect.stringContaining('-n') },
  });
});

it('draws a series from its hundred', () => {
  const drawn = lines(sandbox().oracle(['--series', 'comfort', '-n', '100', '--plain']).stdout);
  expect(drawn.sort()).toEqual(bank('en').slice(100, 200).sort());
});

it('echoes a question harmlessly and never stores it', () => {
  const box = sandbox();
  const { stdout } = box.oracle(['--stdin'], { input: '\ufeffxyzzy\x1b[2J\u202e\r\n$(id)?\r\n' });
  expect(lines(stdout)[1]).toBe('“xyzzy [2J $(id)?”');
  expect(JSON.stringify(snapshot(box.top))).not.toContain('xyzzy');
});

it('gives one answer per person, language and local day', () => {
  const box = sandbox({ USER: 'a', TZ: 'Etc/GMT+12' });
  const today = (env, ...args) => box.oracle(['--today', '--plain', ...args], { env }).stdout;
  const first = today({});
  rmSync(box.cache, { recursive: true });
  expect(today({}, 'does the question matter?')).toBe(first);
  box.write(`${box.config}/answers-en.txt`, 'one\ntwo\nthree\n');
  expect(today({})).toBe(first);
  expect(bank('zh')).toContain(today({}, 'zh').trim());
  expect(new Set(['b', 'c', 'd', 'e'].map((USER) => today({ USER }))).size).toBeGreaterThan(1);
  // These two zones are 26 hours apart, so they never share a date.
  const differs = (USER) => today({ USER }) !== today({ USER, TZ: 'Etc/GMT-14' });
  expect(['b', 'c', 'd'].some(differs)).toBe(true);
});

it.each([
  ['--lang fr', 'Use one of: zh, en'],
  ['--series', 'needs a value'],
  ['-n 10001', 'from 1 to 10000'],
  ['--today -n 2', 'Leave out -n'],
  ['en --jsno', 'no option --jsno'],
  ['zh --jsno', '没有 --jsno'],
  ['--series nonsense', 'Use one of: all, courage'],
  ['config my life', 'oracle draw'],
  ['answers', 'oracle draw'],
])('oracle %s is wrong usage', (line, remedy) => {
  expect(sandbox().oracle(line.split(' '))).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(remedy) });
});

it.each([
  ['config', 'lang = klingon\n'],
  ['config', Buffer.from([0xff, 0x00, 0x01])],
  ['answers-en.txt', Buffer.from('caf\xe9\n', 'latin1')],
  ['answers-en.txt', 'x'.repeat(501)],
  ['answers-en.txt/inside', 'a folder in its place'],
])('draws in spite of a broken %s, names it and leaves it', (name, content) => {
  const box = sandbox();
  const file = box.write(`${box.config}/${name}`, content);
  const before = box.read(file);
  const { status, stdout, stderr } = box.oracle(['--plain']);
  expect([status, box.read(file)]).toEqual([0, before]);
  expect(bank('en')).toContain(stdout.trim());
  expect(stderr).toContain(box.path(box.config, name.replace('/inside', '')));
});
