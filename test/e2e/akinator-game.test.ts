import { expect, it } from 'vitest';
import { boards, converse, openSecret, settings, tableOf } from '../support/akinator';
import { sandbox } from '../support/sandbox';
import { screen } from '../support/terminal';
import { CLI, describeWith } from '../support/tools';

const { entries, questions } = tableOf('animal');

it('asks for missing settings, asks again for free, goes back, and records no quit', () => {
  const box = sandbox();
  const { status, stdout } = box.oracle(['akinator'], {
    input: "1\nanimal\nnone\nback\nyes\nwhat\ndon't know\nback\nquit\nyes\n",
  });
  const turns = stdout.match(/^Q\d+ .*/gm);
  expect(turns.map((turn) => turn.slice(0, 2))).toEqual(['Q1', 'Q1', 'Q2', 'Q2', 'Q2', 'Q1']);
  expect([status, turns[5], box.exists('.akinator')]).toEqual([0, turns[0], false]);
  expect(stdout).toMatch(/Which way do you lean.*I would have said/s);
});

it('after a loss shows what did not fit, and learns', async () => {
  const box = sandbox();
  const shown = await converse(box, settings('oracle-guesses'), (line) =>
    /^Q\d/.test(line) ? 'no' : line.includes('What was it') ? '' : line.includes('Type its name') ? 'dog' : undefined,
  );
  const count = shown.match(/You: No\. Me: /g).length;
  expect(boards(box)['terminal-oracle-guesses/20'].best).toMatchObject({
    secret: 'dog',
    outcome: 'not-guessed',
    note: expect.stringMatching(`^${count} answer`),
  });
  expect(box.read('.akinator/learned/animals.txt')).toMatch(/^dog = (![\w-]+ ?)+\n$/);
});

it('gives a run no note when every answer fits', async () => {
  const box = sandbox();
  const dog = entries.find(({ name }) => name.en === 'dog');
  await converse(box, settings('oracle-guesses'), (line) => {
    if (!/^Q\d/.test(line)) return line.includes('What was it') ? 'dog' : undefined;
    const cell = dog.cells[questions.findIndex(({ text }) => line.endsWith(` ${text.en}`))];
    return cell > 2 ? 'yes' : 'no';
  });
  const { secret, note } = boards(box)['terminal-oracle-guesses/20'].best;
  expect([secret, note]).toEqual(['dog', undefined]);
});

it('prints a command that gives the announced hash', () => {
  const box = sandbox();
  const shown = box.oracle(settings('user-guesses'), { input: 'give up\n' }).stdout;
  expect(box.ok('sh', ['-c', /^printf .*/m.exec(shown)[0]])).toContain(/^[0-9a-f]{64}$/m.exec(shown)[0]);
});

it('reveals at every ending, and insists on a guess in the last turn', () => {
  const box = sandbox();
  const play = (input) => box.oracle(settings('user-guesses'), { input }).stdout;
  expect([play('').includes('✓'), boards(box)]).toEqual([true, {}]);
  play('give up\n');
  expect(boards(box)['terminal-user-guesses/20'].best).toMatchObject({ questions: 1, outcome: 'not-guessed' });
  const shown = play(
    `${questions
      .slice(0, 20)
      .map(({ text }) => text.en)
      .join('\n')}\ngive up\n`,
  );
  expect([shown.match(/The last turn/g).length, boards(box)['terminal-user-guesses/20'].best.questions]).toEqual([
    2, 19,
  ]);
});

const typing = (input) => sandbox().oracle(settings('user-guesses'), { input }).stdout;

it('confirms a guess that was not typed as one', () => {
  expect(typing('is it an elephant?\nno\nelephant?\nyes\n')).toMatch(
    /Do you mean this\? Guess: elephant \(Yes\/No\)\nQ1\/20 Your question.*\nDo you mean.*\nQ1\/20 Guess 1\/3: Is it the elephant\?/,
  );
});

it('quits from a list too', () => {
  expect(typing('is it an elephant?\nquit\ncan it fly\n')).toMatch(/\(Yes\/No\)\nIt was: /);
});

it('takes a name by itself as a guess', () => {
  expect(typing('elephant\n')).toMatch(/Q1\/20 Your question.*\nQ1\/20 Guess 1\/3: Is it the elephant\?/);
});

it('answers a paraphrase at once, and takes it back for free', () => {
  expect(typing('is it a meat eater\nback\n')).toMatch(/Q1\/20 Does it .*\nQ2\/20 .*\n.*taken back.*\nQ1\/20 Your/);
});

it('turns the answer round for a question that was asked the other way', () => {
  expect(typing('smaller than a van\n')).toMatch(
    /bigger than a car\? (No\n.*: Yes|Yes\n.*: No|(Probably|It dep).*\n.*for you: .*)\n/,
  );
});

it('never takes a guess back', async () => {
  const box = sandbox();
  let script = null;
  const shown = await converse(box, settings('user-guesses'), (line) => {
    if (!line.endsWith('Your question or guess')) return undefined;
    const secret = openSecret(box);
    script ??= [`guess ${secret.name.en === 'tiger' ? 'penguin' : 'tiger'}`, 'back', 'quit'];
    return script.shift();
  });
  expect(shown).toMatch(/cannot be taken back\.\nQ2\/20/);
});

describeWith(['tmux'], 'Akinator on a terminal', () => {
  it('plays by keys in English', async () => {
    const terminal = screen(sandbox(), ['node', CLI, 'akinator']);
    for (const [question, ...keys] of [['Who guesses'], ['What kind', 'Down'], ['How many']]) {
      await terminal.shows(new RegExp(`◆ +${question}`));
      terminal.press(...keys, 'Enter');
    }
    // An Enter after the key must not answer the next question.
    for (const [turn, ...keys] of [
      [1, 'n', 'Enter'],
      [2, '?'],
      [3, 'b'],
      [2, 'y'],
    ]) {
      await terminal.shows(new RegExp(`Q${turn}/25 .*\\n.*\\[y\\] Yes`));
      terminal.press(...keys);
    }
    await terminal.shows(/Q1\/25 .*\n│ +No\n[\s\S]*Q2\/25 .*\n│ +Don't know\n[\s\S]*│ +Yes\n.*\n.*Q3\/25/);
    terminal.press('C-c');
    await terminal.shows(/Nothing is recorded.*\[exit 130\]/s);
  });

  it('ends the game on Ctrl-C in a list', async () => {
    const terminal = screen(sandbox(), ['node', CLI, ...settings('user-guesses')]);
    await terminal.shows(/◆ +Q1\/20/);
    terminal.type('is it an elephant?\r');
    await terminal.shows(/◆ +Do you mean this/);
    terminal.press('C-c');
    await terminal.shows(/It was: .*Nothing is recorded.*\[exit 130\]/s);
  });

  it('plays by typing in Chinese', async () => {
    const box = sandbox({ ORACLE_LANG: 'zh' });
    const terminal = screen(box, ['node', CLI, ...settings('user-guesses')]);
    await terminal.shows(/◆ +Q1\/20/);
    terminal.type('思路\r');
    await terminal.shows(/◆ +问这些最有用/);
    terminal.press('Enter');
    await terminal.shows(/◆ +Q2\/20/);
    terminal.type(`猜${openSecret(box).name.zh}\r`);
    await terminal.shows(/你用了 2 轮.*哈希一致.*第一局.*再来一局/s);
  });
});
