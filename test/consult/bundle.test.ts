import { truncateSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatFile } from '../../src/consult/bundle/format';
import { selectFiles } from '../../src/consult/bundle/select';
import { consultUser } from '../support/providers';
import { sandbox } from '../support/sandbox';
import { SAVED_FORMS } from '../support/saved-forms';

function project(names, contents = {}) {
  const box = sandbox();
  for (const name of names.split(' ').filter(Boolean)) box.write(`repo/${name}`, `${name}\n`);
  for (const [name, content] of Object.entries(contents)) box.write(`repo/${name}`, content);
  const select = (patterns, cwd = 'repo') => selectFiles(patterns.split(' '), box.path(cwd), box.env).paths.join(' ');
  const consult = (...args) => box.oracle(['-p', 'Why?', ...args], { cwd: 'repo' });
  return { box, select, consult };
}

const FILES =
  'z.ts a,b.ts a.log keep.log root-only .env src/b.ts src/a.ts src/a.test.ts src/root-only src/gen/x.ts src/build/y.ts dist/out.js dist/out.log node_modules/m/i.js .github/workflows/ci.yml app/[id]/page.tsx app/i/page.tsx app/(grp)/x.tsx';
const IGNORE = { '.gitignore': '*.log\r\ngen/\n/root-only\n!keep.log\ndist\n.env\n' };

it.each([
  ['z.ts src/*.ts src/a.ts', 'z.ts src/a.test.ts src/a.ts src/b.ts'],
  ['**/* .github/** !app !*.test.ts', 'a,b.ts keep.log src/a.ts src/b.ts src/root-only z.ts .github/workflows/ci.yml'],
  ['./src/ !src/a*', 'src/b.ts src/root-only'],
  ['app/[id]/page.tsx app/(grp) a,b.ts', 'app/[id]/page.tsx app/(grp)/x.tsx a,b.ts'],
  ['app/[id]/*.tsx', 'app/[id]/page.tsx'],
  ['app !app/[id]', 'app/(grp)/x.tsx app/i/page.tsx'],
  ['dist/** a.log .env node_modules/m', 'dist/out.js a.log .env node_modules/m/i.js'],
  ['src/**/*.{gen,build,ts} !a*', 'src/b.ts'],
  ['{dist,app}/*.js', 'dist/out.js'],
  ['**/build/* src/gen', 'src/build/y.ts src/gen/x.ts'],
])('selects %s', (patterns, selected) => expect(project(FILES, IGNORE).select(patterns)).toBe(selected));

it('gives paths from the working folder, and honours the rules above it', () => {
  const { box, select } = project(`${FILES} src/deep.log`, IGNORE);
  box.git(['init', '-q', 'repo']);
  expect(select('../z.ts ../**/b.ts ?.ts', 'repo/src')).toBe('../z.ts b.ts a.ts');
  expect(select('. !*.ts', 'repo/src')).toBe('root-only');
});

it('names a pattern that matches nothing', () =>
  expect(() => project('a.ts').select('a.ts src/*.py')).toThrow('src/*.py matches no file'));

it('renders numbered lines in a fence that nothing inside can close', () => {
  const { consult } = project('', { 'a.md': '````\ntext\n', 'b.py': '' });
  expect(consult('-f', '.', '--render').stdout).toBe(
    'Why?\n\n### File: a.md\n`````markdown\n1 | ````\n2 | text\n`````\n\n### File: b.py\n```python\n```\n',
  );
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('`', '```', '\n', 'x') }), (text) => {
      expect(text).not.toContain(formatFile('a', text).trimEnd().split('\n').at(-1));
    }),
  );
});

it('names a binary file that it skips', () => {
  const { stderr } = project('a.txt', { binary: Buffer.from([1, 0, 0, 0, 2]) }).consult('-f', '.', '--render');
  expect(stderr.match(/\w+(?= is skipped)/g)).toEqual(['binary']);
});

it.each(SAVED_FORMS.filter(([name]) => name !== 'stray blanks'))('reads text saved with %s', (_, save) => {
  const { stdout } = project('', { 'a.txt': save('one é\n二 two\n') }).consult('-f', '.', '--render');
  expect(stdout).toContain('```text\n1 | one é\n2 | 二 two\n```');
});

it('gives the same bytes whatever order the files were made in', () => {
  const names = Array.from({ length: 70 }, (_, index) => `d${index % 7}/f${index}`);
  const [forward, backward] = [names, names.toReversed()].map(
    (order) => project(order.join(' ')).consult('-f', '.', '--render').stdout,
  );
  expect([forward === backward, forward.match(/### File/g).length]).toEqual([true, 70]);
});

it('warns of keys and tokens without showing them, and pins the JSON of a preview', () => {
  const token = `ghp_${'a1'.repeat(18)}`;
  const { consult } = project('', {
    a: `x\nt = "${token}"`,
    b: ['-----BEGIN OPENSSH', `PRIVATE KEY-----\n${'b3Bl'.repeat(17)}`].join(' '),
  });
  const { stdout, stderr } = consult('-f', '.', '--dry-run', '--json');
  const bytes = expect.any(Number);
  const estimatedTokens = expect.any(Number);
  const warnings = [expect.stringMatching(/^a:2 .*token/), expect.stringMatching(/^b:2 .*private key/)];
  const files = ['a', 'b'].map((path) => ({ path, bytes, estimatedTokens }));
  const preview = {
    schema: 1,
    engine: 'browser',
    models: ['gpt-5.5-pro'],
    files,
    skipped: [],
    bytes,
    estimatedTokens,
    warnings,
  };
  expect(JSON.parse(stdout)).toMatchObject(preview);
  expect(stdout + stderr).not.toContain(token);
  expect(JSON.parse(consult('-f', '.', '--render', '--json').stdout)).toMatchObject({
    ...preview,
    bundle: expect.stringContaining('[masked-1]'),
  });
  expect(consult('-f', '.', '--files-report').stdout).toMatch(
    /Engine +browser\nModel +the site's newest model, at Pro\nSign-in.*\nPrice.*subscription.*\n.*estimated.*\n\nTokens.*\n~\d+ .* b\n/,
  );
});

it('sends nothing that is over a limit', async () => {
  const { box, requests } = await consultUser();
  const consult = (args, env) => box.call(['-p', 'Why?', '-f', 'big', ...args], { env });
  const refusal = (words) => ({ status: 1, stdout: '', stderr: expect.stringMatching(words) });
  box.write('big', 'x'.repeat(1024 ** 2 + 1));
  expect(await consult([])).toEqual(refusal(/big has 1048577 bytes.*ORACLE_MAX_FILE_SIZE_BYTES.*maxFileSizeBytes/));
  box.write('.oracle/config.json', '{ maxFileSizeBytes: 2e6 }');
  expect(await consult(['-m', 'claude-opus-4-5'])).toEqual(refusal(/over the limit of claude-opus-4-5/));
  expect(await consult(['--max-input', '9'])).toEqual(refusal(/over --max-input/));
  expect(await consult(['--max-input', '9', '--render'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('--max-input'),
  });
  truncateSync(box.path('big'), 129 * 1024 ** 2);
  expect(await consult([], { ORACLE_MAX_FILE_SIZE_BYTES: String(2 ** 32) })).toEqual(refusal(/128 MB/));
  expect([requests, box.exists('.oracle/sessions')]).toEqual([[], false]);
});
