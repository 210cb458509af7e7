import { expect, it } from 'vitest';
import { commandLine } from '../../src/cli/consult/retype';
import { sandbox } from '../support/sandbox';

function project() {
  const box = sandbox();
  for (const path of ['src/a.ts', 'src/a.test.ts', 'web/a.min.js', 'docs/a.md'])
    box.write(`repo/${path}`, 'some word '.repeat(500));
  const refusal = (limit, args, options = {}) =>
    box.json(['--max-input', String(limit), ...args], { cwd: 'repo', ...options }).error.message;
  return { box, refusal };
}

it.each([
  [
    3800,
    /without generated files\. Run:\n {2}oracle --max-input 3800 -p Why -f src web docs --json -f '!\*\.min\.js'$/,
  ],
  [2700, /without generated files and tests\. Run:\n.* -f '!\*\.min\.js' '!\*\.test\.\*'$/],
  [1500, /without generated files, tests and docs\. Run:\n.* '!docs'$/],
  [500, /is not enough.*\n {2}repomix --compress/],
])('leaves out no more kinds than a limit of %i needs', (limit, expected) => {
  expect(project().refusal(limit, ['-p', 'Why', '-f', 'src', 'web', 'docs'])).toMatch(expected);
});

it('counts what an exclusion takes out of the diff', () => {
  const { box, refusal } = project();
  for (const args of [['init'], ['commit', '--allow-empty', '-m', 'First']]) box.git(args, { cwd: 'repo' });
  expect(refusal(3000, ['-p', 'Why', '--diff'])).toMatch(/Run:\n.* '!\*\.test\.\*' '!docs'$/);
});

it.each([
  [['-p', '-'], 'Why?'],
  [['-p', 'Why', '-f', '-'], 'A log'],
  [['-p', 'Why', '--remote-token', 'hush'], undefined],
  [['-p', `Is ghp_${'a1B2'.repeat(9)} valid?`], undefined],
  [['-p', "Isn't $HOME set?"], undefined],
])('says only what to add to %j', (args, input) => {
  expect(project().refusal(1500, [...args, '-f', 'src'], { input })).toMatch(/command:\n {2}-f '!\*\.test\.\*'$/);
});

it('quotes for cmd.exe and PowerShell alike on Windows', () => {
  expect(commandLine(['-p', 'a & b?', '-f', '!*.md'], 'win32')).toBe(`-p "a & b?" -f '!*.md'`);
  for (const word of ['%PATH%', 'say "a"', 'a\nb', '$a']) expect(commandLine([word], 'win32')).toBeUndefined();
});
