import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { consultUser } from '../support/providers';
import { screen } from '../support/terminal';
import { CLI, describeWith } from '../support/tools';

const ANSWER = `  indented\n${'答案🔮'.repeat(20_000)}\n\n`;
const ASK = ['-p', 'Why 答案?', '-e', 'paste', '-s', 'it'];

async function atDesktop() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void server.kill());
  const env = { DISPLAY: `:${String((await once(server.stdout, 'data'))[0]).trim()}` };
  const { box } = await consultUser();
  const shell = (script, ...args) => box.run('bash', ['-c', script, 'bash', process.execPath, CLI, ...args], { env });
  const clipboard = () => shell('xclip -o -selection clipboard').stdout;
  const copy = async (text) => {
    box.write('copied', text);
    shell('xclip -selection clipboard copied >/dev/null 2>&1');
    await expect.poll(clipboard).toBe(text);
  };
  const inTerminal = (args) => screen(box, ['sh', '-c', '"$@" >out', 'sh', process.execPath, CLI, ...args], { env });
  return { box, shell, clipboard, copy, inTerminal };
}

describeWith(['Xvfb', 'tmux', 'xclip', 'bash'], '-e paste', () => {
  it('copies the masked bundle, refuses it back, and takes the answer whole at Enter', async () => {
    const { box, clipboard, copy, inTerminal } = await atDesktop();
    const secret = `ghp_${'a1B2c3'.repeat(6)}`;
    box.write('a.txt', `token = ${secret}\n`);
    const terminal = inTerminal([...ASK, '-f', 'a.txt', '--write-output', 'kept.md']);
    await terminal.shows('press Enter');
    expect(clipboard()).toBe(box.read('.oracle/sessions/it/prompt.md'));
    expect(clipboard()).not.toContain(secret);
    terminal.press('Enter');
    await terminal.shows('holds a bundle');
    await copy(' ');
    terminal.press('Enter');
    await terminal.shows('holds no text');
    terminal.press('c', 'Enter');
    await expect.poll(clipboard, { timeout: 10_000 }).toContain('Why 答案?');
    await copy(ANSWER);
    terminal.press('Enter');
    await terminal.shows(/\[exit 0\]/);
    for (const file of ['.oracle/sessions/it/response.md', 'kept.md', 'out']) expect(box.read(file)).toBe(ANSWER);
  }, 60_000);

  it('leaves the clipboard alone without Enter, and takes a piped answer later', async () => {
    const { box, shell, copy, inTerminal } = await atDesktop();
    shell('"$@" </dev/null', ...ASK);
    await copy('Private');
    for (const args of [['status'], ['session', 'it', '--json']])
      expect(shell('"$@" </dev/null', ...args).stdout).toContain('pending');
    const terminal = inTerminal(['session', 'it']);
    await terminal.shows('press Enter');
    terminal.press('C-c');
    await terminal.shows(/it waits.*\[exit 0\]/s);
    expect(box.read('.oracle/sessions/it/response.md')).toBe('');
    box.write('answer', ANSWER);
    expect(shell('cat answer | "$@"', 'session', 'it').stdout).toBe(ANSWER);
  }, 60_000);
});
