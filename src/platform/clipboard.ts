import { spawnSync } from 'node:child_process';
import { OracleError } from './errors';
import { errorText } from './messages';
import { findOnPath } from './programs';

const COPIERS = [
  ['pbcopy'],
  ['wl-copy'],
  ['xclip', '-selection', 'clipboard'],
  ['xsel', '--clipboard', '--input'],
  ['clip'],
  ['clip.exe'],
];

export function copyToClipboard(text: string, env: NodeJS.ProcessEnv): void {
  for (const [name = '', ...args] of COPIERS) {
    const program = findOnPath(name, env);
    // Windows' clip takes other bytes for the console's code page.
    const input = name.startsWith('clip') ? Buffer.from(`\ufeff${text}`, 'utf16le') : text;
    if (program && spawnSync(program, args, { input, env, stdio: ['pipe', 'ignore', 'ignore'] }).status === 0) return;
  }
  throw new OracleError('no-clipboard', errorText.noClipboard());
}
