import * as fs from 'node:fs';
import { expect, it } from 'vitest';
import { withLock } from '../../src/platform/lock';
import { writeAtomically } from '../../src/platform/write';
import { sandbox } from '../support/sandbox';

it('refuses a read-only file', () => {
  const box = sandbox();
  expect(() => writeAtomically(box.write('rc', 'old', 0o444), 'new')).toThrow(/rc: permission denied/);
  expect(box.read('rc')).toBe('old');
});

it('takes over the lock of a dead process', () => {
  const box = sandbox();
  box.write(`file.lock/${box.ok(process.execPath, ['-p', 'process.pid']).trim()}-x`, '');
  expect(withLock(box.path('file'), () => 'ran')).toBe('ran');
  expect(fs.readdirSync(box.home)).toEqual([]);
});
