import { join, resolve } from 'node:path';
import { OracleError } from '../platform/errors';
import { homeFolder } from '../platform/home';

export const DOMAINS = ['character', 'animal', 'object'] as const;
export type Domain = (typeof DOMAINS)[number];

export const LIMITS = ['25', '20', 'none'] as const;
export type Limit = (typeof LIMITS)[number];

export const PLAY_MODES = ['oracle-guesses', 'user-guesses'] as const;
export type PlayMode = (typeof PLAY_MODES)[number];

export const MAX_STATE_BYTES = 4 * 1024 ** 2;
export const MAX_TEXT_LENGTH = 500;

export interface GameFolders {
  /** The user's state. */
  stateFolder: string;
  /** The skill's folder, with the bundled data. */
  skill: string;
}

export function gameFolders(skill: string, env: NodeJS.ProcessEnv = process.env): GameFolders {
  return { stateFolder: resolve(env.AKINATOR_HOME || join(homeFolder(), '.akinator')), skill };
}

export function damagedFile(path: string): OracleError {
  return new OracleError('damaged', `${path} is damaged, and was left as it is. Mend it or move it aside.`);
}
