import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { outputOf, scratch, user } from './user.mjs';

const RENDER = ['-p', 'Why?', '--render', '-f'];
const marksIn = (bundle) => [...bundle.matchAll(/\bmark (.*)/g)].map(([, name]) => name).sort();

/** Each file holds its own name, so `sent` tells what a bundle really carries. */
function project(...names) {
  const box = user();
  for (const name of names) box.write(name, `mark ${name}\n`);
  return { ...box, sent: async (...patterns) => marksIn(await box.ok([...RENDER, ...patterns])) };
}

it('keeps another drive when something on this one is excluded', async () => {
  const other = scratch('D');
  const { sent } = project('src/a.ts', 'src/private/b.ts', join(other, 'c.ts'));
  assert.deepEqual(await sent('src', other, '!src\\private'), [join(other, 'c.ts'), 'src/a.ts']);
});

it("matches a pattern at a drive's root", async () => {
  assert.deepEqual(await project('C:\\at-root.ts', 'here.ts').sent('C:\\*.ts'), ['C:\\at-root.ts']);
});

it('matches a pattern in any case', async () => {
  assert.deepEqual(await project('docs/a.md', 'docs/Notes.MD').sent('docs\\*.md'), ['docs/Notes.MD', 'docs/a.md']);
});

it('skips a build folder in any case', async () => {
  assert.deepEqual(await project('app/a.ts', 'app/Build/b.js').sent('app'), ['app/a.ts']);
});

it('sends once a file that is named in two cases', async () => {
  assert.deepEqual(await project('src/a.ts').sent('src\\a.ts', 'SRC\\A.TS'), ['src/a.ts']);
});

it('excludes a file that is named in another case', async () => {
  assert.deepEqual(await project('src/a.ts', 'src/b.ts').sent('src', '!SRC\\B.TS'), ['src/a.ts']);
});

it('takes the single quotes that cmd.exe passes on', async () => {
  const { cmd } = project('src/a.ts', 'src/a.test.ts');
  assert.deepEqual(marksIn(outputOf(await cmd("oracle -p Why --render -f src '!*.test.ts'"))), ['src/a.ts']);
});
