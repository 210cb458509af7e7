// What a file pattern means. A name that exists is literal, whatever it looks like.

import { lstatSync, type Stats } from 'node:fs';
import { join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { nameKey, pathBelow, realPath, withSlashes } from '../../platform/paths';
import { expandHome } from '../config';
import { isOutside, locator } from './places';

/** A pattern split into the part that exists and the glob below it. */
export interface Pattern {
  base: string;
  glob: string;
}

export type Matcher = (path: string) => boolean;

export function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

/** cmd.exe passes single quotes on. */
export function unquoted(text: string, cwd: string, platform: NodeJS.Platform = process.platform): string {
  return platform === 'win32' && /^'.*'$/.test(text) && !statsOf(resolve(cwd, text)) ? text.slice(1, -1) : text;
}

export function parsePattern(text: string, cwd: string): Pattern {
  const segments = withSlashes(expandHome(text)).split('/');
  for (let length = segments.length; length > 0; length--) {
    // The slash stays, since `C:` alone is the working folder on that drive, and not its root.
    const base = resolve(cwd, segments.slice(0, length).join('/') + (length < segments.length ? '/' : ''));
    if (statsOf(base)) return { base, glob: segments.slice(length).filter(Boolean).join('/') };
  }
  return { base: cwd, glob: segments.filter(Boolean).join('/') };
}

/** Matches a path as it is spelled, or with both sides passed through `fold`. */
export function globMatcher(globs: string[], dot: boolean, fold: (text: string) => string = nameKey): Matcher {
  const options = { dot, nonegate: true, windows: false };
  const folded = globs.map((glob) => fold(glob));
  const matchesExactly = picomatch(globs, options);
  const matchesFolded = picomatch(folded, options);
  const isPlain = folded.every((glob, at) => glob === globs[at]);
  return (path) => {
    if (matchesExactly(path)) return true;
    const key = fold(path);
    return !(isPlain && key === path) && matchesFolded(key);
  };
}

/** The items of `a.ts,*.{js,md}`. A path that exists is one item. */
export function splitList(text: string, cwd: string): string[] {
  if (!text.includes(',') || !parsePattern(text, cwd).glob) return [text];
  const items = [''];
  let depth = 0;
  for (const character of text) {
    if ('{[('.includes(character)) depth++;
    else if ('}])'.includes(character)) depth--;
    if (character === ',' && depth <= 0) items.push('');
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim()).filter((item) => item !== '' && item !== '!');
}

/** The parts of a glob that could be syntax or a name, such as `[id]`. */
export function doubtfulNames(glob: string): string[] {
  return [...glob.split('/'), ...glob.split(/[/{,}]/)].filter((part) => /[[({]/.test(part) && !part.includes('*'));
}

/** Escapes the `names` in a glob, and parentheses that offer no choice. */
export function withLiterals(glob: string, names: ReadonlySet<string>): string {
  const literal = (part: string): string => (names.has(part) ? part.replace(/[[\](){}!+@?|]/g, '\\$&') : part);
  return glob
    .replace(/[^/]+/g, (segment) => (names.has(segment) ? literal(segment) : segment.replace(/[^{,}]+/g, literal)))
    .replace(/(?<![\\@?!+*])\(([^()|\\/]*)\)/g, '\\($1\\)');
}

/** Nobody can see how an accent is composed, so an exclusion overlooks that on every system. */
const looseKey = (text: string): string => nameKey(text).normalize();

/** An exclusion takes folders with all in them. Without a slash, or after `**`, it works at any depth of any folder. */
export function excluder(text: string, cwd: string, paths: readonly string[]): Matcher {
  const { base, glob } = parsePattern(text, cwd);
  const bare = withSlashes(text).replace(/\/$/, '');
  const exists = (name: string): boolean =>
    statsOf(resolve(cwd, name)) !== undefined ||
    paths.some((path) => looseKey(`/${path}/`).includes(looseKey(`/${name}/`)));
  const names = new Set(doubtfulNames(bare).filter(exists));
  const matcher = (each: string): Matcher =>
    globMatcher([withLiterals(each, names), `${withLiterals(each, names)}/**`], true, looseKey);
  const isAnywhere = !bare.includes('/') || bare.startsWith('**/');
  const matchesAnywhere = isAnywhere ? matcher(bare.includes('/') ? bare : `**/${bare}`) : undefined;
  const matchesBelow = glob ? matcher(glob) : (): boolean => true;
  const inner = pathBelow(cwd, base);
  // A link in the working folder is never followed, so to exclude it is not to exclude its target.
  const realBase = inner === undefined ? realPath(base) : join(realPath(cwd), inner);
  const start = looseKey(inner ?? '');
  const locate = locator(cwd);
  const isUnder = (folder: string, file: string): boolean => {
    const below = pathBelow(folder.normalize(), file.normalize());
    return below !== undefined && matchesBelow(below);
  };
  return (path) => {
    if (matchesAnywhere?.(path.replace(/^(\.\.\/|\/)+/, ''))) return true;
    if (isOutside(path)) return isUnder(base, resolve(cwd, path)) || isUnder(realBase, locate(path));
    if (inner === '') return matchesBelow(path);
    // Most paths start otherwise, and are spared the whole comparison.
    return looseKey(path).startsWith(start) && isUnder(realBase, locate(path));
  };
}
