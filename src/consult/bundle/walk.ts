import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { OracleError } from '../../platform/errors';
import { nameKey } from '../../platform/paths';
import { entering, type Rules, rootOfRules, rulesIn } from './ignored';
import { doubtfulNames, globMatcher, type Pattern, withLiterals } from './patterns';
import { isDenied } from './read';

const SKIPPED_FOLDERS = new Set(['node_modules', 'dist', 'coverage', '.git', '.turbo', '.next', 'build', 'tmp']);
const MAX_FILES = 200_000;

export interface Found {
  files: string[];
  /** Files that git tracks inside one of the folders that are skipped by name. */
  passedOver: string[];
  unreadable: string[];
}

/** Rules for the paths below a folder, whose own path has `start` characters. */
type Scope = Rules & { start: number };

/** What matches below `base`. `literals` are the parts of the glob that are known to be names. */
export function walk(
  { base, glob }: Pattern,
  cwd: string,
  env: NodeJS.ProcessEnv,
  literals: ReadonlySet<string> = new Set(),
): Found {
  const matches = glob ? globMatcher([withLiterals(glob, literals)], false) : (): boolean => true;
  // Whole segments, and the choices of one like `{dist,src}`; an ending as in `*.{py,env}` names no folder.
  const words = glob
    .split('/')
    .slice(0, -1)
    .flatMap((segment) => /^\{(.*)\}$/.exec(segment)?.[1]?.split(',') ?? segment);
  const wordKeys = words.map((word) => nameKey(word));
  const opensDots = /(^|[/{,])\./.test(glob);
  const maxDepth = !glob || glob.includes('**') ? Infinity : glob.split('/').length;
  const doubtful = doubtfulNames(glob);
  const names = new Set(literals);
  const found: Found = { files: [], passedOver: [], unreadable: [] };
  // git need not search the folders that are left out anyway.
  const unsearched = ['node_modules/', ...(opensDots ? [] : ['.*/']), ...(maxDepth === 1 ? ['*/'] : [])];
  const extra = [...unsearched, ...words.map(entering)];
  const scopeAt = (folder: string, start: number): Scope => ({ ...rulesIn(folder, cwd, extra, env), start });
  let outermost = rootOfRules(base, cwd) ? scopeAt(base, 0) : undefined;

  function visit(folder: string, prefix: string, depth: number, inherited: Scope | undefined, list: string[]): void {
    const entries = readdirSync(folder, { withFileTypes: true });
    const holds = (name: string): boolean => entries.some((entry) => entry.name === name);
    // A repository inside another starts afresh. Outside any, git is not started until there are rules to read.
    let scope = prefix && holds('.git') ? scopeAt(folder, prefix.length) : inherited;
    if (!scope && holds('.gitignore')) scope = outermost ??= scopeAt(base, 0);
    const isWanted = (path: string, onlyTracked: boolean): boolean =>
      onlyTracked ? !!scope?.isTracked(path.slice(scope.start)) : !scope?.isIgnored(path.slice(scope.start));
    const isPassedOver = list === found.passedOver;
    for (const entry of entries) {
      const { name } = entry;
      if (name.startsWith('.') && !opensDots) continue;
      if (doubtful.includes(name)) names.add(name);
      const path = prefix + name;
      if (entry.isFile()) {
        if (matches(path) && isWanted(path, isPassedOver)) list.push(path);
      } else if (entry.isDirectory() && depth < maxDepth) {
        const isNamed = words.includes(name);
        const key = nameKey(name);
        const isSkipped = isPassedOver || (SKIPPED_FOLDERS.has(key) && !wordKeys.includes(key));
        if ((isSkipped || !isNamed) && !isWanted(`${path}/`, isSkipped)) continue;
        try {
          visit(join(folder, name), `${path}/`, depth + 1, scope, isSkipped ? found.passedOver : list);
        } catch (error) {
          if (!isDenied(error)) throw error;
          found.unreadable.push(path);
        }
      }
    }
    if (found.files.length > MAX_FILES)
      throw new OracleError('too-large', `Over ${MAX_FILES} files match under ${base}. Narrow the pattern.`);
  }
  visit(base, '', 1, outermost, found.files);
  if (names.size > literals.size) return walk({ base, glob }, cwd, env, names);
  return { files: found.files.sort(), passedOver: found.passedOver.sort(), unreadable: found.unreadable.sort() };
}
