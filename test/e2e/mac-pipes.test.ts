import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ASK, inScript, SENT, shellBox, UNREAD } from '../support/pipes';
import { quote } from '../support/sandbox';
import { describeWith, ROOT } from '../support/tools';

// The ps and lsof here are Linux's. What a Mac's print is in test/consult/lineage-mac.test.ts.
const macBox = () => shellBox(['--require', join(ROOT, 'test/support/mac.cjs')]);
const onMac = (shell, line) => inScript(shell, line, macBox());

for (const shell of ['bash', 'zsh', 'fish']) {
  describeWith([shell, 'lsof', 'ps'], `pipes in ${shell}, with a Mac's habits`, () => {
    test.each([`cat hello | ${ASK}`, `${ASK} < hello`])('is sent: %s', (line) => {
      expect(onMac(shell, line)).toEqual({ status: 0, stdout: SENT, stderr: '' });
    });

    const loop = shell === 'fish' ? `while read x; ${ASK}; end` : `while read x; do ${ASK}; done`;
    test.each([`cat list | ${loop}`, `${loop} < list`])('a loop keeps its input: %s', (line) => {
      expect(onMac(shell, line)).toMatchObject({ stdout: 'Review\nReview\n', stderr: UNREAD.repeat(2) });
    });
  });
}

describeWith(['bash', 'lsof', 'ps', 'timeout'], "pipes in scripts, with a Mac's habits", () => {
  test.each(['wrapped -p Review --render', `timeout 50 ${ASK}`])('is sent through: %s', (command) => {
    expect(onMac('bash', `cat hello | ${command}`).stdout).toBe(SENT);
  });

  test('a pipe that the caller holds open is not waited for', () => {
    const result = onMac('bash', `mkfifo pipe; exec 3<>pipe; sh -c 'exec ${ASK}' < pipe 3>&-; true`);
    expect(result).toMatchObject({ stdout: 'Review\n', stderr: UNREAD });
  });

  test('without lsof a pipe is left unread, with a notice', () => {
    const box = macBox();
    const path = quote(`${box.path('bin')}:${box.pathWith(['ps'])}`);
    const result = inScript('bash', `cat hello | PATH=${path} ${ASK}`, box);
    expect(result).toEqual({ status: 0, stdout: 'Review\n', stderr: UNREAD });
  });
});
