import * as fs from 'node:fs';
import { expect, it } from 'vitest';
import { withLock } from '../../src/platform/lock';
import { writeAtomically } from '../../src/platform/write';
import { sandbox } from '../support/sandbox';

it('keeps links, mode and owner', () => {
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

it('refuses a read-only file', () => {
  const box = sandbox();
  expect(() => writeAtomically(box.write('rc', 'old', 0o444), 'new')).toThrow(/rc: permission denied/);
  expect(box.read('rc')).toBe('old');
});

it('takes over the lock of a dead process', () => {
  const box = sandbox();
  box.write(`file.lock/${box.ok('sh', ['-c', 'echo $$']).trim()}-x`, '');
  expect(withLock(box.path('file'), () => 'ran')).toBe('ran');
  expect(fs.readdirSync(box.home)).toEqual([]);
});
