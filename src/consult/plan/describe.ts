// What a preview shows of a plan: where its tokens are, by folder and as exclusions.
import { toSafeLine } from '../../platform/text';
import type { BundledFile } from '../bundle/bundle';
import type { Plan } from './plan';

export interface Total {
  /** A folder ends in `/`, and the files directly in one in `/*`. */
  path: string;
  fileCount: number;
  bytes: number;
  estimatedTokens: number;
}

export interface Saving {
  /** For `--file`. */
  pattern: string;
  fileCount: number;
  estimatedTokens: number;
}

interface Group extends Total {
  files: BundledFile[];
}

const MOST_SAVINGS = 3;
const LEAST_SAVED_TOKENS = 1000;
const LEAST_SAVED_SHARE = 0.05;
/** A folder with this much of the whole says little, so it is opened; a file with this much of a folder stands for it. */
const DOMINANT_SHARE = 0.6;

export function largestFirst<Item extends { estimatedTokens: number }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => b.estimatedTokens - a.estimatedTokens);
}

function totalOf(path: string, files: readonly BundledFile[]): Total {
  const sum = (name: 'bytes' | 'estimatedTokens'): number => files.reduce((total, file) => total + file[name], 0);
  return { path, fileCount: files.length, bytes: sum('bytes'), estimatedTokens: sum('estimatedTokens') };
}

function groupsBelow(folder: string, files: readonly BundledFile[], most: number): Group[] {
  const byPath = new Map<string, BundledFile[]>();
  for (const file of files) {
    const slash = file.path.indexOf('/', folder.length);
    const home = slash < 0 ? `${folder || './'}*` : file.path.slice(0, slash + 1);
    const path = file.isInput ? file.path : home;
    const members = byPath.get(path) ?? [];
    members.push(file);
    byPath.set(path, members);
  }
  return [...byPath].flatMap(([path, members]) => {
    const group = { ...totalOf(path, members), files: members };
    // A parent holds the working folder too, so excluding it would take more than its total says.
    const opens = path.endsWith('/') && (group.estimatedTokens > most || /^(\.\.\/)+$/.test(path));
    return opens ? groupsBelow(path, members, most) : group;
  });
}

function groupsOf(files: readonly BundledFile[]): Group[] {
  return largestFirst(groupsBelow('', files, totalOf('', files).estimatedTokens * DOMINANT_SHARE));
}

/** The largest first. Each file counts once. */
function folderTotals(files: readonly BundledFile[]): Total[] {
  return groupsOf(files).map(({ files: _, ...total }) => total);
}

function choicesIn(group: Group): Total[] {
  const singles = largestFirst(group.files.filter(({ isInput }) => !isInput))
    .slice(0, MOST_SAVINGS)
    .map((file) => ({ ...file, fileCount: 1 }));
  if (!group.path.endsWith('/')) return singles;
  const dominant = singles.filter(({ estimatedTokens }) => estimatedTokens > group.estimatedTokens * DOMINANT_SHARE);
  return dominant.length > 0 ? dominant : [group];
}

/** The exclusions that would save most. They do not overlap, and together they leave one of `needed`. */
function savingsIn(files: readonly BundledFile[], needed: string[] = files.map(({ path }) => path)): Saving[] {
  const least = Math.max(LEAST_SAVED_TOKENS, totalOf('', files).estimatedTokens * LEAST_SAVED_SHARE);
  const choices = largestFirst(groupsOf(files).flatMap(choicesIn))
    // A name that the terminal cannot show could not be pasted.
    .filter(({ path, estimatedTokens }) => estimatedTokens >= least && toSafeLine(path) === path);
  const best: Total[] = [];
  let left = needed;
  for (const choice of choices) {
    const rest = left.filter((path) =>
      choice.path.endsWith('/') ? !path.startsWith(choice.path) : path !== choice.path,
    );
    if (rest.length === 0) continue;
    left = rest;
    if (best.push(choice) === MOST_SAVINGS) break;
  }
  return best.map(({ path, fileCount, estimatedTokens }) => {
    const name = path.replace(/\/$/, '');
    // With no slash, it would exclude that name at any depth.
    return { pattern: /^[^~].*\//.test(name) ? `!${name}` : `!./${name}`, fileCount, estimatedTokens };
  });
}

export function savingsOf({ bundle }: Plan): Saving[] {
  return savingsIn(bundle.files.slice(bundle.textCount), bundle.changed);
}

/** A piped text or a diff is a total of its own. */
export function foldersOf({ bundle: { files, textCount } }: Plan): Total[] {
  const texts = files.slice(0, textCount).map((text) => ({ ...text, fileCount: 1 }));
  return [...texts, ...folderTotals(files.slice(textCount))];
}

/** What `--dry-run --json` prints. */
export function describePlan(plan: Plan): object {
  const { engine, recipients, earlierTurns, bundle, warnings, overLimit } = plan;
  const { files, attachments, skipped, bytes, estimatedTokens } = bundle;
  const { reasoningEffort = null, reasoningMode = null, maxOutput = null } = plan.settings;
  return {
    engine,
    models: recipients.map(({ model }) => model),
    recipients,
    settings: { reasoningEffort, reasoningMode, maxOutput },
    earlierTurns,
    files,
    attachments,
    folders: foldersOf(plan),
    savings: savingsOf(plan),
    skipped,
    bytes,
    estimatedTokens,
    warnings: warnings.concat(overLimit ?? []),
  };
}
