// The imitation's disk still tells case apart, so these hold only what our own comparisons decide.
import { linkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sandbox } from '../support/sandbox';
import { CLI, ROOT } from '../support/tools';

/** The working folder is `private/tmp/q`, and `tmp` is a link. In a pattern, `@` stands for the folder above both. */
function mac(names) {
  const box = sandbox();
  for (const name of names.split(' ')) box.write(`private/tmp/q/${name}`, 'x\n');
  symlinkSync('private/tmp', box.path('tmp'));
  const run = (patterns) => {
    const files = patterns.split(' ').map((pattern) => pattern.replace('@', box.home));
    const args = ['-r', join(ROOT, 'test/support/mac.cjs'), CLI, '-p', 'Why?', '--dry-run', '--json', '-f', ...files];
    return box.run(process.execPath, args, { cwd: 'private/tmp/q' });
  };
  const sent = (patterns) => JSON.parse(run(patterns).stdout).files.map(({ path }) => path);
  return { box, run, sent };
}

it.each([
  ['@/tmp/q !src/s.js', ['src/a.js']],
  ['. !@/tmp/q/src/s.js', ['src/a.js']],
  ['@/tmp/**/*.js !src/s.js', ['src/a.js']],
  ['src/a.js @/tmp/q/src/a.js', ['src/a.js']],
  ['@/tmp/*.log', ['../../../tmp/a.log', '../../../tmp/b.log']],
  ['@/tmp/*.log !../b.log', ['../../../tmp/a.log']],
  ['../a.log @/tmp/a.log', ['../a.log']],
])('overlooks the link above %s', (patterns, paths) => {
  expect(mac('src/a.js src/s.js ../a.log ../b.log').sent(patterns)).toEqual(paths);
});

it('follows no link in the working folder, by whatever name that is reached', () => {
  const { box, run, sent } = mac('src/a.js');
  symlinkSync('src', box.path('tmp/q/link'));
  const { stdout, stderr } = run('@/tmp/q/link/a.js');
  expect(stdout + stderr).toContain('links are not followed');
  expect(sent('. !link')).toEqual(['src/a.js']);
});

it.each(['!r\u00e9sum\u00e9.txt', '!R\u00c9SUM\u00c9.TXT', '!DOCS/r\u00e9*', '!docs/r?sum?.txt', '!Docs/'])(
  '%s excludes a decomposed name',
  (pattern) => expect(mac('a.js docs/re\u0301sume\u0301.txt').sent(`. ${pattern}`)).toEqual(['a.js']),
);

it('overlooks case in globs, skipped folders and rules', () => {
  const { box, sent } = mac('Notes.MD Build/a.md Private.md');
  box.write('tmp/q/.gitignore', 'private.md\n');
  expect([sent('**/*.md'), sent('**/build/*')]).toEqual([['Notes.MD'], ['Build/a.md']]);
});

it('sends one file named in two cases once, and two files twice', () => {
  const { box, sent } = mac('a.js b.js B.js');
  linkSync(box.path('tmp/q/a.js'), box.path('tmp/q/A.js'));
  expect(sent('a.js A.js b.js B.js')).toEqual(['a.js', 'b.js', 'B.js']);
});
