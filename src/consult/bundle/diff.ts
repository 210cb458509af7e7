import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { OracleError, usageError } from '../../platform/errors';
import { formatBytes } from '../../platform/text';
import { type Git, withScratchGit } from './scratch-git';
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

function namesFrom(output: string): string[] {
  return output.split('\0').filter(Boolean);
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
    const [root, here] = [realpathSync(top), realpathSync(cwd)];
    const fromHere = (file: string): string => relative(here, join(root, file)).replaceAll(sep, '/');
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
