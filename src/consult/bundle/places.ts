// Where the chosen files really are. A bundle names them from the working folder, and a user may spell them otherwise.
import { lstatSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { nameKey, realPath } from '../../platform/paths';

/** Whether a path of a bundle leaves the working folder: upwards, or for another drive. */
export function isOutside(path: string): boolean {
  return path === '..' || path.startsWith('../') || isAbsolute(path);
}

/** Gives the absolute path of a bundle's file, with the links above it resolved. */
export function locator(cwd: string): (path: string) => string {
  const folders = new Map<string, string>();
  return (path) => {
    const folder = isOutside(path) ? dirname(path) : '';
    const real = folders.get(folder) ?? realPath(resolve(cwd, folder));
    folders.set(folder, real);
    return join(real, folder ? basename(path) : path);
  };
}

function identity(file: string): string {
  const stats = lstatSync(file, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.dev} ${stats.ino}` : file;
}

/** Gives each file the spelling it first came with. The disk has the last word, as some tell case apart on any system. */
export function firstSpelling(cwd: string): (path: string) => string {
  const locate = locator(cwd);
  const known = new Map<string, string[]>();
  return (path) => {
    const key = nameKey(isOutside(path) ? locate(path) : path);
    const alike = known.get(key) ?? [];
    const first = alike.find((other) => other === path || identity(locate(other)) === identity(locate(path)));
    if (!first) known.set(key, [...alike, path]);
    return first ?? path;
  };
}
