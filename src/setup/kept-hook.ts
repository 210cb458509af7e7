import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { clearStaging, isWritable } from '../platform/write';
import { removeEmptyFolders } from './user-files';

// A hook that cannot take our block moves to a twin of the hooks folder, and a shell script takes its place and
// calls it. There it has the same name, depth and (through links) neighbours, all of which hooks rely on.

export const NEW_HOOK = '#!/bin/sh\n';
export const CALLING_HOOK = `${NEW_HOOK}# The hook that was here before oracle's. "oracle uninstall hook" puts it back.
kept=$(CDPATH='' cd -P -- "$(dirname -- "$0")" && pwd).before-oracle/post-commit
if [ -x "$kept" ]; then exec "$kept" "$@"; fi
`;

export function keptPath(hook: string): string {
  const folder = fs.existsSync(dirname(hook)) ? fs.realpathSync(dirname(hook)) : dirname(hook);
  return join(`${folder}.before-oracle`, 'post-commit');
}

export function isPresent(path: string): boolean {
  return fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** True for a shell script that git runs and that nothing else shares through a link. */
export function canHoldBlock(hook: string, text: string): boolean {
  const stats = fs.lstatSync(hook);
  const runs = process.platform === 'win32' || (stats.mode & 0o100) !== 0;
  const isShell = /^#![ \t]*\S*\/(env[ \t]+)?(ba|da|k|z)?sh([ \t][^\r\n]*)?(\n|$)/.test(text);
  return stats.isFile() && stats.nlink === 1 && runs && isShell && isWritable(hook);
}

export function keepHook(hook: string): void {
  const folder = fs.realpathSync(dirname(hook));
  const twin = dirname(keptPath(hook));
  fs.mkdirSync(twin, { recursive: true });
  fs.renameSync(hook, keptPath(hook));
  for (const name of fs.readdirSync(folder).filter((neighbour) => !neighbour.endsWith('.sample'))) {
    try {
      fs.symlinkSync(join('..', basename(folder), name), join(twin, name));
    } catch {
      // Windows may not allow links.
    }
  }
}

export function restoreHook(hook: string): void {
  const folder = fs.realpathSync(dirname(hook));
  const twin = dirname(keptPath(hook));
  fs.renameSync(keptPath(hook), hook);
  clearStaging(hook);
  for (const name of fs.readdirSync(twin)) {
    const path = join(twin, name);
    if (fs.lstatSync(path).isSymbolicLink() && fs.readlinkSync(path) === join('..', basename(folder), name))
      fs.rmSync(path);
  }
  removeEmptyFolders(twin, 1);
}
