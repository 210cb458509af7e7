import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';

/**
 * The home folder, of which Windows has two. The `native` one is %USERPROFILE%, for PowerShell, Nushell and our own
 * stores. The `posix` one is where Git for Windows and its shells look.
 */
export function homeFolder(kind: 'native' | 'posix' = 'native', env: NodeJS.ProcessEnv = process.env): string {
  if (kind === 'native') return resolve(homedir());
  if (process.platform !== 'win32') return resolve(env.HOME || homedir());
  const share = env.HOMEDRIVE && env.HOMEPATH ? env.HOMEDRIVE + env.HOMEPATH : '';
  const isUsable = (folder: string): boolean => existsSync(folder) && !/[\\/]system32[\\/]?$/i.test(folder);
  return resolve(env.HOME || (isUsable(share) ? share : homedir()));
}
