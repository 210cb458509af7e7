import { basename, join } from 'node:path';
import { outputOf } from '../../platform/spawn';
import { isOlder } from '../../platform/version';
import type { Host } from '../host';
import { setupText } from '../messages';
import { bash } from './bash';
import { fish } from './fish';
import { nushell } from './nushell';
import { powershell } from './powershell';
import type { Shell } from './shell';
import { zsh } from './zsh';

export const SHELLS = { bash, zsh, fish, powershell, nushell } satisfies Record<string, Shell>;
export type ShellName = keyof typeof SHELLS;
export const SHELL_NAMES = Object.keys(SHELLS) as ShellName[];

/** The shell whose program is at `path`. Windows names none, and there it is PowerShell. */
export function shellAt(path: string, platform: NodeJS.Platform): ShellName | undefined {
  if (!path && platform === 'win32') return 'powershell';
  return SHELL_NAMES.find((name) => SHELLS[name].program.test(basename(path)));
}

/** The shell that a command line starts, if it is one that waits for typing: it has no script, and no `-c`. */
export function interactiveShell(commandLine: string): ShellName | undefined {
  const program = /^-?(\S+)(?: +(?:-[il]+|--login|--interactive))*$/.exec(commandLine.trim())?.[1];
  return program ? shellAt(program, 'linux') : undefined;
}

/** Says so if the shell on PATH is one in which the script would bring an error to every terminal. */
export function whyTooOld(name: ShellName, { env }: Host): string | undefined {
  const { oldest } = SHELLS[name];
  if (!oldest) return undefined;
  const stdout = outputOf(oldest.program, ['--version'], { env, timeout: 5000 });
  const found = /\d+\.\d+\.\d+/.exec(stdout ?? '')?.[0];
  return found && isOlder(found, oldest.version) ? setupText.oldShell(name, oldest.version, found) : undefined;
}

/** The line that loads the script under `root`. */
export function sourceLine(name: ShellName, root: string, home?: string): string {
  return SHELLS[name].sourceLine(join(root, 'shell', `oracle.${SHELLS[name].extension}`), home);
}

export function possibleRcFiles(name: ShellName, host: Host): string[] {
  return (SHELLS[name].possibleRcFiles ?? SHELLS[name].rcFiles)(host);
}
