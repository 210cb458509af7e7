import { expect, onTestFinished } from 'vitest';
import { bank, quote } from './sandbox';

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escape sequences
const ESCAPES = /\x1b(\[[0-9;?]*[a-zA-Z]|\][^\x07\x1b]*(\x07|\x1b\\)|\(B|[=>78])|\r/g;
export const withoutEscapes = (text) => text.replace(ESCAPES, '');

/** The lines that oracle drew in some terminal output. */
export const drawnIn = (output) =>
  [...withoutEscapes(output).matchAll(/🔮 [^\n]*…\n\n> (.*)\n/g)].map((match) => match[1]);

export function expectOneLine(output, lang = 'en') {
  expect(drawnIn(output), output).toHaveLength(1);
  expect(bank(lang)).toContain(drawnIn(output)[0]);
}

/** A program in a tmux of its own, to type into and look at. */
export function screen(box, words, { env = {}, rows = 40 } = {}) {
  const tmux = (...args) =>
    box.run('tmux', ['-u', '-S', `${box.top}/tmux`, ...args], { env: { LANG: 'C.UTF-8', ...env } }).stdout;
  tmux(
    'new-session',
    '-d',
    '-x',
    '100',
    '-y',
    String(rows),
    `${words.map(quote).join(' ')}; echo "[exit $?]"; exec cat`,
  );
  onTestFinished(() => void tmux('kill-server'));
  const text = () => tmux('capture-pane', '-p', '-J');
  return {
    text,
    type: (typed) => tmux('send-keys', '-l', '--', typed),
    press: (...keys) => tmux('send-keys', ...keys),
    shows: (wanted) => expect.poll(text, { timeout: 30_000, interval: 50 }).toMatch(wanted),
  };
}
