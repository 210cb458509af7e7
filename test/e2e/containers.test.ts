import { expect, it } from 'vitest';
import { lines, sandbox } from '../support/sandbox';
import { CLI, describeWith } from '../support/tools';

describeWith(['unshare', 'mounts'], 'in a container', () => {
  it('loses no line that others add to the same home at once', async () => {
    const box = sandbox();
    // Each holds the lock for a while, under a process ID that the others do not have.
    const slow = box.write(
      'slow.cjs',
      "require('fs').fsyncSync = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300)",
    );
    const added = ['One', 'Two', 'Three'];
    const add = (line, index) => {
      const script = `${'/bin/true; '.repeat(30 * index)}"$@"; exit $?`;
      const command = [process.execPath, '-r', slow, CLI, 'answers', 'add', line];
      return box.start('unshare', ['-rpf', 'sh', '-c', script, 'sh', ...command]);
    };
    expect((await Promise.all(added.map(add))).map(({ status }) => status)).toEqual([0, 0, 0]);
    expect(lines(box.read(`${box.config}/answers-en.txt`))).toEqual(expect.arrayContaining(added));
  });

  it.each(['config lang zh', 'answers add Yes', 'install bash'])('names a read-only file system for %s', (command) => {
    const box = sandbox();
    const script = 'mount --bind "$HOME" "$HOME" && mount -o remount,ro,bind "$HOME" && exec "$@"';
    const { stderr } = box.run('unshare', [
      '-rm',
      'sh',
      '-c',
      script,
      'sh',
      process.execPath,
      CLI,
      ...command.split(' '),
    ]);
    expect(stderr).toContain('the file system is read-only');
  });
});
