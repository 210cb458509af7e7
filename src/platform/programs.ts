import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { OracleError } from './errors';
import { errorText } from './messages';

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Relative entries of PATH are passed over: the working folder may be somebody else's repository. */
export function findOnPath(name: string, env: NodeJS.ProcessEnv): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  const folders = (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))).find(isFile);
}

/** Peer dependencies that a default install leaves out, with the major version that we need. */
const OPTIONAL_PACKAGES = { 'playwright-core': 1, '@modelcontextprotocol/server': 2 } as const;
export type OptionalPackage = keyof typeof OPTIONAL_PACKAGES;

export function installLine(name: OptionalPackage): string {
  // It must land beside us, and this is where the README sends a user without root.
  const prefix = __filename.startsWith(join(homedir(), '.local/lib/node_modules/')) ? ' --prefix ~/.local' : '';
  return `npm install -g ${name}@${OPTIONAL_PACKAGES[name]}${prefix}`;
}

export function isInstalled(name: OptionalPackage): boolean {
  try {
    createRequire(__filename).resolve(name);
    return true;
  } catch {
    return false;
  }
}

export function whyMissing(name: OptionalPackage): string | undefined {
  return isInstalled(name) ? undefined : errorText.missingPackage(name, installLine(name));
}

export function requirePackage(name: OptionalPackage): void {
  const reason = whyMissing(name);
  if (reason) throw new OracleError('missing-package', reason);
}
