import { expect, it } from 'vitest';
import { sandbox } from '../support/sandbox';

const HOOK = 'repo/.husky/post-commit';

it.each(['', 'repo'])('a bare uninstall in ~/%s names a tracked hook, which only uninstall hook removes', (cwd) => {
  const box = sandbox();
  box.git(['init', '-q', 'repo']);
  box.git(['config', 'core.hooksPath', '.husky/_'], { cwd: 'repo' });
  box.write('repo/.husky/_/h', '');
  box.oracle(['install', 'hook'], { cwd: 'repo' });
  box.git(['add', '.husky/post-commit'], { cwd: 'repo' });
  const committed = box.read(HOOK);

  const { status, stdout } = box.oracle(['uninstall'], { cwd });
  expect([status, box.read(HOOK), box.exists(box.data)]).toEqual([0, committed, false]);
  expect(stdout.match(/Kept .*post-commit as git tracks it.*oracle uninstall hook/g)).toHaveLength(1);

  box.oracle(['uninstall', 'hook'], { cwd: 'repo' });
  expect(box.exists(HOOK)).toBe(false);
});
