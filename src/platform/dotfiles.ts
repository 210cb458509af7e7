import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

// A line of ours that is not commented out, and the folder under the home that it loads from.
const LOADED_FOLDER = /^[^#\n]*?(?:\$HOME|~)["']*(\/[^"'$\n]*\/runtime)\/(?:shell\/oracle\.|hooks\/post-commit)/gm;

/** Where our block usually is. Every draw looks, so no shell is asked. */
function usualDotfiles(home: string, env: NodeJS.ProcessEnv): string[] {
  const config = env.XDG_CONFIG_HOME || `${home}/.config`;
  return [
    `${env.ZDOTDIR || home}/.zshrc`,
    `${home}/.bashrc`,
    `${home}/.gitconfig`,
    `${home}/Library/Application Support/nushell/autoload/oracle.nu`,
    `${config}/zsh/.zshrc`,
    `${config}/fish/config.fish`,
    `${config}/git/config`,
    `${config}/nushell/autoload/oracle.nu`,
    `${config}/powershell/Microsoft.PowerShell_profile.ps1`,
  ];
}

/** The folders of copied scripts that a dotfile loads from. A file that cannot be read names none. */
export function foldersLoadedBy(file: string, home: string): string[] {
  try {
    const text = existsSync(file) && statSync(file).isFile() ? readFileSync(file, 'utf8') : '';
    if (!text.includes('/runtime/')) return [];
    return [...text.matchAll(LOADED_FOLDER)].map(([, below = '']) => join(home, below));
  } catch {
    return [];
  }
}

/** The folders that dotfiles from another machine load from, and that this one lacks. */
export function awaitedFolders(home: string, env: NodeJS.ProcessEnv): string[] {
  const loaded = new Set(usualDotfiles(home, env).flatMap((file) => foldersLoadedBy(file, home)));
  return [...loaded].filter((folder) => !existsSync(folder));
}
