import stringWidth from 'fast-string-width';
import { expect, it } from 'vitest';
import { rankQuestions } from '../../src/akinator/game/guesser';
import { newGame } from '../../src/akinator/game/rules';
import { filled } from '../../src/cli/akinator/screen';
import { boards, converse, openSecret, settings, tableOf } from '../support/akinator';
import { sandbox } from '../support/sandbox';

const { entries, questions } = tableOf('animal');

it.each(['en', 'zh'])('guesses a penguin in %s, and records it on a board of its own', async (lang) => {
  const box = sandbox({ ORACLE_LANG: lang });
  const penguin = entries.find(({ name }) => name.en === 'penguin');
  const replies = {
    en: ['no', 'probably not', 'probably', 'Probably', 'yes'],
    zh: ['不是', '大概不是', '大概是', '大概是', '是'],
  }[lang];
  const shown = await converse(box, settings('oracle-guesses'), (line) => {
    if (!/^Q\d+\/20 /.test(line)) return undefined;
    const position = questions.findIndex(({ text }) => line.endsWith(` ${text[lang]}`));
    return replies[position === -1 ? 4 * line.includes(penguin.name[lang]) : penguin.cells[position]];
  });
  expect(shown).toMatch(lang === 'en' ? /Q5\/20.*So far: .*Got it/s : /Q5\/20.*小结：.*猜中/s);
  expect(shown).toContain(
    lang === 'en' ? 'You think, I guess · 20 turns · in the terminal' : '你想，我猜 · 20 轮 · 终端',
  );
  expect(shown).toMatch(/^(So far: yes to |小结：对上了)“.+”/m);
  expect(shown.split('\n').filter((line) => /^(So far|小结)/.test(line) && stringWidth(line) > 76)).toEqual([]);
  expect(boards(box)).toMatchObject({
    'terminal-oracle-guesses/20': { best: { secret: penguin.name[lang], outcome: 'guessed' } },
  });
});

it('holds a secret, answers from its table, charges only real turns, and proves itself', async () => {
  const box = sandbox();
  let secret = null;
  let script = null;
  const shown = await converse(box, settings('user-guesses'), (line) => {
    if (!line.endsWith('Your question or guess')) return undefined;
    secret ??= openSecret(box);
    const wrong = entries.find((entry) => entry !== secret).name.en;
    script ??= [
      questions[0].text.en,
      questions[0].text.zh,
      'xyzzy',
      'hint',
      `guess ${wrong}`,
      `guess ${wrong}`,
      `guess ${secret.name.zh}`,
    ];
    return script.shift();
  });
  expect(shown).toContain(
    `Q1/20 ${questions[0].text.en} ${['No', 'Probably not', 'It depends', 'Probably', 'Yes'][secret.cells[0]]}\n`,
  );
  expect(shown).toMatch(
    /asked that already.*no such question.*free hint.*2 guesses left.*guessed that already.*got it in 3 turns/s,
  );
  expect(shown).toContain('✓ The secret matches the announced hash');
  expect(boards(box)['terminal-user-guesses/20'].best).toMatchObject({
    secret: secret.name.en,
    questions: 3,
    outcome: 'guessed',
  });
});

it('reads a question that is typed in Chinese', () => {
  const { stdout } = sandbox({ ORACLE_LANG: 'zh' }).oracle(settings('user-guesses'), { input: '它喜欢吃肉不\n' });
  expect(stdout).toContain(`Q1/20 ${questions.find(({ id }) => id === 'meat').text.zh}`);
});

const typing = (input: string, box = sandbox()): string => box.oracle(settings('user-guesses'), { input }).stdout;

it('offers the same questions for one that it cannot answer, whatever the secret', () => {
  // One home, since a secret is not picked twice running.
  const box = sandbox();
  const games = [1, 2, 3].map(() => typing('does it have purple whiskers\n', box));
  const offers = games.map((shown) => shown.match(/^ {2}\d\. .*/gm));
  expect(new Set(games.map((shown) => /It was: .*/.exec(shown)[0])).size).toBe(3);
  expect(offers).toEqual([offers[0], offers[0], offers[0]]);
  expect(offers[0]).toHaveLength(5);
  expect(offers[0].join()).toContain('whiskers');
});

it('takes a number from an offer once, and any other line as the next move', () => {
  const shown = typing('xyzzy\ncan it fly\nxyzzy\n2\n2\nelephant?\nis it a pet\n');
  const second = shown.match(/(?<=^ {2}2\. ).*/gm)[1];
  expect(shown).toContain('Q1/20 Can it fly?');
  expect(shown).toContain(`Q2/20 ${second}`);
  expect(shown).toMatch(/Guess: elephant \(Yes\/No\)\nQ3\/20 .* pet/);
});

it('offers both halves of a question that asks two things', () => {
  const offers = typing('is it a green bird\n').match(/^ {2}\d\. .*/gm);
  expect(offers.join()).toMatch(/(?=.*Is it typically green)(?=.*Is it a bird)/);
});

it('takes a yes for the nearest question', () => {
  expect(typing('does it have purple whiskers\nyes\n')).toMatch(/^ {2}1\. (.*)$[\s\S]*^Q1\/20 \1 /m);
});

it('gives three hints and takes back three questions, notes them, and shows a lone run once', () => {
  const shown = typing(`${'hint\n'.repeat(4)}${'can it fly\nback\n'.repeat(4)}give up\n`);
  expect(shown.match(/A free hint/g)).toHaveLength(3);
  expect(shown).toMatch(/all three hints.*this one stands\.\nQ2\/20/s);
  expect(shown).toMatch(/^best .* 3 hints, 3 questions taken back$/m);
  expect(shown).not.toMatch(/^worst/m);
});

it('brings up the Chinese zodiac only in Chinese, and answers it in English too', () => {
  const zodiac = questions.findIndex(({ id }) => id === 'zodiac');
  const isRanked = (lang: 'en' | 'zh'): boolean =>
    rankQuestions({ ...tableOf('animal'), lang }, newGame('20')).some(({ question }) => question === zodiac);
  expect([isRanked('en'), isRanked('zh')]).toEqual([false, true]);
  expect(typing('is it in the Chinese zodiac\n')).toContain(`Q1/20 ${questions[zodiac].text.en}`);
});

it('breaks lines between pieces, by the width on screen', () => {
  expect(filled(['Try', 'other', 'words'], ' ', 9)).toEqual(['Try other', 'words']);
  expect(filled(['大概是', '不是', '/a/long/path'], ' ', 9)).toEqual(['大概是', '不是', '/a/long/path']);
});
