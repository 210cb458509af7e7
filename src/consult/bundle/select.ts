import { dirname, join, resolve } from 'node:path';
import { OracleError, usageError } from '../../platform/errors';
import { isWithin, pathBelow, realPath, slashed } from '../../platform/paths';
import { excluder, type Matcher, type Pattern, parsePattern, splitList, statsOf, unquoted } from './patterns';
import { firstSpelling } from './places';
import { unreadRulesWarnings } from './unread-rules';
import { type Found, walk } from './walk';

const PATHS_NAMED = 5;

/** Paths are relative to the working folder. */
export interface Selection {
  /** In the order of the patterns, sorted within each, and each once. */
  paths: string[];
  /** The paths that were named outright, not met in a folder or by a glob. */
  named: ReadonlySet<string>;
  /** The paths that any pattern matched, as opposed to those that are only changed. */
  matched: ReadonlySet<string>;
  skipped: string[];
  warnings: string[];
}

const isLink = (path: string): boolean => statsOf(path)?.isSymbolicLink() ?? false;

/** Inside the working folder, which may be a stranger's repository, no part of a path may be a link. */
function linkInside(path: string, cwd: string): string | undefined {
  const parent = dirname(path);
  if (path === cwd || parent === path) return undefined;
  return isLink(path) && isWithin(parent, cwd) ? path : linkInside(parent, cwd);
}

/** Links above what is named do not count, such as a Mac's /tmp. Nor does another name for the working folder. */
function linkOnTheWay({ base, glob }: Pattern, cwd: string): string | undefined {
  if (!glob && isLink(base) && pathBelow(realPath(cwd), realPath(base)) !== '') return base;
  // The root, where a desktop client starts its servers, is nobody's repository.
  return dirname(cwd) === cwd ? undefined : linkInside(base, cwd);
}

type Expansion = Found & { isNamed?: boolean };

function expand(text: string, cwd: string, env: NodeJS.ProcessEnv): Expansion {
  const pattern = parsePattern(text, cwd);
  const link = linkOnTheWay(pattern, cwd);
  if (link)
    throw new OracleError(
      'no-match',
      `${text} leads through the link ${link}, and links are not followed. Name its target.`,
    );
  const realCwd = realPath(cwd);
  const realBase = realPath(pattern.base);
  const stats = statsOf(realBase);
  const inner = pathBelow(realCwd, realBase);
  // A pattern that starts outside the working folder may lead back into it.
  const fromCwd = (path: string): string => {
    if (inner !== undefined) return inner && path ? `${inner}/${path}` : inner || path;
    return pathBelow(realCwd, join(realBase, path)) ?? slashed(cwd, join(pattern.base, path));
  };
  const nothing = { files: [], passedOver: [], unreadable: [] };
  if (stats?.isFile() && !pattern.glob) return { ...nothing, files: [fromCwd('')], isNamed: true };
  if (!stats?.isDirectory()) return nothing;
  const { files, passedOver, unreadable } = walk(pattern, cwd, env);
  return { files: files.map(fromCwd), passedOver: passedOver.map(fromCwd), unreadable: unreadable.map(fromCwd) };
}

function skipWarnings({ passedOver, unreadable }: Omit<Found, 'files'>): string[] {
  const warnings = unreadable.map((path) => `${path} is skipped: you may not read that folder.`);
  if (passedOver.length === 0) return warnings;
  const more = passedOver.length > PATHS_NAMED ? ` and ${passedOver.length - PATHS_NAMED} more` : '';
  const subject = `${passedOver.slice(0, PATHS_NAMED).join(', ')}${more} ${passedOver.length > 1 ? 'are' : 'is'}`;
  return [...warnings, `${subject} skipped: folders such as build and dist are sent only if you name them.`];
}

/** One file may be met under two spellings. git's stay as they are, since a change of case is a change. */
function spelledAlike(expansions: Expansion[], changed: string[], cwd: string): Expansion[] {
  if (expansions.length + changed.length < 2) return expansions;
  const spell = firstSpelling(cwd);
  changed.forEach(spell);
  return expansions.map((found) => ({ ...found, files: found.files.map(spell) }));
}

/** A pattern with commas is a list only if it matches nothing as it stands. `changed` paths come first. */
export function selectFiles(
  given: readonly string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
  changed: string[] = [],
): Selection {
  const patterns = given.map((text) => unquoted(text, cwd));
  if (patterns.some((text) => text === '' || text === '!'))
    throw usageError('A file pattern is empty. Name a file, folder or glob.');
  const exclusions: string[] = [];
  const expansions: Expansion[] = [];
  function include(text: string): void {
    if (text.startsWith('!') && !statsOf(resolve(cwd, text))) {
      exclusions.push(text.slice(1));
      return;
    }
    // A diff's file need not be on the disk.
    const inDiff = changed.length > 0 ? slashed(cwd, resolve(cwd, text)) : undefined;
    if (inDiff && changed.includes(inDiff) && !statsOf(resolve(cwd, text))) {
      expansions.push({ files: [inDiff], passedOver: [], unreadable: [], isNamed: true });
      return;
    }
    const found = expand(text, cwd, env);
    const items = found.files.length > 0 ? [] : splitList(text, cwd);
    if (found.files.length > 0) expansions.push(found);
    else if (items.length > 0 && items[0] !== text) items.forEach(include);
    else {
      const hasStrayQuote = process.platform === 'win32' && /^'|'$/.test(text);
      const remedy = hasStrayQuote
        ? 'cmd.exe does not know single quotes: use double ones.'
        : 'Check it; ignored files and dotfiles must be named outright.';
      // In UTF-16, git reads `*.log` as `*`.
      const unread = unreadRulesWarnings([`${slashed(cwd, parsePattern(text, cwd).base) || '.'}/`], cwd);
      throw new OracleError(
        'no-match',
        [`${text} matches no file.`, remedy, ...unread, ...skipWarnings(found)].join(' '),
      );
    }
  }
  patterns.forEach(include);

  const results: Expansion[] = [
    { files: changed, passedOver: [], unreadable: [] },
    ...spelledAlike(expansions, changed, cwd),
  ];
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
  const named = new Set(results.flatMap(({ files, isNamed }) => (isNamed ? files : [])));
  const unnamed = paths.filter((path) => !named.has(path));
  return {
    paths,
    named,
    matched: new Set(results.slice(1).flatMap(({ files }) => files)),
    skipped: [...unreadable, ...passedOver],
    warnings: [...unreadRulesWarnings(unnamed, cwd), ...idle, ...skipWarnings({ passedOver, unreadable })],
  };
}
