import { generateKeyPairSync } from 'node:crypto';
import * as fs from 'node:fs';
import { expect, test } from 'vitest';
import { sandbox } from '../support/sandbox';

function repository({ commits = true } = {}) {
  const box = sandbox();
  const git = (...args) => box.git(args, { cwd: 'r' });
  const write = (name, text, mode?) => box.write(`r/${name}`, text, mode);
  for (const name of ['a.txt', 'gone.txt', 'old.txt', 'sub/b.txt']) write(name, `${name}\n`);
  git('init', '-qb', 'main');
  if (commits) git('add', '-A');
  if (commits) git('commit', '-qm', 'One');
  const ask = (args = [], cwd = 'r') => box.json(['-p', 'Review', '--render', '--diff', ...args], { cwd });
  return { box, git, write, ask };
}
const paths = ({ files }) => files.map(({ path }) => path);

test('the diff is what git shows once everything is staged', () => {
  const { git, write, ask } = repository();
  write('a.txt', 'edited\n');
  write('新 [x].txt', 'new\n');
  write('picture.bin', Buffer.from([0, 255, 1]));
  git('rm', '-q', 'gone.txt');
  git('mv', 'old.txt', 'moved.txt');
  const { bundle } = ask();
  git('add', '-A');
  expect(bundle).toContain(`\`\`\`diff\n${git('-c', 'core.quotePath=false', 'diff', '--cached')}\`\`\``);
});

test('before the first commit, from a subfolder, every file is new', () => {
  const { ask } = repository({ commits: false });
  expect(paths(ask([], 'r/sub'))).toEqual(['(git diff)', '../a.txt', '../gone.txt', '../old.txt', 'b.txt']);
});

test.each([
  ['HEAD~1', ['a.txt', 'new.txt']],
  ['HEAD~1..HEAD', ['(commit messages of HEAD~1..HEAD)', 'a.txt']],
  ['HEAD~1...HEAD', ['(commit messages of HEAD~1...HEAD)', 'a.txt']],
])('--diff %s', (ref, changed) => {
  const { git, write, ask } = repository();
  write('a.txt', 'edited\n');
  git('commit', '-qam', 'Two');
  write('new.txt', 'new\n');
  expect(paths(ask([ref]))).toEqual([`(git diff ${ref})`, ...changed]);
});

test('an exclusion takes a file out of the diff', () => {
  const { write, ask } = repository();
  write('a.txt', 'edited\n');
  write('sub/x.lock', 'noise\n');
  expect(ask(['-f', '!*.lock']).bundle).toMatch(/^(?!.*noise).*edited/s);
});

test.each([
  [[], 'empty'],
  [['nowhere'], 'failed'],
  [['--diff=--output=x'], 'usage'],
])('%j is refused as %s', (args, code) => expect(repository().ask(args).error.code).toBe(code));

test('outside a repository it is refused', () => expect(repository().ask([], '').error.code).toBe('no-repository'));

test('a secret on a removed line is masked', () => {
  const { git, write, ask } = repository();
  write('.env', 'DB_PASSWORD=kq8Zr2vLx0pw\n');
  git('add', '-A');
  git('commit', '-qm', 'Two');
  git('rm', '-q', '.env');
  expect(ask().bundle).toContain('\n-DB_PASSWORD=[masked-1]\n');
});

test("none of the repository's programs runs", () => {
  const { box, git, write, ask } = repository();
  const program = write('.git/hooks/post-index-change', `#!/bin/sh\ntouch "$HOME/ran"\n`, 0o755);
  for (const key of ['diff.external', 'diff.x.textconv', 'core.fsmonitor', 'filter.x.clean', 'filter.x.process'])
    git('config', key, `'${program}'`);
  git('config', 'filter.x.required', 'true');
  write('.gitattributes', '* diff=x filter=x\n');
  write('a.txt', 'edited\n');
  expect([ask(['-f', 'a.txt']).bundle.includes('+edited'), box.exists('ran')]).toEqual([true, false]);
});

test('nothing in .git changes', () => {
  const { box, write, ask } = repository();
  const state = () => [
    fs.readdirSync(box.path('r/.git'), { recursive: true }),
    fs.readFileSync(box.path('r/.git/index')),
  ];
  write('new.txt', 'new\n');
  const before = state();
  expect(paths(ask())).toContain('new.txt');
  expect(state()).toEqual(before);
});

test('a changed file in GBK is readable in the diff', () => {
  const { write, ask } = repository();
  write('a.txt', Buffer.from('d5e2cac7d2bbb8f6d6d0cec4d7a2cacda3acd3c3c0b4b2e2cad4b1e0c2eb0a', 'hex'));
  write('sub/b.txt', 'café\n');
  expect(ask().bundle).toMatch(/\+这是一个中文注释，用来测试编码\n.*\+café\n/s);
});

test('a coloured diff is masked and sent like a plain one', () => {
  const { box, git, write } = repository();
  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  write('a.txt', key);
  const [plain, coloured] = ['never', 'always'].map(
    (when) => box.oracle(['-p', 'Review', '--render', '-f', '-'], { input: git('diff', `--color=${when}`) }).stdout,
  );
  expect(plain).toContain('PRIVATE KEY-----\n+[masked-1]\n');
  expect(coloured).toBe(plain);
});
