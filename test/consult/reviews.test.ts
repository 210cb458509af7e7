import { describe, expect, test } from 'vitest';
import { isGenerated } from '../../src/consult/bundle/generated';
import { withoutPictures } from '../../src/consult/bundle/trim';
import { sandbox } from '../support/sandbox';

function repository(files: Record<string, string> = { 'a.txt': 'first\n' }) {
  const box = sandbox();
  const git = (...args) => box.git(args, { cwd: 'r' });
  const write = (name, text) => box.write(`r/${name}`, text);
  function stage(changed) {
    for (const [name, text] of Object.entries(changed)) write(name, text);
    git('add', '-A');
  }
  function commit(changed, message = 'Work') {
    stage(changed);
    git('commit', '-qm', message);
  }
  write('kept.txt', 'kept\n');
  git('init', '-qb', 'main');
  commit(files, 'The start');
  const ask = (...args) => box.json(['-p', 'Review', '--render', ...args], { cwd: 'r' });
  return { write, stage, commit, ask };
}
const paths = ({ files }) => files.map(({ path }) => path);

describe('--staged', () => {
  test('sends the index, and nothing of the working tree', () => {
    const { write, stage, ask } = repository();
    stage({ 'a.txt': 'staged\n' });
    write('a.txt', 'draft\n');
    write('new.txt', 'draft\n');
    const result = ask('--staged');
    expect(paths(result)).toEqual(['(git diff --staged)', 'a.txt']);
    expect(result.bundle).toMatch(/^(?!.*draft).*\+staged.*1 \| staged/s);
  });

  test('takes a commit, and refuses a range or an empty index', () => {
    const { commit, stage, ask } = repository();
    commit({ 'b.txt': 'b\n' });
    expect(ask('--staged').error.message).toContain('git add');
    stage({ 'c.txt': 'c\n' });
    expect(paths(ask('--staged', '--diff', 'HEAD~1')).slice(1)).toEqual(['b.txt', 'c.txt']);
    expect(ask('--staged', '--diff', 'HEAD~1..HEAD').error.message).toContain('is a range');
  });

  test('withholds a file that a filter may encrypt', () => {
    const { stage, ask } = repository({ '.gitattributes': 'vault filter=crypt\n' });
    stage({ vault: 'clear words\n', 'a.txt': 'a\n' });
    expect(ask('--staged').bundle).not.toContain('clear words');
  });
});

test('--diff-only sends whole only what -f matches', () => {
  const { stage, ask } = repository();
  stage({ 'a.txt': 'a\n', 'src/b.txt': 'b\n' });
  expect(paths(ask('--diff-only'))).toEqual(['(git diff)']);
  expect(paths(ask('--diff-only', '--staged', '-f', 'src'))).toEqual(['(git diff --staged)', 'src/b.txt']);
});

test('a range brings its own commit messages, oldest first and masked', () => {
  const { commit, ask } = repository();
  const token = `ghp_${'a1B2c3'.repeat(6)}`;
  commit({ 'a.txt': 'a\n' }, `One 一\n\nIt used ${token}`);
  commit({ 'a.txt': 'b\n' }, 'Two');
  const { bundle } = ask('--diff', 'HEAD~2...');
  expect(bundle).toMatch(/commit messages.*One 一\n\nIt used \S*\[masked-1\].*Two/s);
  expect(bundle).not.toMatch(new RegExp(`The start|${token}`));
});

describe('generated files', () => {
  test('are known by name', () => {
    const generated = ['a/package-lock.json', 'Cargo.lock', 'pnpm-lock.yaml', 'go.sum', 'x.min.js', 'x.css.map'];
    expect([...generated, 'lock.ts', 'clock.json', 'admin.js', 'logo.sum'].filter(isGenerated)).toEqual(generated);
  });

  test('keep only a short diff, unless -f names them', () => {
    const { stage, ask } = repository();
    stage({ '新 x/yarn.lock': 'package\n'.repeat(2000), 'go.sum': 'one module\n', 'z.txt': 'last\n' });
    const result = ask('--staged');
    expect(paths(result).slice(1)).toEqual(['z.txt']);
    expect(result.bundle).toMatch(/^(?!.*package).*\+one module.*\+last.*left out/s);
    expect(result.warnings.join('\n')).toMatch(/long diffs: 新 x\/yarn.lock.*\n.*only their diffs are sent: go.sum/);
    expect(ask('--staged', '-f', '新 x/yarn.lock').bundle).toMatch(/\+package.*2000 \| package/s);
  });
});

describe('a notebook', () => {
  const notebook = (picture) =>
    JSON.stringify({ outputs: [{ 'image/png': picture, 'text/plain': ['Figure'] }] }, null, 1);

  test.each(['--diff', '--staged'])('loses its pictures with %s, and then fits', (flag) => {
    const { stage, ask } = repository({ 'n.ipynb': notebook('iVBORold') });
    stage({ 'n.ipynb': notebook('iVBORnew'.repeat(14e4)) });
    const { bundle, warnings } = ask(flag);
    expect(bundle).toMatch(/^(?!.*iVBOR).*File: n.ipynb.*picture left out.*Figure/s);
    expect(warnings).toEqual([expect.stringContaining('without their pictures: n.ipynb')]);
  });

  test('keeps them when -f names it', () => {
    const { stage, ask } = repository();
    stage({ 'n.ipynb': notebook('iVBORnew') });
    expect(ask('--staged', '-f', 'n.ipynb').bundle.match(/iVBORnew/g)).toHaveLength(2);
  });

  test('keeps its lines and stays JSON', () => {
    expect(withoutPictures(notebook(['<svg a="]">\n', '</svg>']))).toBe(notebook(['[picture left out]', '']));
    expect(withoutPictures('![](data:image/png;base64,iVB+/=)')).toBe('![](data:image/png;base64,[picture left out])');
  });
});
