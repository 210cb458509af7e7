import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { OracleError, usageError } from '../../platform/errors';
import { expandHome } from '../config';
import { descend, isIgnored, type Rules, rulesAt } from './gitignore';

const SKIPPED_FOLDERS = new Set(['node_modules', 'dist', 'coverage', '.git', '.turbo', '.next', 'build', 'tmp']);
const MAX_FILES = 200_000;

/** A pattern split into the part that exists, which is literal whatever it looks like, and the glob below it. */
interface Pattern {
  base: string;
  glob: string;
}

function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

function parsePattern(text: string, cwd: string): Pattern {
  const segments = expandHome(text).replaceAll(sep, '/').split('/');
  for (let length = segments.length; length > 0; length--) {
    const base = resolve(cwd, segments.slice(0, length).join('/') || '/');
    if (statsOf(base)) return { base, glob: segments.slice(length).filter(Boolean).join('/') };
  }
  return { base: cwd, glob: segments.filter(Boolean).join('/') };
}

function slashed(from: string, path: string): string {
  return relative(from, path).replaceAll(sep, '/');
}

/** Inside the working folder, which may be a stranger's repository, no part of a path may be a link. */
function linkOnTheWay(base: string, cwd: string): string | undefined {
  if (base === cwd) return undefined;
  if (statsOf(base)?.isSymbolicLink()) return base;
  return base.startsWith(cwd + sep) ? linkOnTheWay(dirname(base), cwd) : undefined;
}

/** The paths below `base` that match. */
function walk({ base, glob }: Pattern, cwd: string, env: NodeJS.ProcessEnv): string[] {
  const matches = glob ? picomatch(glob, { nonegate: true }) : (): boolean => true;
  // Whole segments, and the choices of one like `{dist,src}`; an ending as in `*.{py,env}` names no folder.
  const words = glob
    .split('/')
    .slice(0, -1)
    .flatMap((segment) => /^\{(.*)\}$/.exec(segment)?.[1]?.split(',') ?? segment);
  const opensDots = /(^|[/{,])\./.test(glob);
  const maxDepth = !glob || glob.includes('**') ? Infinity : glob.split('/').length;
  const found: string[] = [];

  function visit(folder: string, prefix: string, depth: number, rules: Rules): void {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const { name } = entry;
      if (name.startsWith('.') && !opensDots) continue;
      const isTracked = rules.tracked.size > 0 && rules.tracked.has(join(folder, name));
      if (entry.isFile()) {
        if (matches(prefix + name) && (isTracked || !isIgnored(rules, name))) found.push(prefix + name);
      } else if (entry.isDirectory() && depth < maxDepth) {
        const isNamed = words.includes(name);
        const onlyTracked = !isNamed && isIgnored(rules, `${name}/`);
        if ((SKIPPED_FOLDERS.has(name) && !isNamed) || (onlyTracked && !isTracked)) continue;
        visit(join(folder, name), `${prefix}${name}/`, depth + 1, {
          ...descend(rules, folder, name, env),
          onlyTracked,
        });
      }
    }
    if (found.length > MAX_FILES)
      throw new OracleError('too-large', `Over ${MAX_FILES} files match under ${base}. Narrow the pattern.`);
  }
  visit(base, '', 1, rulesAt(base, cwd, env));
  return found.sort();
}

function expand(text: string, cwd: string, env: NodeJS.ProcessEnv): string[] {
  const pattern = parsePattern(text, cwd);
  const link = linkOnTheWay(pattern.base, cwd);
  if (link)
    throw new OracleError(
      'no-match',
      `${text} leads through the link ${link}, and links are not followed. Name its target.`,
    );
  const [stats, base] = [statsOf(pattern.base), slashed(cwd, pattern.base)];
  if (stats?.isFile() && !pattern.glob) return [base];
  const below = stats?.isDirectory() ? walk(pattern, cwd, env) : [];
  if (below.length === 0) {
    throw new OracleError(
      'no-match',
      `${text} matches no file. Check it; ignored files and dotfiles must be named outright.`,
    );
  }
  // A pattern that starts above the working folder may lead back into it.
  return below.map((path) =>
    base.startsWith('..') ? slashed(cwd, join(pattern.base, path)) : base ? `${base}/${path}` : path,
  );
}

/** An exclusion takes folders with all in them, and without a slash it works at any depth. */
function excluder(text: string, cwd: string): (path: string) => boolean {
  const { base, glob } = parsePattern(text, cwd);
  const anywhere = text.replace(/\/$/, '').includes('/') ? [] : [`**/${text.replace(/\/$/, '')}`];
  const matcher = (globs: string[]): ((path: string) => boolean) =>
    picomatch(
      globs.flatMap((each) => [each, `${each}/**`]),
      { dot: true, nonegate: true },
    );
  const [matchesBelow, matchesAnywhere] = [glob ? matcher([glob]) : (): boolean => true, matcher(anywhere)];
  return (path) => {
    const below = slashed(base, resolve(cwd, path));
    return (!/^\.\.(\/|$)/.test(below) && matchesBelow(below)) || matchesAnywhere(path.replace(/^(\.\.\/)+/, ''));
  };
}

/** Paths relative to `cwd`: in the order of the patterns, sorted within each, and each once. */
export function selectFiles(patterns: readonly string[], cwd: string, env: NodeJS.ProcessEnv): string[] {
  if (patterns.some((text) => text === '' || text === '!'))
    throw usageError('A file pattern is empty. Name a file, folder or glob.');
  const isExclusion = (text: string): boolean => text.startsWith('!') && !statsOf(resolve(cwd, text));
  const exclusions = patterns.filter(isExclusion).map((text) => excluder(text.slice(1), cwd));
  const matched = new Set(patterns.filter((text) => !isExclusion(text)).flatMap((text) => expand(text, cwd, env)));
  const paths = [...matched].filter((path) => !exclusions.some((excludes) => excludes(path)));
  if (patterns.length > 0 && paths.length === 0) {
    throw new OracleError('no-match', `No file is left after ${patterns.join(' ')}. Exclude less.`);
  }
  return paths;
}
