// What can be left out of a bundle that is too long, the least missed first.
import { posix } from 'node:path';
import { OracleError } from '../../platform/errors';
import type { Bundle } from '../bundle/bundle';
import { isGenerated } from '../bundle/generated';
import { excluder } from '../bundle/patterns';

export interface Saving {
  /** For `--file`. */
  pattern: string;
  kind: string;
  fileCount: number;
  estimatedTokens: number;
}

const TEST_FOLDERS = ['test', 'tests', '__tests__', 'spec', 'e2e', 'testdata', 'fixtures', '__snapshots__'];
const TEST_FILES = ['*.test.*', '*.spec.*', '*_test.*', 'test_*.py'];
const DOCS = ['docs', 'doc', '*.md', '*.mdx', '*.rst', '*.adoc'];

/** A lockfile goes by its name, and minified files and maps by their ending. */
const generatedGlob = (path: string): string => posix.basename(path).replace(/^.+?(?=[.-]min\.\w+$|\.\w+\.map$)/, '*');

/** The exclusions of generated files, tests and docs. A file counts for the first that takes it, and one always stays. */
export function savingsIn({ files, changed }: Bundle, cwd: string): Saving[] {
  const tokens = new Map(files.filter(({ isInput }) => !isInput).map((file) => [file.path, file.estimatedTokens]));
  const left = new Set([...tokens.keys(), ...(changed ?? [])]);
  const paths = [...left];
  const globsByKind = {
    'generated files': new Set(paths.filter(isGenerated).map(generatedGlob)),
    tests: [...TEST_FOLDERS, ...TEST_FILES],
    docs: DOCS,
  };
  const savings: Saving[] = [];
  for (const [kind, globs] of Object.entries(globsByKind)) {
    for (const glob of globs) {
      // Matching a glob is slow, and few paths even hold its first word.
      const word = new RegExp(/\w+/.exec(glob)?.[0] ?? '', 'i');
      const taken = new Set([...left].filter((path) => word.test(path)).filter(excluder(glob, cwd, paths)));
      const leavesOne = (changed ?? paths).some((path) => left.has(path) && !taken.has(path));
      if (taken.size === 0 || !leavesOne) continue;
      for (const path of taken) left.delete(path);
      const estimatedTokens = [...taken].reduce((sum, path) => sum + (tokens.get(path) ?? 0), 0);
      savings.push({ pattern: `!${glob}`, kind, fileCount: taken.size, estimatedTokens });
    }
  }
  return savings;
}

/** Leaves out one kind after another. `fits` makes the bundle anew, as an exclusion shortens a diff too. */
export function fittingSavings(savings: Saving[], fits: (patterns: string[]) => boolean): Saving[] | undefined {
  const steps = savings.flatMap(({ kind }, at) => (savings[at + 1]?.kind === kind ? [] : [savings.slice(0, at + 1)]));
  try {
    return steps.find((step) => fits(step.map(({ pattern }) => pattern)));
  } catch (error) {
    // The user must hear of the limit, and not of a request that they never made.
    if (error instanceof OracleError) return undefined;
    throw error;
  }
}

/** The remedy for a bundle that is too long. `spell` says how to ask again with these exclusions. */
export function describeFit(fit: Saving[] | undefined, spell: (patterns: string[]) => string = asList): string {
  if (!fit) {
    return 'Leaving out generated files, tests and docs is not enough. Send fewer files (--files-report shows the largest), or only their outline:\n  repomix --compress --stdout | oracle -p "…" -f -';
  }
  const kinds = new Intl.ListFormat('en-GB').format(new Set(fit.map(({ kind }) => kind)));
  return `It fits without ${kinds}. ${spell(fit.map(({ pattern }) => pattern))}`;
}

function asList(patterns: string[]): string {
  return `Add to the files: ${patterns.join(' ')}`;
}
