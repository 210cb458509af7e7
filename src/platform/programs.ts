import { accessSync, constants, lstatSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, isAbsolute, join } from 'node:path';
import { OracleError } from './errors';
import { homeFolder } from './home';
import { errorText } from './messages';
import { isWithin } from './paths';

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Relative entries of PATH are passed over: the working folder may be somebody else's repository. */
export function pathFolders(env: NodeJS.ProcessEnv): string[] {
  if (process.platform !== 'win32') return (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  // Windows spells it Path, which matters in a copy of the environment, and allows quotes.
  const path = env.PATH ?? Object.entries(env).find(([name]) => name.toUpperCase() === 'PATH')?.[1] ?? '';
  const entries = path.match(/("[^"]*"|[^;])+/g) ?? [];
  return entries.map((entry) => entry.replaceAll('"', '')).filter((folder) => isAbsolute(folder));
}

function isProgram(path: string): boolean {
  try {
    // A program from the Microsoft Store is a kind of link that cannot be followed.
    if (process.platform === 'win32') return !lstatSync(path).isDirectory();
    accessSync(path, constants.X_OK);
    return isFile(path);
  } catch {
    return false;
  }
}

export function findOnPath(
  name: string,
  env: NodeJS.ProcessEnv,
  windowsEndings: string[] = ['.exe', '.cmd'],
): string | undefined {
  const endings = process.platform === 'win32' ? windowsEndings : [''];
  return pathFolders(env)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find(isProgram);
}

/** Peer dependencies that a default install leaves out, with the major version that we need. */
const OPTIONAL_PACKAGES = { 'playwright-core': 1, '@modelcontextprotocol/server': 2 } as const;
export type OptionalPackage = keyof typeof OPTIONAL_PACKAGES;

export function installLine(name: OptionalPackage): string {
  // It must land beside us, and this is where the README sends a user without root.
  const prefix = isWithin(__filename, join(homeFolder(), '.local/lib/node_modules')) ? ' --prefix ~/.local' : '';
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
