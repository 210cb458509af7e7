import { dirname, join, resolve, sep } from 'node:path';
import { OracleError, usageError } from '../../platform/errors';
import { excluder, type Matcher, parsePattern, slashed, splitList, statsOf } from './patterns';
import { type Found, walk } from './walk';

const PATHS_NAMED = 5;

/** Paths are relative to the working folder. */
export interface Selection {
  /** In the order of the patterns, sorted within each, and each once. */
  paths: string[];
  /** The paths that were named outright, not met in a folder or by a glob. */
  named: ReadonlySet<string>;
  skipped: string[];
  warnings: string[];
}

/** Inside the working folder, which may be a stranger's repository, no part of a path may be a link. */
function linkOnTheWay(base: string, cwd: string): string | undefined {
  if (base === cwd) return undefined;
  if (statsOf(base)?.isSymbolicLink()) return base;
  return base.startsWith(cwd + sep) ? linkOnTheWay(dirname(base), cwd) : undefined;
}

function expand(text: string, cwd: string, env: NodeJS.ProcessEnv): Found & { isNamed?: boolean } {
  const pattern = parsePattern(text, cwd);
  const link = linkOnTheWay(pattern.base, cwd);
  if (link)
    throw new OracleError(
      'no-match',
      `${text} leads through the link ${link}, and links are not followed. Name its target.`,
    );
  const stats = statsOf(pattern.base);
  const base = slashed(cwd, pattern.base);
  const nothing = { files: [], passedOver: [], unreadable: [] };
  if (stats?.isFile() && !pattern.glob) return { ...nothing, files: [base], isNamed: true };
  if (!stats?.isDirectory()) return nothing;
  const { files, passedOver, unreadable } = walk(pattern, cwd, env);
  // A pattern that starts above the working folder may lead back into it.
  const fromCwd = (path: string): string =>
    base.startsWith('..') ? slashed(cwd, join(pattern.base, path)) : base ? `${base}/${path}` : path;
  return { files: files.map(fromCwd), passedOver: passedOver.map(fromCwd), unreadable: unreadable.map(fromCwd) };
}

function skipWarnings({ passedOver, unreadable }: Omit<Found, 'files'>): string[] {
  const warnings = unreadable.map((path) => `${path} is skipped: you may not read that folder.`);
  if (passedOver.length === 0) return warnings;
  const more = passedOver.length > PATHS_NAMED ? ` and ${passedOver.length - PATHS_NAMED} more` : '';
  const subject = `${passedOver.slice(0, PATHS_NAMED).join(', ')}${more} ${passedOver.length > 1 ? 'are' : 'is'}`;
  return [...warnings, `${subject} skipped: folders such as build and dist are sent only if you name them.`];
}

/** A pattern with commas is a list only if it matches nothing as it stands. `changed` paths come first. */
export function selectFiles(
  patterns: readonly string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
  changed: string[] = [],
): Selection {
  if (patterns.some((text) => text === '' || text === '!'))
    throw usageError('A file pattern is empty. Name a file, folder or glob.');
  const exclusions: string[] = [];
  const results: ReturnType<typeof expand>[] = [{ files: changed, passedOver: [], unreadable: [] }];
  function include(text: string): void {
    if (text.startsWith('!') && !statsOf(resolve(cwd, text))) {
      exclusions.push(text.slice(1));
      return;
    }
    const found = expand(text, cwd, env);
    const items = found.files.length > 0 ? [] : splitList(text, cwd);
    if (found.files.length > 0) results.push(found);
    else if (items.length > 0 && items[0] !== text) items.forEach(include);
    else {
      const remedy = 'Check it; ignored files and dotfiles must be named outright.';
      throw new OracleError('no-match', [`${text} matches no file.`, remedy, ...skipWarnings(found)].join(' '));
    }
  }
  patterns.forEach(include);

  const all = (kind: keyof Found): string[] => [...new Set(results.flatMap((found) => found[kind]))];
  const met = exclusions.length > 0 ? [...all('files'), ...all('passedOver'), ...all('unreadable')] : [];
  const idle: string[] = [];
  function matchersFor(text: string): Matcher[] {
    const excludes = excluder(text, cwd, met);
    if (met.some((path) => excludes(path))) return [excludes];
    const items = splitList(text, cwd);
    if (items.length > 0 && items[0] !== text) return items.flatMap((item) => matchersFor(item.replace(/^!/, '')));
    idle.push(`!${text} excludes nothing: none of the chosen files matches it.`);
    return [];
  }
  const matchers = exclusions.flatMap(matchersFor);
  const kept = (kind: keyof Found): string[] => all(kind).filter((path) => !matchers.some((each) => each(path)));

  const paths = kept('files');
  if (patterns.length > 0 && paths.length === 0) {
    throw new OracleError('no-match', `No file is left after ${patterns.join(' ')}. Exclude less.`);
  }
  const sent = new Set(all('passedOver').length > 0 ? paths : []);
  const passedOver = kept('passedOver').filter((path) => !sent.has(path));
  const unreadable = kept('unreadable');
  return {
    paths,
    named: new Set(results.flatMap(({ files, isNamed }) => (isNamed ? files : []))),
    skipped: [...unreadable, ...passedOver],
    warnings: [...idle, ...skipWarnings({ passedOver, unreadable })],
  };
}
