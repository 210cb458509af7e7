// Chooses what is sent of a comparison, and says what is not.
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { OracleError, usageError } from '../../platform/errors';
import { slashed } from '../../platform/paths';
import { formatBytes } from '../../platform/text';
import { type Change, compare, DIFF, storedContents } from './comparison';
import { withRepository } from './repository';
import { type Selection, selectFiles } from './select';
import { decodeNamed, type NamedText } from './texts';

export interface Changes {
  diff: NamedText;
  /** The paths in the diff, from the working folder. */
  changed: string[];
  /** The changed files that exist on the right side, then those that the patterns add. */
  selection: Selection;
  /** By path, the content that comes from git and not from the disk. */
  stored: ReadonlyMap<string, Buffer>;
}

interface Wanted {
  /** `true` stands for all that is uncommitted. */
  ref: string | true;
  patterns: readonly string[];
  maxFileBytes: number;
}

/** `path` is from the working folder. */
type Placed = Change & { path: string };

const PATCH = ['--find-renames', '--src-prefix=a/', '--dst-prefix=b/'];
const PATHS_NAMED = 10;

/** Any filter may be one that encrypts, except LFS, which only stores a file elsewhere. */
const mayBeEncrypted = ({ filters }: Change): boolean => filters.some((filter) => filter !== 'lfs');
/** What git stores of an LFS file is a pointer, which the diff shows already. */
const hasContent = ({ size, blob, filters }: Change): boolean =>
  size !== undefined && !(blob && filters.includes('lfs'));
const pathsOf = (changes: Placed[]): string[] => changes.map(({ path }) => path);

/** Names whichever side is shorter, since a command line has a limit. */
function pathspecs(kept: Change[], excluded: Change[]): string[] {
  const without = ({ file }: Change): string => `:(exclude,literal)${file}`;
  if (kept.length >= excluded.length) return excluded.map(without);
  // The name of a file that became a folder would bring in all that is in it.
  const below = excluded.filter(({ file }) => kept.some((above) => file.startsWith(`${above.file}/`)));
  return [...kept.map(({ file }) => `:(literal)${file}`), ...below.map(without)];
}

/** No warning without a path. */
function warningOf(paths: string[], say: (list: string) => string): string[] {
  const more = paths.length > PATHS_NAMED ? ` and ${paths.length - PATHS_NAMED} more` : '';
  return paths.length > 0 ? [say(paths.slice(0, PATHS_NAMED).join(', ') + more)] : [];
}

function behindWarnings(ref: string | true, behind: number): string[] {
  if (ref === true || behind === 0) return [];
  const commits = behind === 1 ? '1 commit' : `${behind} commits`;
  const sinceParting = ref.includes('..') ? ref.replace(/\.{2,3}/, '...') : `${ref}...`;
  return [
    `--diff ${ref} also shows, reversed, the work of ${commits} that the branch lacks. For the branch's own commits, use --diff ${sinceParting}`,
  ];
}

/** git's diff of the whole repository that `cwd` is in. */
export function changesIn({ ref, patterns, maxFileBytes }: Wanted, cwd: string, env: NodeJS.ProcessEnv): Changes {
  if (ref !== true && /^(-|$)/.test(ref))
    throw usageError(`--diff takes a commit or a range, such as main or main...HEAD, and not "${ref}".`);
  const name = ref === true ? 'git diff' : `git diff ${ref}`;
  return withRepository(cwd, env, (repository) => {
    const { git, root } = repository;
    const here = realpathSync.native(cwd);
    const fromHere = (file: string): string => slashed(here, join(root, file));
    const { revisions, endsHere, behind, ...comparison } = compare(ref, repository);
    const changes = comparison.changes.map((change): Placed => ({ ...change, path: fromHere(change.file) }));
    const empty = new OracleError(
      'empty',
      `${name} is empty, so nothing was sent. Name an earlier commit, as in --diff HEAD~1.`,
    );
    if (changes.length === 0) throw empty;

    const selection = selectFiles(patterns, cwd, env, pathsOf(changes));
    const chosen = new Set(selection.paths);
    const isNamed = ({ path }: Placed): boolean => selection.named.has(path);
    const isWithheld = (change: Placed): boolean => mayBeEncrypted(change) && !isNamed(change);
    const isKept = (change: Placed): boolean => chosen.has(change.path) && !isWithheld(change);
    const withheld = pathsOf(changes.filter((change) => chosen.has(change.path) && isWithheld(change)));
    const withheldWarnings = warningOf(
      withheld,
      (list) => `Left out, also of the diff, as a git filter may encrypt them: ${list}. To send one, name it with -f.`,
    );
    const kept = changes.filter(isKept);
    if (kept.length === 0)
      throw new OracleError(
        'empty',
        [`Every change in ${name} is excluded.`, withheldWarnings[0] ?? 'Exclude less.'].join(' '),
      );
    const excluded = changes.filter((change) => !isKept(change));
    // Latin-1 keeps every byte.
    const patch = git([...DIFF, ...PATCH, ...revisions, '--', ...pathspecs(kept, excluded)], undefined, 'latin1');
    if (!patch) throw empty;

    const isLarge = (change: Placed): boolean => (change.size ?? 0) > maxFileBytes && !isNamed(change);
    const whole = kept.filter((change) => hasContent(change) && !isLarge(change));
    const inDiff = new Set(pathsOf(changes));
    const added = selection.paths.filter((path) => !inDiff.has(path));
    const warnings = [
      ...behindWarnings(ref, behind),
      ...selection.warnings,
      ...withheldWarnings,
      ...kept
        .filter(isLarge)
        .map(({ path }) => `${path} is over ${formatBytes(maxFileBytes)}, so only its diff is sent.`),
      ...warningOf(
        pathsOf(whole.filter((change) => change.blob && isNamed(change))),
        (list) => `Sent as on the right side of ${ref}, not as in your working tree: ${list}.`,
      ),
      ...warningOf(
        pathsOf(kept.filter((change) => isNamed(change) && !hasContent(change))),
        (list) => `Only the diff is sent, as the right side of ${name} does not hold the file itself: ${list}.`,
      ),
      ...warningOf(
        endsHere ? [] : added,
        (list) => `Sent from your working tree, as ${ref} does not change them: ${list}.`,
      ),
    ];
    const skipped = [...selection.skipped, ...withheld];
    return {
      changed: pathsOf(kept),
      diff: decodeNamed(name, Buffer.from(patch, 'latin1')),
      selection: { ...selection, paths: [...new Set([...pathsOf(whole), ...added])], skipped, warnings },
      stored: new Map([...storedContents(git, whole)].map(([file, content]) => [fromHere(file), content])),
    };
  });
}
