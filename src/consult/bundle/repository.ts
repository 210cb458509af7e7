// The repository that a diff is made in.
import { copyFileSync, realpathSync, statSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { errorCode, OracleError } from '../../platform/errors';
import { toSafeLine } from '../../platform/text';
import { runGit, withScratch } from './git';

export type Git = (args: string[], input?: string, encoding?: BufferEncoding) => string;

function gitIn(cwd: string, env: NodeJS.ProcessEnv, flags: string[] = []): Git {
  return (args, input, encoding = 'utf8') => {
    const result = runGit([...flags, ...args], { cwd, env, input });
    if (!result) throw new OracleError('no-repository', '--diff needs git, which is not on the PATH. Install it.');
    const { status, stdout, stderr, error } = result;
    if (errorCode(error) === 'ENOBUFS')
      throw new OracleError('too-large', 'The diff is over the limit of a bundle. Exclude files with a ! pattern.');
    // 1 in silence is git's "there is none".
    if (status === 0 || (status === 1 && stderr.length === 0)) return stdout.toString(encoding);
    const reason = toSafeLine(stderr?.toString() || error?.message || 'no reason');
    if (args.includes('--show-toplevel'))
      throw new OracleError('no-repository', `--diff found no working tree (${reason}). Run it inside a repository.`);
    throw new OracleError('failed', `git could not make the diff (${reason}). Check what follows --diff.`);
  };
}

/** A diff of the working tree runs clean filters. The user's own, such as LFS, stay; the repository's are turned off. */
function withoutOwnFilters(git: Git): string[] {
  const fields = git(['config', '-z', '--show-scope', '--name-only', '--get-regexp', '^filter\\.']).split('\0');
  const keys = fields.filter((_, at) => at % 2 === 1 && !['global', 'system'].includes(fields[at - 1] ?? ''));
  const odd = keys.find((key) => /[=\ufffd]/.test(key));
  if (odd)
    throw new OracleError('config', `git's setting ${toSafeLine(odd)} cannot be turned off. Rename that filter.`);
  return keys.flatMap((key) => ['-c', `${key}=`]);
}

export interface Repository {
  root: string;
  /** Its index is a copy of the repository's. */
  git: Git;
  /** Its index is a spare one, which starts empty. */
  spareGit: Git;
}

/** Lends a git that writes only to a scratch index and object store. */
export function withRepository<Result>(
  cwd: string,
  env: NodeJS.ProcessEnv,
  use: (repository: Repository) => Result,
): Result {
  const here = gitIn(cwd, env);
  const place = (...args: string[]): string => resolve(cwd, here(['rev-parse', ...args]).replace(/\n$/, ''));
  const root = place('--show-toplevel');
  const index = place('--git-path', 'index');
  return withScratch((scratch) => {
    const places = {
      GIT_DIR: place('--absolute-git-dir'),
      GIT_WORK_TREE: root,
      GIT_INDEX_FILE: join(scratch, 'index'),
      GIT_OBJECT_DIRECTORY: join(scratch, 'objects'),
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(place('--git-path', 'objects')),
    };
    const stats = statSync(index, { throwIfNoEntry: false });
    if (stats) {
      copyFileSync(index, places.GIT_INDEX_FILE);
      // git goes by the index's own time to notice an edit made in the same second.
      utimesSync(places.GIT_INDEX_FILE, stats.atime, Math.floor(stats.mtimeMs / 1000));
    }
    const flags = withoutOwnFilters(here);
    return use({
      root: realpathSync.native(root),
      git: gitIn(root, { ...env, ...places }, flags),
      spareGit: gitIn(root, { ...env, ...places, GIT_INDEX_FILE: join(scratch, 'spare-index') }, flags),
    });
  });
}
