import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Places } from '../fortune/banks';
import { userFolders } from '../platform/folders';

/** Every bundle that imports this sits in `dist/`. */
export const PACKAGE_ROOT: string = join(__dirname, '..');

export function packageVersion(root: string = PACKAGE_ROOT): string {
  return JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version;
}

export function userPlaces(): Places {
  return { ...userFolders(), banks: join(PACKAGE_ROOT, 'skills', 'oracle') };
}
