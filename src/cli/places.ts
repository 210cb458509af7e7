import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Places } from '../fortune/banks';
import { userFolders } from '../platform/folders';
import type { CommandWords } from './route';

/** Every bundle that imports this sits in `dist/`. */
export const PACKAGE_ROOT: string = join(__dirname, '..');

export function userPlaces(): Places {
  return { ...userFolders(), banks: join(PACKAGE_ROOT, 'skills', 'oracle') };
}

export const COMMAND_WORDS_FILE = 'command-words.json';

/** A table that the build saved beside the bundles. */
export function builtFile<Table>(name: string): Table {
  return JSON.parse(readFileSync(join(__dirname, name), 'utf8'));
}

export function commandWords(): CommandWords {
  return builtFile(COMMAND_WORDS_FILE);
}
