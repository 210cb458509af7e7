// Runs git in a repository that may be a stranger's: none of its programs runs, and nothing is written into it.

import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { runProgram } from '../../platform/spawn';

const SETTINGS = ['core.fsmonitor=false', `core.hooksPath=${devNull}`, 'core.splitIndex=false', 'core.quotePath=false'];
const MAX_OUTPUT_BYTES = 128 * 1024 ** 2;

/** Nothing if git is not installed. */
export function runGit(
  args: string[],
  options: { cwd: string; env: NodeJS.ProcessEnv; input?: string },
): ReturnType<typeof runProgram> {
  // With no protocol allowed, a partial clone cannot start a transport to fetch what it lacks.
  const env = { ...options.env, GIT_ALLOW_PROTOCOL: '' };
  const flags = SETTINGS.flatMap((setting) => ['-c', setting]);
  return runProgram('git', [...flags, ...args], { ...options, env, maxBuffer: MAX_OUTPUT_BYTES });
}

/** The names in the output of `-z`. */
export function namesFrom(output: string): string[] {
  return output.split('\0').filter(Boolean);
}

/** Lends a folder with an empty object store. */
export function withScratch<Result>(use: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), 'oracle-git-'));
  try {
    mkdirSync(join(folder, 'objects'));
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
