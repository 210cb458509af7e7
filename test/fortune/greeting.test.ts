import { readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { decide, prepareDecisions, renewDecisions } from '../../src/fortune/decision';
import { greet } from '../../src/fortune/greeting';
import { parseSettings } from '../../src/fortune/settings';
import { sandbox } from '../support/sandbox';

const KEY = 'greeting,,,,';
const FIELDS = ['deck', 'own', 'bank', 'folder', 'accent', 'before', 'coloured', 'after', 'greeting'];

function user(settings) {
  const box = sandbox();
  const places = { banks: box.path('banks'), config: box.config, cache: box.cache };
  box.write('banks/answers-en.txt', 'One ✨\nTwo ✨\nThree ✨\n');
  box.write('banks/answers-zh.txt', '好✨\n');
  box.write('banks/cheers-en.txt', 'Done\n');
  box.write('banks/cheers-zh.txt', '成了\n');
  if (settings !== undefined) box.write(join(box.config, 'config'), settings);
  const file = (key = KEY) => join(box.cache, 'decisions-2', key);
  function saved(key) {
    const values = box.read(file(key)).slice(0, -1).split('|');
    return Object.fromEntries(values.map((value, index) => [FIELDS[index], value]));
  }
  return { box, places, file, saved, welcome: () => greet(places, KEY, true, false) };
}

it.each([
  ['greeting,,,,zh_CN.UTF-8', '', 'zh'],
  ['greeting,,C,en_GB,zh_CN', '', 'en'],
  ['greeting,,,,en_US', 'lang = zh', 'zh'],
  ['greeting,en,,,', 'lang = zh', 'en'],
  ['commit,,,,en_US,,zh', '', 'zh'],
  ['commit,,,,,,zh', 'lang = en', 'en'],
  ['commit,zh,,,,en,zh', 'lang = zh', 'en'],
])('decides the language of %s with %j', (key, text, lang) => {
  expect(decide(key, parseSettings(text, '').settings).bank.lang).toBe(lang);
});

it('saves the row that a shell reads', () => {
  const { box, saved, welcome } = user('style = plain\ncolour = cyan\ngreeting = daily');
  expect(welcome()).toMatch(/^(One|Two|Three)\n$/);
  expect(saved()).toEqual({
    deck: 'hand-en',
    own: 'answers-en.txt',
    bank: box.path('banks/answers-en.txt'),
    folder: box.config,
    accent: ' ✨',
    before: '',
    coloured: '\\e[1;36m',
    after: '\\e[0m',
    greeting: 'daily',
  });
});

it('gives a commit one line with no colour, even with the greeting off', () => {
  const { places } = user('greeting = off\ncolour = red');
  expect(greet(places, 'commit,,,,,,zh', false, true)).toBe('🔮 成了\n');
});

it('goes on from the card that a shell took', () => {
  const { box, saved, welcome } = user();
  const first = welcome();
  const deck = join(box.cache, saved().deck);
  const taken = box.read(join(deck, 'taken'));
  const second = box.read(join(deck, `card-${taken.length}`));
  box.write(join(deck, 'taken'), `${taken}.`);
  expect(`${first}${second}${welcome()}`.match(/One|Two|Three/g).sort()).toEqual(['One', 'Three', 'Two']);
  expect(saved().folder).toBe('');
});

it('greets once a day with greeting = daily, and keeps one mark', () => {
  const { box, places, welcome } = user('greeting = daily');
  onTestFinished(() => void vi.useRealTimers());
  for (const day of [1, 2]) {
    vi.setSystemTime(new Date(2040, 0, day, 12));
    expect([welcome(), welcome()]).toEqual([expect.stringContaining('🔮'), '']);
  }
  expect(greet(places, KEY, false, false)).toContain('🔮');
  expect(readdirSync(box.cache).filter((name) => name.startsWith('greeted'))).toEqual(['greeted-2040-01-02']);
});

it('takes no card with greeting = off', () => {
  const { box, welcome } = user('greeting = off');
  expect([welcome(), box.read(join(box.cache, 'hand-en', 'taken'))]).toEqual(['', '']);
});

it.each(['config', 'answers-en.txt'])('dates a decision after its %s, but never in the future', (name) => {
  const { box, file, welcome } = user();
  const source = box.write(join(box.config, name), '');
  welcome();
  expect(statSync(file()).mtimeMs).toBeGreaterThanOrEqual(statSync(source).mtimeMs);
  utimesSync(source, new Date(2100, 0), new Date(2100, 0));
  welcome();
  expect(statSync(file()).mtimeMs).toBeLessThan(statSync(source).mtimeMs);
});

it('prepares the greeting and the hook, renews them after a change, and drops them with nothing to deal', () => {
  const { box, places, file, saved } = user();
  prepareDecisions(places, {}, 'en');
  box.write(join(box.config, 'config'), 'lang = zh');
  renewDecisions(places);
  expect([saved().deck, saved('commit,,,,,,en').deck]).toEqual(['hand-zh', 'cheers-zh']);
  rmSync(box.path('banks'), { recursive: true });
  renewDecisions(places);
  expect(box.exists(file())).toBe(false);
});

it('greets, and saves nothing, under a key that is no file name', () => {
  const { box, places } = user();
  expect(greet(places, 'greeting,,,,../../x', true, false)).toContain('🔮');
  expect(readdirSync(box.cache).sort()).toEqual(['hand-en', 'hand-en+shown']);
});
