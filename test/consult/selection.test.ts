import { describe, expect, it } from 'vitest';
import { unquoted } from '../../src/consult/bundle/patterns';
import { selectFiles } from '../../src/consult/bundle/select';
import { sandbox } from '../support/sandbox';

function project(names, contents = {}) {
  const box = sandbox();
  for (const name of names.split(' ').filter(Boolean)) box.write(`repo/${name}`, 'x\n');
  for (const [name, content] of Object.entries(contents)) box.write(`repo/${name}`, content);
  const select = (patterns, cwd = 'repo') => selectFiles(patterns.split(' '), box.path(cwd), box.env);
  const preview = () =>
    JSON.parse(box.oracle(['-p', 'Why?', '-f', '.', '--dry-run', '--json'], { cwd: 'repo' }).stdout);
  return { box, select, preview, git: (...args) => box.git(args, { cwd: 'repo' }) };
}

it.each([
  ['**/(shop)/*.tsx', 'app/(shop)/a.tsx'],
  ['**/[id]/*', 'app/[id]/a.tsx'],
  ['*/{(shop),[id]}/*', 'app/(shop)/a.tsx app/[id]/a.tsx'],
  ['**/[ij]/*', 'app/i/a.tsx'],
  ['**/@(shop|i)/*', 'app/i/a.tsx app/shop/a.tsx'],
  ['app !(shop)', 'app/[id]/a.tsx app/i/a.tsx app/shop/a.tsx'],
  ['app !**/[id]/**', 'app/(shop)/a.tsx app/i/a.tsx app/shop/a.tsx'],
  ['b.md,a.txt', 'b.md a.txt'],
  ['*.{md,txt},app/i,!b.md', 'a.txt app/i/a.tsx'],
  ['* !*.txt,*.md', 'x,y.ts'],
  ['**/x,y.ts', 'x,y.ts'],
])('selects %s', (patterns, selected) => {
  const { select } = project('app/(shop)/a.tsx app/shop/a.tsx app/[id]/a.tsx app/i/a.tsx a.txt b.md x,y.ts');
  expect(select(patterns).paths.join(' ')).toBe(selected);
});

it('excludes outside the working folder', () => {
  const { select } = project('here/a there/a there/deep/lock.json');
  expect(select('../there !**/lock.json', 'repo/here').paths).toEqual(['../there/a']);
});

it('warns of each exclusion that matches nothing', () => {
  expect(project('a.ts b.md').select('. !*.md,*.py').warnings).toEqual([
    expect.stringMatching(/^!\*\.py excludes nothing/),
  ]);
});

it.each([
  ['src', ['src/build/plan.ts']],
  ['src src/build', []],
  ['src !build', []],
])('names what git tracks in a skipped folder, given %s', (patterns, skipped) => {
  const { select, git } = project('src/a.ts src/build/plan.ts src/build/untracked.js');
  git('init', '-q');
  git('add', 'src/build/plan.ts');
  expect(select(patterns)).toMatchObject({ skipped, warnings: skipped.map((path) => expect.stringContaining(path)) });
});

it('skips and names a large binary in a folder', () => {
  const picture = Buffer.alloc(2 ** 21, Buffer.from('89504e470d0a1a0a0000000d', 'hex'));
  expect(project('a.ts', { 'big.png': picture }).preview().skipped).toEqual(['big.png']);
});

it('reads a long file whole', () => {
  const text = '二 two 😀\n'.repeat(20_000);
  const { box } = project('', { a: text });
  expect(box.json(['-p', 'Why?', '--render', '-f', 'repo/a']).bundle.match(/\| 二 two 😀\n/g)).toHaveLength(20_000);
});

describe.each(['a repository', 'a plain folder', 'a repository that git refuses', 'no git'])('given %s', (setting) => {
  function tree() {
    const made = project('a.ts a.log gen/a.ts gen/a.log gen/deep/b.ts new/b.log new/keep.log new/gen/c.ts new/c.md', {
      '.gitignore': '\ufeff*.log\r\ngen/\r\n',
      'new/.gitignore': '!keep.log\n!gen/\n/c.md\n',
    });
    if (setting === 'a repository') made.git('init', '-q');
    if (setting === 'a repository that git refuses') made.box.write('repo/.git/config', '[');
    if (setting === 'no git') made.box.env.PATH = '';
    return made;
  }

  it.each([
    ['.', 'a.ts new/gen/c.ts new/keep.log'],
    ['new', 'new/gen/c.ts new/keep.log'],
    ['gen gen/deep a.log', 'gen/a.ts gen/deep/b.ts a.log'],
    ['**/gen/*', 'gen/a.ts new/gen/c.ts'],
  ])('follows the rules for %s', (patterns, paths) => expect(tree().select(patterns).paths.join(' ')).toBe(paths));
});

it('finds rules that start below a plain folder', () => {
  const { select } = project('a.log sub/a.log sub/a.ts', { 'sub/.gitignore': '*.log' });
  expect(select('.').paths).toEqual(['a.log', 'sub/a.ts']);
});

it.each(['with', 'without'])("honours the repository's and the user's own lists, %s git", (how) => {
  const { box, select, git } = project('a.ts local.ts personal.ts');
  git('init', '-q');
  box.write('repo/.git/info/exclude', 'local.ts');
  box.write('.config/git/ignore', 'personal.ts');
  if (how === 'without') box.env.PATH = '';
  expect(select('.').paths).toEqual(['a.ts']);
});

it('keeps what git tracks, even if it is ignored', () => {
  const { select, git } = project('a.log b.log gen/a.ts gen/b.ts', { '.gitignore': '*.log\ngen/' });
  git('init', '-q');
  git('add', '-f', 'a.log', 'gen/a.ts');
  expect(select('.').paths).toEqual(['a.log', 'gen/a.ts']);
});

it.each(['nested', 'a submodule'])('gives a repository that is %s its own rules', (kind) => {
  const { box, select, git } = project('a.log in/a.log in/a.md in/b.md', {
    '.gitignore': '*.log',
    'in/.gitignore': '*.md',
  });
  git('init', '-q');
  git('init', '-q', 'in');
  git('-C', 'in', 'add', '-f', 'b.md');
  git('-C', 'in', 'commit', '-qm', 'One');
  if (kind === 'a submodule') git('add', 'in');
  // As inside a hook of the outer one.
  Object.assign(box.env, { GIT_DIR: box.path('repo/.git'), GIT_INDEX_FILE: box.path('repo/.git/index') });
  expect(select('.').paths).toEqual(['in/a.log', 'in/b.md']);
});

it("runs no program that the repository's config names", () => {
  const { box, select, git } = project('a.ts build/b.ts');
  git('init', '-q');
  git('add', '.');
  git('config', 'core.fsmonitor', 'echo >../ran');
  expect([select('.').paths, box.exists('ran')]).toEqual([['a.ts'], false]);
  git('status');
  expect(box.exists('ran')).toBe(true);
});

it('reads a list on the command line as a list of one kind', () => {
  const box = sandbox();
  for (const name of ['src/a.ts', 'src/b.md', 'src/c.txt', 'private.md']) box.write(name, 'text\n');
  const sent = (...args) => box.json(['-p', 'Why?', '--dry-run', ...args]).files.map(({ path }) => path);
  expect(sent('-f', 'src', '!*.txt,*.md')).toEqual(['src/a.ts']);
  expect(sent('--files', 'src/c.txt,src/*.{ts,md}')).toEqual(['src/c.txt', 'src/a.ts', 'src/b.md']);
});

it('names ten of many skipped files, and lists them all in JSON', () => {
  const box = sandbox();
  box.write('site/index.html', '<p>\n');
  for (let index = 0; index < 25; index++) box.write(`site/${index}.ico`, Buffer.from([0, 0, 1, 0, 255]));
  const { skipped, warnings } = box.json(['-p', 'Why?', '--dry-run', '-f', 'site']);
  expect(skipped).toHaveLength(25);
  expect(warnings.slice(9)).toEqual([expect.stringContaining('.ico is skipped'), expect.stringContaining('15 more')]);
});

it('drops the single quotes that cmd.exe passes on, unless they are in the name', () => {
  const cwd = project("'a'").box.path('repo');
  expect(["'!*.ts'", "'a'"].map((text) => unquoted(text, cwd, 'win32'))).toEqual(['!*.ts', "'a'"]);
  expect(unquoted("'!*.ts'", cwd, 'linux')).toBe("'!*.ts'");
});

it.each([
  ['saved as', Buffer.from('\ufeff*.log\r\n', 'utf16le')],
  ['with lines added in', Buffer.concat([Buffer.from('*.tmp\n'), Buffer.from('a.log\r\n', 'utf16le')])],
])('warns of a .gitignore %s UTF-16', (_, rules) => {
  const { select } = project('src/a.log', { '.gitignore': rules });
  expect(select('src').warnings).toEqual([expect.stringMatching(/^\.gitignore holds UTF-16.*Save it as UTF-8/)]);
  expect(select('src/a.log').warnings).toEqual([]);
});

it('names the .gitignore in UTF-16 that hides everything', () => {
  const { select } = project('a.ts', { '.gitignore': Buffer.from('*.log\r\n', 'utf16le') });
  expect(() => select('.')).toThrow(/matches no file.*\.gitignore holds UTF-16/);
});
