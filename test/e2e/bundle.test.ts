import { spawnSync } from 'node:child_process';
import { chmodSync, rmSync, statSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { selectFiles } from '../../src/consult/bundle/select';
import { consultUser, patientUser } from '../support/providers';
import { sandbox } from '../support/sandbox';
import { CLI } from '../support/tools';

function project(names, contents = {}) {
  const box = sandbox();
  for (const name of names.split(' ').filter(Boolean)) box.write(`repo/${name}`, 'x\n');
  for (const [name, content] of Object.entries(contents)) box.write(`repo/${name}`, content);
  const select = (patterns) => selectFiles(patterns.split(' '), box.path('repo'), box.env).paths.join(' ');
  return { box, select, git: (...args) => box.git(args, { cwd: 'repo' }) };
}

it('follows no link', () => {
  const { box, select } = project('a.ts');
  box.write('private/key', 'secret');
  symlinkSync('../private', box.path('repo/folder'));
  symlinkSync('../private/key', box.path('repo/file'));
  expect(select('**/*')).toBe('a.ts');
  for (const pattern of ['file', 'folder/**', 'folder/key'])
    expect(() => select(pattern)).toThrow(/links are not followed/);
});

it('skips and names a folder and a file that may not be read', () => {
  const { box } = project('a.ts locked/b.ts private.ts');
  for (const name of ['locked', 'private.ts']) chmodSync(box.path(`repo/${name}`), 0);
  // Root reads anything until it gives that up.
  const limited = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
  const command = [...limited, process.execPath, CLI, '-p', 'Why?', '-f', '.', '--dry-run', '--json'];
  const env = { ...box.env, PATH: process.env.PATH };
  const { stdout } = spawnSync(command[0], command.slice(1), { cwd: box.path('repo'), env, encoding: 'utf8' });
  chmodSync(box.path('repo/locked'), 0o700);
  expect(JSON.parse(stdout).skipped).toEqual(['locked', 'private.ts']);
});

it('ignores exactly what git ignores', () => {
  const folders = ['', 'a/', 'a/b/', 'a/b/gen/', 'gen/', 'a b/', '[x]/'];
  const files = folders.flatMap((folder) => ['x.log', 'Keep.log', 'y.ts', '#z', 'à'].map((name) => folder + name));
  const { box } = project('', Object.fromEntries(files.map((name) => [name, ''])));
  const git = (...args) => box.git(args, { cwd: 'repo' });
  git('init', '-q');
  const word = fc.constantFrom(
    'a',
    'b',
    'gen',
    '*',
    '**',
    '*.log',
    'keep.log',
    'Keep.log',
    'y.ts',
    '?.ts',
    '[xy].*',
    'a b',
    '??',
    'à',
    '\\#z',
    '#z',
    '[!x].*',
    '[]x[]*',
    '[[:upper:]]*',
    '[z-a]*',
    '[a-h]en',
    '[x',
    '***',
    'a\\ b',
    '\\[x\\]',
  );
  const rule = fc
    .tuple(
      fc.constantFrom('', '', '!'),
      fc.constantFrom('', '', '/'),
      fc.array(word, { minLength: 1, maxLength: 3 }),
      fc.constantFrom('', '', '/', ' '),
    )
    .map(([not, root, words, ending]) => not + root + words.join('/') + ending);
  const places = [
    'repo/.gitignore',
    'repo/a/.gitignore',
    'repo/a/b/.gitignore',
    'repo/.git/info/exclude',
    '.config/git/ignore',
  ];
  fc.assert(
    fc.property(
      fc.tuple(...places.map(() => fc.array(rule, { maxLength: 4 }))),
      fc.subarray(files, { minLength: 1, maxLength: 2 }),
      (rules, tracked) => {
        for (const [index, place] of places.entries()) box.write(place, rules[index].join('\n'));
        rmSync(box.path('repo/.git/index'), { force: true });
        git('--literal-pathspecs', 'add', '-f', ...tracked);
        const listed = git('ls-files', '-coz', '--exclude-standard').split('\0');
        expect(selectFiles(['.'], box.path('repo'), box.env).paths).toEqual(
          listed.filter((name) => files.includes(name)).sort(),
        );
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 60) },
  );
});

it('agrees with git on 8,000 patterns', () => {
  const forms = ['f#.ts', '*.e#', '/d#/', 'd#/**/f*.ts', '**/g#/*.ts', 'f#*', '!f#.ts', 'd?/f[0-4]#.ts'];
  const rules = Array.from({ length: 8000 }, (_, at) => forms[at % 8].replace('#', String((at * 7) % 4001)));
  const names = Array.from(
    { length: 400 },
    (_, at) => `d${at % 23}/g${at % 5}/f${at * 13}.${at % 3 ? 'ts' : `e${at}`}`,
  );
  const { select, git } = project(names.join(' '), { '.gitignore': rules.join('\n') });
  git('init', '-q');
  expect(select('.').split(' ')).toEqual(
    git('ls-files', '-oz', '--exclude-standard', 'd*').split('\0').filter(Boolean).sort(),
  );
});

it('keeps a private copy of an attachment', async () => {
  const { box, run } = await consultUser();
  box.write('a.gif', 'GIF89a');
  await run(['-p', 'Why?', '--slug', 'look-at-this', '-f', 'a.gif']);
  expect(statSync(box.path('.oracle/sessions/look-at-this/attachments/1.gif')).mode & 0o777).toBe(0o600);
});

it.each([
  ['the same', 'GIF89a one', 'duplicate'],
  ['another', 'GIF89a two', undefined],
])('counts %s picture in the duplicate check', async (_, second, code) => {
  const user = await patientUser();
  user.box.write('a.gif', 'GIF89a one');
  await user.start('-f', 'a.gif');
  user.box.write('a.gif', second);
  expect((await user.json(['-p', 'Why?', '-f', 'a.gif', '--no-wait'])).error?.code).toBe(code);
});
