import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bank, lines, sandbox } from '../support/sandbox';

const own = (box) => lines(box.oracle(['answers', 'list']).stdout);
const packs = (box) => box.json(['answers', 'packs']).packs.map(({ name }) => name);
const drawn = (box, ...args) => [...new Set(lines(box.oracle(['--plain', '-n', '600', ...args]).stdout))].sort();
const importing = (box, file, text, ...args) => box.json(['answers', 'import', box.write(file, text), ...args]);

it('makes a pack of an import, says its share, and undoes it', () => {
  const box = sandbox();
  box.oracle(['answers', 'add', 'Mine']);
  const { stdout } = box.oracle(['answers', 'import', box.write('My Quotes.txt', 'One\nTwo\n一句\n')]);
  expect(stdout).toContain('0.4% of the English deck (2 of 503 lines)');
  expect(box.json(['answers', 'packs']).packs).toMatchObject([{ name: 'my-quotes', lines: 3, en: 2, zh: 1 }]);
  expect(drawn(box, '--series', 'my-quotes')).toEqual(['One', 'Two']);
  expect(drawn(box, '--series', 'own')).toEqual(['Mine', 'One', 'Two']);
  expect(box.json(['zh', '--series', 'my-quotes'])).toMatchObject({ answer: '一句', series: 'own', pack: 'my-quotes' });
  expect(box.json(['answers', 'remove', '--pack', 'my-quotes'])).toMatchObject({ removed: 3 });
  expect(own(box)).toEqual(['Mine']);
});

it('shows a dry run and saves nothing', () => {
  const box = sandbox();
  const { stdout } = box.oracle([
    'answers',
    'import',
    '--dry-run',
    box.write('a', `Fine\n${'long '.repeat(200)}\nGood\n`),
  ]);
  expect(stdout).toMatch(/^Would add 2 lines as the pack a\.[\s\S]* {2}Fine\n[\s\S]*Skipped 1: /);
  expect(readdirSync(box.home)).toEqual(['a']);
});

it('saves neither language when one is over the limit', () => {
  const box = sandbox();
  const many = Array.from({ length: 100_001 }, (_, index) => `Saying number ${index} is here.`);
  expect(importing(box, 'a', ['中文的一句', ...many].join('\n')).error.code).toBe('too-large');
  expect(own(box)).toEqual([]);
  expect(importing(box, 'a', many.slice(1).join('\n')).added).toBe(100_000);
  expect(box.json(['answers', 'add', 'One more']).error.code).toBe('too-large');
});

it('keeps a line that another pack or the user also has', () => {
  const box = sandbox();
  box.oracle(['answers', 'add', 'Mine']);
  importing(box, 'a', 'Mine\nShared\n');
  expect(importing(box, 'b', 'Shared\nOnly b\n')).toMatchObject({ added: 1, known: 1 });
  box.oracle(['answers', 'remove', '--pack', 'a']);
  expect(own(box)).toEqual(['Mine', 'Shared', 'Only b']);
});

it('reuses a name only for more of the same collection', () => {
  const box = sandbox();
  importing(box, 'x/list.txt', 'One\nTwo\n');
  importing(box, 'x/list.txt', 'One\nTwo\nThree\n');
  importing(box, 'y/list.txt', 'Other\n');
  importing(box, 'play.txt', 'Not the series\n');
  importing(box, 'z', 'Far\n', '--as', '../唐诗');
  expect(packs(box)).toEqual(['list', 'list-2', 'play-2', '唐诗']);
  expect(importing(box, 'z', 'Far\n', '--as', 'own').error.code).toBe('usage');
});

it('removes one line from a pack', () => {
  const box = sandbox();
  importing(box, 'a', 'One\nTwo\n');
  expect(box.json(['answers', 'remove', 'One']).removed).toBe(1);
  expect(own(box)).toEqual(['Two']);
});

it('removes a pack by the name that was typed for it', () => {
  const box = sandbox();
  importing(box, 'a', 'One\n', '--as', 'My Pack');
  expect(box.json(['answers', 'remove', '--pack', 'My Pack']).pack).toBe('my-pack');
});

it.each([
  ['Don’t\u00a0rush', "Don't rush"],
  ['De\u0301ja\u0300 vu', 'Déjà vu'],
  ['走吧，别怕', '走吧,别怕'],
  ['Shine ✨', '> Shine'],
])('hides, unhides and removes %j when it is typed as %j', (stored, typed) => {
  const box = sandbox();
  importing(box, 'a', `${stored}\nOther\n`);
  box.oracle(['answers', 'hide', typed]);
  expect(own(box)).toEqual(['Other']);
  box.oracle(['answers', 'unhide', typed]);
  expect(own(box)).toContain(stored);
  box.oracle(['answers', 'remove', typed]);
  expect(own(box)).toEqual(['Other']);
});

it('removes only the exact line where two look alike', () => {
  const box = sandbox();
  importing(box, 'a', "Don't\nDon’t\n");
  box.oracle(['answers', 'remove', "Don't"]);
  expect(own(box)).toEqual(['Don’t']);
});

it('draws from the series and packs in the setting, unless told otherwise', () => {
  const box = sandbox();
  importing(box, 'a', 'One\n');
  box.oracle(['config', 'series', 'comfort', 'a']);
  expect(drawn(box)).toEqual([...bank('en').slice(100, 200), 'One'].sort());
  expect(drawn(box, '--series', 'all')).toHaveLength(501);
  expect(box.oracle(['config', 'series', 'nonsense']).status).toBe(2);
  box.oracle(['answers', 'remove', '--pack', 'a']);
  expect(box.oracle(['config', 'series']).stdout).toBe('comfort\n');
});

it('uses every line in a language of which the setting names none', () => {
  const box = sandbox();
  importing(box, 'a', 'One\n');
  box.oracle(['config', 'series', 'a']);
  expect(drawn(box, 'zh')).toEqual(bank('zh').sort());
});

it('hides a line for good, lists it and brings it back', () => {
  const box = sandbox();
  const [line] = bank('en');
  box.oracle(['answers', 'hide', `> ${line}`]);
  expect(drawn(box)).toEqual(bank('en').slice(1).sort());
  expect(box.oracle(['answers', 'hidden']).stdout).toBe(`${line}\n`);
  box.oracle(['answers', 'unhide', line]);
  expect(drawn(box, '--series', 'courage')).toContain(line);
  expect(box.json(['answers', 'hide', 'No such line']).error.code).toBe('not-found');
});

it.each([[[]], [['zh']], [['--today']], [['--series', 'play']], [['-n', '3']], [['zh-TW']]])(
  'hides the last line of oracle %j',
  (args) => {
    const box = sandbox();
    for (const earlier of [['en'], ['zh'], ['--series', 'wonder']]) box.oracle(earlier);
    // In one process, two draws can fall within one tick of the file system's clock.
    for (const deck of readdirSync(box.cache).filter((name) => /^hand-[^+]+$/.test(name)))
      utimesSync(join(box.cache, deck, 'taken'), 1e9, 1e9);
    const shown = lines(box.oracle([...args, '--plain']).stdout).at(-1);
    // This deals again, without showing anything.
    box.oracle(['answers', 'add', 'Mine']);
    expect(box.json(['answers', 'hide', '--last']).answer).toBe(shown);
  },
);

it('hides a Chinese line in both scripts, and lists it once', () => {
  const box = sandbox();
  const index = bank('zh').findIndex((line, at) => line !== bank('zh-hant')[at]);
  box.oracle(['answers', 'hide', bank('zh-hant')[index]]);
  expect([...drawn(box, 'zh'), ...drawn(box, 'zh-TW')]).toHaveLength(998);
  expect(box.oracle(['answers', 'hidden']).stdout).toBe(`${bank('zh')[index]}\n`);
});

it.each([
  ['isntall', 'oracle install'],
  ['unistall hook', 'oracle uninstall hook'],
  ['version', 'oracle --version'],
  ['add Feed the cat', 'oracle answers add …'],
  ['remove --pack mine', 'oracle answers remove …'],
])('draws for "oracle %s", with one hint', (typed, meant) => {
  const { status, stdout, stderr } = sandbox().oracle(typed.split(' '));
  expect([status, stdout.startsWith('🔮'), lines(stderr)]).toEqual([0, true, [expect.stringContaining(meant)]]);
});

it.each(['add more tests?', 'draw isntall', '-- version', 'should I install it', 'hello'])(
  'gives no hint for "oracle %s"',
  (typed) => {
    expect(sandbox().oracle(typed.split(' ')).stderr).toBe('');
  },
);

it('prints the version for -v', () => expect(sandbox().oracle(['-v']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/));

it('never rounds a share up to the whole deck', () => {
  const box = sandbox();
  box.write(`${box.config}/hidden.txt`, bank('en').slice(1).join('\n'));
  const many = Array.from({ length: 300 }, (_, index) => `Good day number ${index} is yours.`).join('\n');
  expect(box.oracle(['answers', 'import', box.write('many', many)]).stdout).toContain(
    '99% of the English deck (300 of 301',
  );
});

it('says so when an added line is hidden', () => {
  const box = sandbox();
  box.write(`${box.config}/hidden.txt`, 'Mine\n');
  expect(box.oracle(['answers', 'add', 'Mine']).stderr).toContain('oracle answers unhide');
});

it('has doctor report a language whose every line is hidden', () => {
  const box = sandbox();
  box.write(`${box.config}/hidden.txt`, bank('en').join('\n'));
  expect(JSON.parse(box.oracle(['doctor', '--json']).stdout).checks).toContainEqual(
    expect.objectContaining({ name: 'answers', status: 'problem' }),
  );
});
