// What a preview shows of a plan: where its tokens are, by folder.
import type { BundledFile } from '../bundle/bundle';
import type { Plan } from './plan';

export interface Total {
  /** A folder ends in `/`, and the files directly in one in `/*`. */
  path: string;
  fileCount: number;
  bytes: number;
  estimatedTokens: number;
}

interface Group extends Total {
  files: BundledFile[];
}

/** A folder with this much of the whole says little, so it is opened. */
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

/** A piped text or a diff is a total of its own. */
export function foldersOf({ bundle: { files, textCount } }: Plan): Total[] {
  const texts = files.slice(0, textCount).map((text) => ({ ...text, fileCount: 1 }));
  return [...texts, ...folderTotals(files.slice(textCount))];
}

/** What `--dry-run --json` prints. */
export function describePlan(plan: Plan): object {
  const { engine, recipients, earlierTurns, bundle, warnings, overLimit } = plan;
  const { files, attachments, skipped, bytes, estimatedTokens } = bundle;
  const {
    reasoningEffort = null,
    reasoningMode = null,
    maxOutput = null,
    system = null,
    search = false,
  } = plan.settings;
  return {
    engine,
    models: recipients.map(({ model }) => model),
    recipients,
    settings: { reasoningEffort, reasoningMode, maxOutput, system, search: search || null },
    earlierTurns,
    files,
    attachments,
    folders: foldersOf(plan),
    savings: plan.savings(),
    skipped,
    bytes,
    estimatedTokens,
    warnings: warnings.concat(overLimit ?? []),
  };
}
