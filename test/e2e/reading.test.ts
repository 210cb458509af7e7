// An answer on a real terminal.
import { expect, it } from 'vitest';
import { consultUser, openAiResponse, patientUser } from '../support/providers';
import { quote } from '../support/sandbox';
import { sendJson } from '../support/server';
import { screen } from '../support/terminal';
import { CLI, describeWith } from '../support/tools';

const SHORT = '# Verdict\n\n- **Fine** &#27;]0;title\x07\n';
const LONG = `${SHORT}${Array.from({ length: 99 }, (_, at) => `- point ${at + 1}\n`).join('')}`;
const REPLAY = ['node', CLI, 'session', 'it'];

async function answered(text) {
  const user = await consultUser(({ method }, response) =>
    method === 'GET' ? sendJson(response, openAiResponse('completed', text)) : undefined,
  );
  expect((await user.run(['-p', 'Why?', '-s', 'it'])).stdout).toBe(text);
  return user.box;
}

describeWith(['tmux', 'less', 'script'], 'reading an answer', () => {
  it('renders it on a terminal alone, and keeps its bytes', async () => {
    const box = await answered(SHORT);
    const shown = box.onTerminal(REPLAY);
    expect(shown).toContain('• \x1b[1mFine\x1b[0m \ufffd]0;title\ufffd');
    expect(shown).toContain('oracle session it --raw');
    expect(shown).not.toContain('\x07');
    expect(box.onTerminal([...REPLAY, '--raw'])).toContain('- **Fine** &#27;]0;title\ufffd');
    for (const env of [{ NO_COLOR: '1' }, { TERM: 'dumb' }])
      expect(box.onTerminal(REPLAY, { env })).not.toContain('\x1b');
    expect(box.read('.oracle/sessions/it/response.md')).toBe(SHORT);
    expect(box.json(['session', 'it']).sessions[0].answer).toBe(SHORT);
  });

  it('pages a long one', async () => {
    const box = await answered(LONG);
    const terminal = screen(box, REPLAY);
    await terminal.shows(/^Verdict\n.*\n:\s*$/ms);
    expect(terminal.text()).not.toMatch(/point 99|ESC/);
    terminal.type('G');
    await terminal.shows('point 99');
    terminal.type('q');
    await terminal.shows(/point 99.*--raw\n\[exit 0\]/s);
  });

  it('prints a long one where no pager takes it', async () => {
    const box = await answered(LONG);
    const marking = 'sed s/point/paged/';
    expect(box.onTerminal(REPLAY, { env: { PAGER: marking } })).toContain('• paged 99');
    for (const env of [
      { PAGER: 'no-such-pager' },
      { PAGER: 'false' },
      { PAGER: '' },
      { PAGER: marking, TERM: 'dumb' },
      { PAGER: marking, CI: '1' },
      { PATH: box.pathWith(['node', 'script']) },
    ])
      expect(box.onTerminal(REPLAY, { env }), JSON.stringify(env)).toContain('• point 99');
  });

  it('speaks before it has read its input', async () => {
    const { box } = await consultUser();
    const terminal = screen(box, ['node', CLI, '-p', '-']);
    await terminal.shows('Preparing the bundle');
    terminal.type('Why?\r');
    terminal.press('C-d');
    await terminal.shows(/Look at 第3行\..*\[exit 0\]/s);
  });

  it('rings when a long run ends, and not when it is read again', async () => {
    const { box, start, finish } = await patientUser();
    await start('-s', 'it');
    const clock = box.write('later.cjs', 'const { now } = Date; Date.now = () => now() + 60_000;');
    const later = ['node', '-r', clock, ...REPLAY.slice(1)];
    const terminal = screen(box, ['script', '-qec', later.map(quote).join(' '), box.write('shown', '')]);
    await terminal.shows('is still working');
    finish();
    await terminal.shows('[exit 0]');
    expect(box.read('shown')).toContain('\x07');
    expect(box.onTerminal(later)).not.toContain('\x07');
  });
});
