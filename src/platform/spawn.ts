// Every program is started here, by its whole path. Given a bare name, Windows would look in the working folder
// first, which may be a stranger's repository.
import {
  type ChildProcess,
  type SpawnOptions,
  type SpawnSyncOptions,
  type SpawnSyncReturns,
  spawn,
  spawnSync,
} from 'node:child_process';
import { dirname, isAbsolute, join } from 'node:path';
import { findOnPath, isFile } from './programs';

const workingGits = new Set<string>();

/** Without the developer tools, the git that Apple puts beside xcode-select only opens a dialog. */
function isAppleStub(git: string, env: NodeJS.ProcessEnv): boolean {
  const selector = join(dirname(git), 'xcode-select');
  if (process.platform !== 'darwin' || workingGits.has(git) || !isFile(selector)) return false;
  const tools = spawnSync(selector, ['-p'], { env, encoding: 'utf8' }).stdout?.trim();
  if (!tools || !isFile(join(tools, 'usr/bin/git'))) return true;
  workingGits.add(git);
  return false;
}

/** What would be started for a name or a whole path. A `.cmd` is passed over, as cmd.exe would reread its arguments. */
export function findProgram(name: string, env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (isAbsolute(name)) return name;
  const path = findOnPath(name, env, ['.exe']);
  return path && name === 'git' && isAppleStub(path, env) ? undefined : path;
}

/** Runs a program to its end, with no window of its own. Gives nothing if it is not installed. */
export function runProgram(
  name: string,
  args: string[],
  options: Omit<SpawnSyncOptions, 'encoding' | 'shell'> = {},
): SpawnSyncReturns<Buffer> | undefined {
  const path = findProgram(name, options.env);
  return path === undefined ? undefined : spawnSync(path, args, { windowsHide: true, ...options });
}

/** What a program prints, if it is installed and succeeds. */
export function outputOf(...call: Parameters<typeof runProgram>): string | undefined {
  const result = runProgram(...call);
  return result?.status === 0 ? result.stdout.toString() : undefined;
}

/** Starts a program that has been found already. */
export function startProgram(path: string, args: string[], options: Omit<SpawnOptions, 'shell'>): ChildProcess {
  if (!isAbsolute(path)) throw new Error(`${path} is not a whole path.`);
  return spawn(path, args, options);
}
