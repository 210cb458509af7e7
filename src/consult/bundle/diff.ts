import { copyFileSync, existsSync, lstatSync, realpathSync, statSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { errorCode, OracleError, usageError } from '../../platform/errors';
import { slashed } from '../../platform/paths';
import { formatBytes, toSafeLine } from '../../platform/text';
import { namesFrom, runGit, withScratch } from './git';
import { type Selection, selectFiles } from './select';
import { decodeNamed, type NamedText } from './texts';

export interface Changes {
  diff: NamedText;
  /** The paths in the diff, from the working folder. */
  changed: string[];
  /** The changed files that still exist, then those that the patterns add. */
  selection: Selection;
}

interface Wanted {
  /** `true` stands for all that is uncommitted. */
  ref: string | true;
  patterns: readonly string[];
  maxFileBytes: number;
}

// Looking inside a submodule would run git under that repository's own config.
const DIFF = ['diff', '--no-ext-diff', '--no-textconv', '--no-color', '--ignore-submodules=dirty', '--submodule=short'];
const PATCH = ['--find-renames', '--src-prefix=a/', '--dst-prefix=b/'];

type Git = (args: string[], input?: string, encoding?: BufferEncoding) => string;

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

/** Lends a git that writes only to a scratch index and object store. */
function withScratchGit<Result>(cwd: string, env: NodeJS.ProcessEnv, use: (git: Git, root: string) => Result): Result {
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
    return use(gitIn(root, { ...env, ...places }, withoutOwnFilters(here)), root);
  });
}

/** Before the first commit, everything is new against the empty tree. */
function lastCommit(git: Git): string {
  return (git(['rev-parse', '-q', '--verify', 'HEAD']) || git(['hash-object', '-t', 'tree', '--stdin'], '')).trim();
}

function markNewFiles(git: Git): void {
  const untracked = namesFrom(git(['ls-files', '-z', '--others', '--exclude-standard', '--exclude=node_modules/']));
  // A name that ends in a slash is another repository.
  const files = untracked.filter((name) => !name.endsWith('/')).map((name) => `:(literal)${name}`);
  if (files.length > 0)
    git(['add', '--intent-to-add', '--pathspec-from-file=-', '--pathspec-file-nul'], files.join('\0'));
}

/** Names whichever side is shorter, since a command line has a limit. */
function pathspecs(kept: string[], excluded: string[]): string[] {
  return kept.length < excluded.length
    ? kept.map((name) => `:(literal)${name}`)
    : excluded.map((name) => `:(exclude,literal)${name}`);
}

/** Nothing for a file that is deleted, a submodule, or reached through a link. */
function plainFileSize(path: string): number | undefined {
  const stats = existsSync(path) && realpathSync(path) === path ? lstatSync(path) : undefined;
  return stats?.isFile() ? stats.size : undefined;
}

/** git's diff of the whole repository that `cwd` is in. */
export function changesIn({ ref, patterns, maxFileBytes }: Wanted, cwd: string, env: NodeJS.ProcessEnv): Changes {
  if (ref !== true && /^(-|$)/.test(ref))
    throw usageError(`--diff takes a commit or a range, such as main or main...HEAD, and not "${ref}".`);
  const name = ref === true ? 'git diff' : `git diff ${ref}`;
  return withScratchGit(cwd, env, (git, top) => {
    const root = realpathSync.native(top);
    const here = realpathSync.native(cwd);
    const fromHere = (file: string): string => slashed(here, join(root, file));
    const base = ref === true || ref === 'HEAD' ? lastCommit(git) : ref;
    if (!base.includes('..')) markNewFiles(git);
    const changed = namesFrom(git([...DIFF, '--name-only', '--no-renames', '-z', base, '--']));
    const empty = new OracleError(
      'empty',
      `${name} is empty, so nothing was sent. Name an earlier commit, as in --diff HEAD~1.`,
    );
    if (changed.length === 0) throw empty;
    const selection = selectFiles(patterns, cwd, env, changed.map(fromHere));
    const chosen = new Set(selection.paths);
    const kept = changed.filter((file) => chosen.has(fromHere(file)));
    const excluded = changed.filter((file) => !chosen.has(fromHere(file)));
    if (kept.length === 0) throw new OracleError('empty', `Every change in ${name} is excluded. Exclude less.`);
    // Latin-1 keeps every byte.
    const patch = git([...DIFF, ...PATCH, base, '--', ...pathspecs(kept, excluded)], undefined, 'latin1');
    if (!patch) throw empty;
    const sizes = new Map(kept.map((file) => [fromHere(file), plainFileSize(join(root, file))]));
    const gone = (path: string): boolean => sizes.has(path) && sizes.get(path) === undefined;
    const large = (path: string): boolean => (sizes.get(path) ?? 0) > maxFileBytes && !selection.named.has(path);
    const tooLarge = selection.paths
      .filter(large)
      .map((path) => `${path} is over ${formatBytes(maxFileBytes)}, so only its diff is sent.`);
    const paths = selection.paths.filter((path) => !gone(path) && !large(path));
    return {
      changed: kept.map(fromHere),
      diff: decodeNamed(name, Buffer.from(patch, 'latin1')),
      selection: { ...selection, paths, warnings: [...selection.warnings, ...tooLarge] },
    };
  });
}
