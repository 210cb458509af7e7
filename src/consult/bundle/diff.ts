// Chooses what is sent of a comparison, and says what is not.
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { OracleError, usageError } from '../../platform/errors';
import { slashed } from '../../platform/paths';
import { formatBytes } from '../../platform/text';
import { type Change, compare, DIFF, storedContents } from './comparison';
import { isGenerated } from './generated';
import { type Repository, withRepository } from './repository';
import { type Selection, selectFiles } from './select';
import { decodeNamed, type NamedText } from './texts';
import { isNotebook, trimPatch, withoutPictures } from './trim';

export interface Changes {
  /** The diff, then a range's commit messages. */
  texts: NamedText[];
  /** The paths in the diff, from the working folder. */
  changed: string[];
  /** The changed files that exist on the right side, then those that the patterns add. */
  selection: Selection;
  /** By path, the content that is sent in place of what the disk holds. */
  stored: ReadonlyMap<string, Buffer>;
}

interface Wanted {
  /** `true` stands for all that is uncommitted. */
  ref: string | true;
  staged?: boolean;
  /** A changed file is sent whole only if a pattern asks for it. */
  diffOnly?: boolean;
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

/** By `file`, those notebooks that had pictures, without them. */
function strippedNotebooks(notebooks: Change[], { git, root }: Repository): Map<string, Buffer> {
  const stored = storedContents(git, notebooks);
  const stripped = new Map<string, Buffer>();
  for (const { file } of notebooks) {
    const text = (stored.get(file) ?? readFileSync(join(root, file))).toString('latin1');
    const shorter = withoutPictures(text);
    if (shorter !== text) stripped.set(file, Buffer.from(shorter, 'latin1'));
  }
  return stripped;
}

/** git's diff of the whole repository that `cwd` is in. */
export function changesIn(
  { ref, staged = false, diffOnly, patterns, maxFileBytes }: Wanted,
  cwd: string,
  env: NodeJS.ProcessEnv,
): Changes {
  if (ref !== true && /^(-|$)/.test(ref))
    throw usageError(`--diff takes a commit or a range, such as main or main...HEAD, and not "${ref}".`);
  const name = ['git diff', ...(staged ? ['--staged'] : []), ...(ref === true ? [] : [ref])].join(' ');
  return withRepository(cwd, env, (repository) => {
    const { git, root } = repository;
    const here = realpathSync.native(cwd);
    const fromHere = (file: string): string => slashed(here, join(root, file));
    const { revisions, endsHere, behind, messages, ...comparison } = compare(ref, staged, repository);
    const changes = comparison.changes.map((change): Placed => ({ ...change, path: fromHere(change.file) }));
    const remedy = staged ? 'Stage a change with git add.' : 'Name an earlier commit, as in --diff HEAD~1.';
    const empty = new OracleError('empty', `${name} is empty, so nothing was sent. ${remedy}`);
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

    const generated = kept.filter((change) => isGenerated(change.file) && !isNamed(change));
    const notebooks = kept.filter((change) => isNotebook(change.file) && !isNamed(change));
    const diff = decodeNamed(name, Buffer.from(patch, 'latin1'));
    const { text, trimmed } = trimPatch(
      diff.text,
      [...generated, ...notebooks].map(({ file }) => file),
    );

    const isAsked = (change: Placed): boolean =>
      hasContent(change) && (!diffOnly || selection.matched.has(change.path));
    const wanted = kept.filter((change) => isAsked(change) && !generated.includes(change));
    const stripped = strippedNotebooks(notebooks.filter(isAsked), repository);
    const isLarge = (change: Placed): boolean =>
      (stripped.get(change.file)?.length ?? change.size ?? 0) > maxFileBytes && !isNamed(change);
    const whole = wanted.filter((change) => !isLarge(change));
    const contents = [...storedContents(git, whole), ...stripped];
    const inDiff = new Set(pathsOf(changes));
    const added = selection.paths.filter((path) => !inDiff.has(path));
    const warnings = [
      ...behindWarnings(ref, behind),
      ...selection.warnings,
      ...withheldWarnings,
      ...warningOf(
        pathsOf(generated.filter(({ file }) => trimmed.has(file))),
        (list) => `Generated, so left out, with their long diffs: ${list}. To send one, name it with -f.`,
      ),
      ...warningOf(
        pathsOf(generated.filter((change) => isAsked(change) && !trimmed.has(change.file))),
        (list) => `Generated, so only their diffs are sent: ${list}. To send one whole, name it with -f.`,
      ),
      ...warningOf(
        pathsOf(notebooks.filter(({ file }) => trimmed.has(file) || stripped.has(file))),
        (list) => `Sent without their pictures: ${list}. To send one as it is, name it with -f.`,
      ),
      ...wanted
        .filter(isLarge)
        .map(({ path }) => `${path} is over ${formatBytes(maxFileBytes)}, so only its diff is sent.`),
      ...warningOf(
        pathsOf(whole.filter((change) => change.blob && isNamed(change))),
        (list) => `Sent as ${staged ? 'staged' : `on the right side of ${ref}`}, not as in your working tree: ${list}.`,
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
      texts: [{ ...diff, text }, ...(messages ? [{ name: `commit messages of ${ref}`, text: messages }] : [])],
      selection: { ...selection, paths: [...new Set([...pathsOf(whole), ...added])], skipped, warnings },
      stored: new Map(contents.map(([file, content]) => [fromHere(file), content])),
    };
  });
}
