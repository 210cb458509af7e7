import { expect, it } from 'vitest';
import { patientUser } from '../support/providers';
import { screen } from '../support/terminal';
import { CLI, describeWith } from '../support/tools';

describeWith(['tmux'], 'oracle tui', () => {
  it('previews before sending, follows, leaves a run going, and reads it later', async () => {
    const { box, finish, posts } = await patientUser();
    box.write('my notes/a.ts', 'one\n');
    const terminal = screen(box, ['node', CLI, 'tui'], { rows: 80 });
    const active = (question) => terminal.shows(new RegExp(`◆ +${question}`));
    async function fillIn() {
      for (const [question, typed] of [
        ['Start a consult', ''],
        ['What do you', 'Why?'],
        ['Which files', '"my notes"'],
        ['Which model', ''],
      ]) {
        await active(question);
        terminal.type(`${typed}\r`);
      }
      await active('Send it');
    }
    await fillIn();
    await terminal.shows(/gpt-5\.5-pro at.*my notes\/a\.ts/s);
    terminal.type('\r');
    await terminal.shows('Nothing was sent');
    expect(posts()).toEqual([]);

    await fillIn();
    terminal.type('y');
    await expect.poll(() => posts().length, { timeout: 30_000 }).toBe(1);
    terminal.press('C-c');
    await terminal.shows(/goes on.*Why\? · running/s);
    terminal.press('Down', 'Enter');
    finish();
    await terminal.shows(/Look at 第3行\..*Why\? · completed/s);
    terminal.press('Escape');
    await terminal.shows('[exit 0]');
  });
});
