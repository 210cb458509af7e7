import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { userFolders } from '../platform/folders';
import type { Host } from '../setup/shells';
import { PACKAGE_ROOT } from './places';

export function thisHost(): Host {
  const { env, platform } = process;
  return {
    home: resolve(homedir()),
    cwd: process.cwd(),
    data: resolve(userFolders().data),
    root: PACKAGE_ROOT,
    env,
    platform,
  };
}
