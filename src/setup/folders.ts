import { existsSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';

/** How many folders have to be made for `folder` to exist. */
export function countMissing(folder: string): number {
  return existsSync(folder) ? 0 : 1 + countMissing(dirname(folder));
}

/** Removes `folder` and then its parents, `levels` in all, as far as they are empty. */
export function removeIfEmpty(folder: string, levels: number): void {
  try {
    for (let path = folder, left = levels; left > 0; path = dirname(path), left--) rmdirSync(path);
  } catch {
    // Something else lives there now.
  }
}
