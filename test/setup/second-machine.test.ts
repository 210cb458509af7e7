import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { interactiveShell } from '../../src/setup/shells';
import { sandbox } from '../support/sandbox';

const FOLDERS = ['.local/share/answer-oracle', 'Library/Application Support/answer-oracle'];
const block = (folder) => {
  const word = `"$HOME/${folder}/runtime/shell/oracle.zsh"`;
  return `# >>> oracle >>>\nif [ -r ${word} ]; then \\. ${word}; fi\n# <<< oracle <<<\n`;
};

it.each(FOLDERS)('supplies the scripts that a synced block loads from %s, and never rewrites it', (folder) => {
  const box = sandbox();
  box.write('.zshrc', block(folder));
  expect(box.oracle([]).stderr).toBe('');
  expect(box.exists(`${folder}/runtime/shell/oracle.zsh`)).toBe(true);
  expect(box.json(['doctor']).checks.find(({ name }) => name === 'zsh').status).toBe('ok');
  box.oracle(['install', 'zsh']);
  expect(box.read('.zshrc')).toBe(block(folder));
  box.oracle(['uninstall']);
  expect(box.exists(folder)).toBe(false);
});

it.each(FOLDERS)('serves a block for %s that arrives after an install', (folder) => {
  const box = sandbox();
  box.oracle(['install', 'zsh']);
  box.write('.zshrc', block(folder));
  box.oracle(['config']);
  expect(box.exists(`${folder}/runtime/shell/oracle.zsh`)).toBe(true);
});

it('copies nothing for a dry run or a line that is commented out', () => {
  const box = sandbox();
  box.write('.zshrc', block(FOLDERS[0]));
  box.oracle(['install', 'bash', '--dry-run']);
  expect(readdirSync(box.home)).toEqual(['.zshrc']);
  box.write('.zshrc', block(FOLDERS[0]).replace('if [', '# if ['));
  box.oracle([]);
  expect(box.exists(box.data)).toBe(false);
});

it.each([
  ['plugins=(git oracle)', 'ok'],
  ['plugins=(\n  git # (vcs)\n  oracle\n)', 'ok'],
  ['plugins=(\n  git\n  # oracle\n)', 'off'],
  ['plugins=(oracle-cloud my-oracle)', 'off'],
])("doctor reads oh-my-zsh's %j as %s", (rc, status) => {
  const box = sandbox();
  box.write('.zshrc', `${rc}\n`);
  expect(box.json(['doctor']).checks.find(({ name }) => name === 'zsh').status).toBe(status);
});

it('gives a tip that works after npx', () => {
  const { stdout } = sandbox({ npm_command: 'exec' }).oracle(['install', 'bash']);
  expect(stdout).toContain('npx answer-oracle config style');
});

it.each([
  ['-zsh', 'zsh'],
  ['/usr/bin/fish -l\n', 'fish'],
  ['bash setup.sh', undefined],
  ['bash -c oracle install', undefined],
  ['npm exec', undefined],
])('takes the parent %j for the shell %s', (line, shell) => expect(interactiveShell(line)).toBe(shell));
