import * as fs from 'node:fs';
import { expect, it } from 'vitest';
import { writeAtomically } from '../../src/platform/write';
import { bank, sandbox } from '../support/sandbox';
import { CLI, describeWith } from '../support/tools';

it('refuses an endless question, and ends quietly on a closed pipe', () => {
  const shell = (line) => sandbox().run('sh', ['-c', line, CLI]);
  expect(shell('yes | node "$0" --stdin')).toMatchObject({ status: 1, stderr: expect.stringContaining('64 KB') });
  expect(shell('node "$0" -n 10000 | head -n 1')).toMatchObject({ stdout: expect.stringContaining('🔮'), stderr: '' });
});

it('survives simultaneous first draws', async () => {
  const box = sandbox();
  for (const { stdout, ...rest } of await Promise.all(Array.from({ length: 20 }, () => box.startOracle(['--plain'])))) {
    expect(rest).toEqual({ status: 0, stderr: '' });
    expect(bank('en')).toContain(stdout.trim());
  }
});

it("keeps a written file's links, mode and owner", () => {
  const box = sandbox();
  const target = box.write('dotfiles/rc', 'old', 0o640);
  if (process.getuid() === 0) fs.chownSync(target, 1234, 1234);
  const { mode, uid, gid } = fs.statSync(target);
  fs.symlinkSync('dotfiles/rc', box.path('soft'));
  writeAtomically(box.path('soft'), 'new');
  expect(fs.readlinkSync(box.path('soft'))).toBe('dotfiles/rc');
  expect(fs.statSync(target)).toMatchObject({ mode, uid, gid, size: 3 });
  fs.linkSync(target, box.path('hard'));
  for (const text of ['much longer', 'x']) {
    writeAtomically(box.path('hard'), text);
    expect(box.read(target)).toBe(text);
  }
});

describeWith(['script'], 'on a terminal', () => {
  it('colours the line, unless NO_COLOR is set', () => {
    expect(sandbox().onTerminal(['node', CLI])).toContain('\x1b[1;35m> ');
    expect(sandbox({ NO_COLOR: '1' }).onTerminal(['node', CLI])).toContain('…\n\n> ');
  });
});
