// What a diff compares. Its right side alone says what the changed files hold.
import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { usageError } from '../../platform/errors';
import { namesFrom } from './git';
import type { Git, Repository } from './repository';

// Looking inside a submodule would run git under that repository's own config.
export const DIFF = [
  'diff',
  '--no-ext-diff',
  '--no-textconv',
  '--no-color',
  '--ignore-submodules=dirty',
  '--submodule=short',
];

export interface Change {
  /** From the repository's root. */
  file: string;
  /** On the right side. Nothing for a file that is deleted, a link or a submodule. */
  size?: number;
  /** Where git keeps the content. Nothing if it is to be read from the disk. */
  blob?: string;
  /** Its `filter` attributes, by the working tree's rules and by the right side's. */
  filters: string[];
}

export interface Comparison {
  /** What follows `git diff`. */
  revisions: string[];
  changes: Change[];
  /** The right side is what is checked out, give or take uncommitted work. */
  endsHere: boolean;
  /** The commits of the left side that the right lacks. The diff shows their work undone. */
  behind: number;
  /** Of a range's commits, the oldest first. */
  messages?: string;
}

type Entry = Omit<Change, 'filters'>;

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

/** Nothing for a file that is deleted, a submodule, or reached through a link. */
function plainFileSize(path: string): number | undefined {
  const stats = existsSync(path) && realpathSync(path) === path ? lstatSync(path) : undefined;
  return stats?.isFile() ? stats.size : undefined;
}

function filesOnDisk({ git, root }: Repository, revisions: string[]): Entry[] {
  const files = namesFrom(git([...DIFF, '--name-only', '--no-renames', '-z', ...revisions, '--']));
  return files.map((file) => ({ file, size: plainFileSize(join(root, file)) }));
}

/** For any right side that git stores: the diff itself names each file's blob. */
function filesInGit(git: Git, revisions: string[]): Entry[] {
  const raw = git([...DIFF, '--raw', '--no-abbrev', '--no-renames', '-z', ...revisions, '--']);
  // A record has each side's mode, each side's ID, a status and the name. The right side's come last.
  const records = [...raw.matchAll(/:+(?:\d{6} )+?(\d{6}) (?:\w{40,} )*(\w{40,}) \w+\0([^\0]*)\0/g)];
  const entries = records.map(([, mode = '', id, file = '']) => ({
    file,
    blob: mode.startsWith('100') ? id : undefined,
  }));
  const blobs = entries.flatMap(({ blob }) => blob ?? []);
  const sizes = git(['cat-file', '--batch-check=%(objectsize)'], asLines(blobs)).split('\n');
  const sizeOf = new Map(blobs.map((blob, at) => [blob, Number(sizes[at])]));
  return entries.map((entry) => ({ ...entry, size: sizeOf.get(entry.blob ?? '') }));
}

const asLines = (items: string[]): string => items.map((item) => `${item}\n`).join('');

/** The content of those changes that git stores, by their `file`. */
export function storedContents(git: Git, changes: Change[]): Map<string, Buffer> {
  const stored = changes.filter(({ blob }) => blob);
  if (stored.length === 0) return new Map();
  const ids = asLines(stored.map(({ blob = '' }) => blob));
  const output = Buffer.from(git(['cat-file', '--batch'], ids, 'latin1'), 'latin1');
  const contents = new Map<string, Buffer>();
  let next = 0;
  for (const { file, size = 0 } of stored) {
    const start = output.indexOf('\n', next) + 1;
    contents.set(file, output.subarray(start, start + size));
    next = start + size + 1;
  }
  return contents;
}

/** One value for each entry. */
function filterAttributes(git: Git, entries: Entry[], ...flags: string[]): string[] {
  const names = entries.map(({ file }) => `${file}\0`).join('');
  const fields = git(['check-attr', ...flags, '-z', '--stdin', 'filter'], names).split('\0');
  return fields.filter((_, at) => at % 3 === 2);
}

function filterAttributesIn(revision: string, git: Git, entries: Entry[]): string[] {
  if (git(['cat-file', '-t', revision]).trim() === 'blob') return [];
  git(['read-tree', '--no-recurse-submodules', revision]);
  return filterAttributes(git, entries, '--cached');
}

function withFilters(entries: Entry[], ...attributes: string[][]): Change[] {
  const isFilter = (value: string): boolean => !['unspecified', 'unset'].includes(value);
  return entries.map((entry, at) => ({
    ...entry,
    filters: attributes.flatMap((values) => values[at] ?? []).filter(isFilter),
  }));
}

/** Unlike `log`, `rev-list` heeds no setting that would run a program to check signatures. */
function commitMessages(git: Git, right: string, excluded: string[]): string {
  return git(['rev-list', '--reverse', '--encoding=UTF-8', '--format=%B', right, ...excluded, '--']);
}

/** `true` stands for the last commit. With `staged`, the right side is the index. */
export function compare(ref: string | true, staged: boolean, repository: Repository): Comparison {
  const { git, spareGit } = repository;
  const head = lastCommit(git);
  const revisions = [ref === true || ref === 'HEAD' ? head : ref];
  // git knows a range in all its spellings, such as A^!. It prints the right end first, and the left with a ^.
  const ends: string[] = git(['rev-parse', ...revisions, '--']).match(/^\^?\w{40,}$/gm) ?? [];
  const [first = head] = ends;
  const countBehind = (left: string, right: string): number =>
    Number(git(['rev-list', '--count', left, `^${right}`, '--']));
  const behindHere = (): number => (first === head ? 0 : countBehind(first, head));
  if (staged) {
    if (ends.length > 1)
      throw usageError(`--staged compares the index with one commit, and ${ref} is a range. Leave one out.`);
    const cached = ['--cached', ...revisions];
    const entries = filesInGit(git, cached);
    const changes = withFilters(entries, filterAttributes(git, entries), filterAttributes(git, entries, '--cached'));
    return { revisions: cached, changes, endsHere: true, behind: behindHere() };
  }
  if (ends.length < 2) {
    markNewFiles(git);
    const entries = filesOnDisk(repository, revisions);
    const changes = withFilters(entries, filterAttributes(git, entries));
    return { revisions, changes, endsHere: true, behind: behindHere() };
  }
  const entries = filesInGit(git, revisions);
  const changes = withFilters(entries, filterAttributes(git, entries), filterAttributesIn(first, spareGit, entries));
  const excluded = ends.filter((end) => end.startsWith('^'));
  const left = excluded[0]?.slice(1);
  const messages = commitMessages(git, first, excluded);
  return { revisions, changes, endsHere: first === head, behind: left ? countBehind(left, first) : 0, messages };
}
