import { describe, expect, test } from 'vitest';
import { sandbox } from '../support/sandbox';

/** `main` is checked out. Since they parted, `theirs` has `theirFiles` (null deletes) and `main` has `later.txt`. */
function branches(theirFiles: Record<string, string | Buffer | null> = { 'a.txt': 'their line\n' }) {
  const box = sandbox();
  const git = (...args) => box.git(args, { cwd: 'r' });
  const write = (name, text) => box.write(`r/${name}`, text);
  function commit(files) {
    for (const [name, text] of Object.entries(files)) text === null ? git('rm', '-q', name) : write(name, text);
    git('add', '-A');
    git('commit', '-qm', 'Work');
  }
  write('a.txt', 'first line\n');
  git('init', '-qb', 'main');
  commit({ 'sub/b.txt': 'b\n', 'vault.txt': 'sealed\n' });
  git('checkout', '-qb', 'theirs');
  commit(theirFiles);
  git('checkout', '-q', 'main');
  commit({ 'later.txt': 'later\n' });
  const run = (flag, args, cwd = 'r') => box.json(['-p', 'Review', flag, '--diff', ...args], { cwd });
  const ask = (...args) => run('--render', args);
  return { git, write, commit, run, ask };
}
const paths = ({ files }) => files.filter(({ isInput }) => !isInput).map(({ path }) => path);

describe("a range's files", () => {
  test.each(['main...theirs', 'main..theirs', '...theirs', 'theirs^!', 'theirs^-'])(
    'are those of theirs in %s',
    (ref) => {
      const { write, ask } = branches({ 'a.txt': 'their line\n', 'empty.txt': '', '新 [x].txt': '新的\n' });
      write('a.txt', 'my draft\n');
      write('untracked.txt', 'my draft\n');
      const { bundle } = ask(ref);
      expect(bundle).toMatch(/File: a.txt\n```text\n1 \| their line\n```.*File: empty.txt.*1 \| 新的\n```/s);
      expect(bundle).not.toContain('my draft');
    },
  );

  test('are found from a subfolder, without those that are deleted, binary or large', () => {
    const { run } = branches({
      'a.txt': null,
      'big.txt': 'x\n'.repeat(6e5),
      'c.bin': Buffer.from([0, 255, 1]),
      'sub/d.txt': 'd\n',
    });
    const result = run('--render', ['main...theirs'], 'r/sub');
    expect([paths(result), result.skipped]).toEqual([['d.txt'], ['../c.bin']]);
  });

  test('stay theirs when -f names them, and warnings say what comes from where', () => {
    const { write, ask } = branches();
    write('a.txt', 'my draft\n');
    const { bundle, warnings } = ask('main...theirs', '-f', 'a.txt', 'later.txt');
    expect(bundle).toMatch(/^(?!.*my draft).*1 \| their line.*1 \| later/s);
    expect(warnings.join('\n')).toMatch(
      /right side of main...theirs.*: a.txt.\nSent from your working tree.*: later.txt/,
    );
  });

  test('include a picture that -f names', () => {
    const { write, run } = branches({ 'p.gif': 'GIF89a theirs' });
    write('p.gif', 'GIF89a my longer draft');
    expect(run('--dry-run', ['main...theirs', '-f', 'p.gif']).attachments).toMatchObject([
      { path: 'p.gif', bytes: 13 },
    ]);
  });
});

describe('a file under a filter', () => {
  function withVault(filter = 'git-crypt') {
    const repo = branches();
    repo.commit({ '.gitattributes': `vault* filter=${filter}\n` });
    repo.write('vault.txt', 'clear words\n');
    return repo;
  }

  test.each([[[]], [['-f', '.']], [['-f', '*.txt']]])('is named and left out, with %j', (args) => {
    const { write, ask } = withVault();
    write('a.txt', 'edited\n');
    write('vault-new.txt', 'clear words\n');
    const { bundle, skipped, warnings } = ask(...args);
    expect(bundle).toMatch(/^(?!.*clear words).*\+edited/s);
    expect(skipped).toEqual(['vault-new.txt', 'vault.txt']);
    expect(warnings.join()).toContain('vault-new.txt, vault.txt');
  });

  test('is named when nothing else changed', () =>
    expect(withVault().ask().error).toMatchObject({ code: 'empty', message: expect.stringContaining('vault.txt') }));

  test('stays out of a folder that took the name of a file', () => {
    const { git, write, ask } = withVault();
    git('rm', '-q', 'a.txt');
    write('a.txt/vault.txt', 'clear words\n');
    expect(ask().bundle).toMatch(/^(?!.*clear words).*-first line/s);
  });

  test('is sent when -f names it', () =>
    expect(withVault().ask('-f', 'vault.txt').bundle).toMatch(/\+clear words.*1 \| clear words/s));

  test("is known by the right side's own attributes, and can be named though it is not on the disk", () => {
    const { ask } = branches({ '.gitattributes': 'key.txt filter=crypt\n', 'key.txt': 'their words\n' });
    expect(ask('main...theirs').bundle).not.toContain('their words');
    expect(ask('main...theirs', '-f', 'key.txt').bundle).toContain('1 | their words');
  });

  test('is sent if the filter is LFS', () => expect(withVault('lfs').ask().bundle).toContain('1 | clear words'));

  test('is not stood in for by its LFS pointer', () => {
    const { ask } = branches({ '.gitattributes': 'vault.txt filter=lfs\n', 'vault.txt': 'pointer\n' });
    const result = ask('main...theirs');
    expect([paths(result), result.bundle]).toEqual([['.gitattributes'], expect.stringContaining('+pointer')]);
  });
});

describe('on a branch that is behind', () => {
  function warningsFor(ref) {
    const { git, ask } = branches();
    git('checkout', '-q', 'theirs');
    return ask(ref).warnings.filter((warning) => warning.includes('reversed'));
  }

  test.each([
    ['main', /1 commit .* --diff main\.\.\.$/],
    ['main..theirs', /--diff main\.\.\.theirs$/],
  ])('--diff %s warns', (ref, warning) => expect(warningsFor(ref)).toEqual([expect.stringMatching(warning)]));

  test.each(['main...', 'HEAD~1', 'main^{tree}', 'main:a.txt..theirs:a.txt'])('--diff %s does not', (ref) =>
    expect(warningsFor(ref)).toEqual([]),
  );
});

test('a picture named beside a text file is attached', () => {
  const box = sandbox();
  box.write('a.txt', 'text\n');
  box.write('p.png', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x02\0\0\0', 'latin1'));
  const { attachments, skipped } = box.json(['-p', 'Why?', '--dry-run', '-f', 'a.txt', 'p.png']);
  expect([attachments.map(({ path }) => path), skipped]).toEqual([['p.png'], []]);
});
