import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { usageError } from '../platform/errors';
import { readSiteText, type Site } from './site';

export const SHELLS = ['bash', 'zsh', 'fish'] as const;
export type Shell = (typeof SHELLS)[number];

/** What set-up needs to know about this machine. */
export interface Host {
  home: string;
  cwd: string;
  /** The data folder. */
  data: string;
  /** The installed package. */
  root: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
}

export function userShell(env: NodeJS.ProcessEnv): Shell | undefined {
  return SHELLS.find((shell) => basename(env.SHELL ?? '').startsWith(shell));
}

/** A path as one shell word. Under the home folder it starts from $HOME, so dotfiles work on other machines. */
export function shellWord(path: string, shell: Shell | 'sh', home?: string): string {
  if (/[\r\n]/.test(path)) throw usageError(`The path ${path} holds a line break. Use another folder.`);
  const isInHome = home !== undefined && path.startsWith(home + sep);
  const rest = (isInHome ? path.slice(home.length) : path).replaceAll(sep, '/');
  if (/^[\w ./:@+-]*$/.test(rest)) return `"${isInHome ? '$HOME' : ''}${rest}"`;
  const quoted = shell === 'fish' ? rest.replace(/['\\]/g, '\\$&') : rest.replaceAll("'", "'\\''");
  return `${isInHome ? '"$HOME"' : ''}'${quoted}'`;
}

/** Sources the snippet under `root`. Where that is gone the line is silent and leaves `$?` at 0. */
export function sourceLine(shell: Shell, root: string, home?: string): string {
  const snippet = shellWord(join(root, 'shell', `oracle.${shell}`), shell, home);
  if (shell === 'fish') return `if test -r ${snippet}; source ${snippet}; end`;
  // Other shells read ~/.profile too.
  const guard = shell === 'bash' ? `[ -n "\${BASH_VERSION-}" ] && ` : '';
  return `if ${guard}[ -r ${snippet} ]; then \\. ${snippet}; fi`;
}

const BASH_LOGIN_FILES = ['.bash_profile', '.bash_login', '.profile'];

// A login shell (macOS terminals, ssh, tmux) skips .bashrc and reads the first login file that exists.
// A new .bash_profile would shadow .profile, while a new .profile shadows nothing.
function bashFiles({ home, platform }: Host): string[] {
  const login = BASH_LOGIN_FILES.map((name) => join(home, name)).find((path) => existsSync(path));
  const bashrc = join(home, '.bashrc');
  if (!login) return platform === 'linux' ? [bashrc] : [bashrc, join(home, '.profile')];
  return /^[^#\n]*[\s/"']\.bashrc(?![\w.-])/m.test(readSiteText(login) ?? '') ? [bashrc] : [bashrc, login];
}

// ZDOTDIR is often set in .zshenv and not exported, so only zsh knows it.
function zshFolder({ home, env }: Host): string {
  const script = `builtin print -r -- $'\\n'"zdotdir:$ZDOTDIR"`;
  const { stdout } = spawnSync('zsh', ['-c', script], {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 5000,
  });
  return /^zdotdir:(.+)$/m.exec(stdout ?? '')?.[1] || env.ZDOTDIR || home;
}

/** The files that this shell really reads. */
export function rcFiles(shell: Shell, host: Host): string[] {
  if (shell === 'bash') return bashFiles(host);
  if (shell === 'zsh') return [join(zshFolder(host), '.zshrc')];
  return [join(host.env.XDG_CONFIG_HOME || join(host.home, '.config'), 'fish', 'config.fish')];
}

/** Every file that an earlier install could have chosen. */
export function possibleRcFiles(shell: Shell, host: Host): string[] {
  return shell === 'bash'
    ? ['.bashrc', ...BASH_LOGIN_FILES].map((name) => join(host.home, name))
    : rcFiles(shell, host);
}

export function shellSites(shell: Shell, host: Host, runtime: string): Site[] {
  const line = sourceLine(shell, runtime, host.home);
  return rcFiles(shell, host).map((file) => ({ target: shell, file, line }));
}
