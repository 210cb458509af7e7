// What git ignores. git itself is asked, and the `ignore` package stands in where there is no git.

import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Ignore } from 'ignore';
import { homeFolder } from '../../platform/home';
import { ignoresCase, nameKey, pathBelow, slashed } from '../../platform/paths';
import { isFile } from '../../platform/programs';
import { namesFrom, runGit, withScratch } from './git';
import type { Matcher } from './patterns';

/** Paths start at the folder that was asked about, and a folder's ends in a slash. */
export interface Rules {
  /** Never true of a tracked file, or of a folder that holds one. */
  isIgnored: Matcher;
  isTracked: Matcher;
}

/** A rule for git that enters folders of this name or path, even if they are ignored. */
export const entering = (folder: string): string => `!${folder.replace(/[\\*?[]/g, '\\$&')}/`;

const parentOf = (path: string): string => path.replace(/[^/]+\/?$/, '');
const isRepository = (folder: string): boolean => existsSync(join(folder, '.git'));
const upFrom = (folder: string): string[] => [folder, ...(dirname(folder) === folder ? [] : upFrom(dirname(folder)))];

// A git before 2.27 overlooks what is ignored in an untracked folder. It refuses --deduplicate, so it is not believed.
const LIST_IGNORED = ['--others', '--ignored', '--directory', '--deduplicate'];

/** The `nameKey` of each path. Nothing if git is missing, or refuses. */
function listFiles(
  root: string,
  inner: string,
  flags: string[],
  env: NodeJS.ProcessEnv,
  gitDir?: string,
): string[] | undefined {
  // A hook's variables speak of one repository, and this may be another.
  const own = { ...env, GIT_DIR: gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: undefined, GIT_COMMON_DIR: undefined };
  const args = ['--literal-pathspecs', 'ls-files', '-z', ...flags, '--', inner || '.'];
  const result = runGit(args, { cwd: root, env: { ...own, GIT_CEILING_DIRECTORIES: dirname(root) } });
  if (result?.status !== 0) return undefined;
  // git may spell a name otherwise than the disk does.
  const start = nameKey(inner).length;
  return namesFrom(nameKey(result.stdout.toString())).map((path) => path.slice(start));
}

/** For a folder that is no repository, or one that git will not open, such as another user's. */
function listWithScratch(root: string, inner: string, flags: string[], env: NodeJS.ProcessEnv): string[] | undefined {
  const exclude = join(root, '.git/info/exclude');
  const sources = [isRepository(root) ? '--exclude-standard' : '--exclude-per-directory=.gitignore'];
  if (isFile(exclude)) sources.push(`--exclude-from=${exclude}`);
  return withScratch((gitDir) => {
    mkdirSync(join(gitDir, 'refs'));
    writeFileSync(join(gitDir, 'HEAD'), 'ref: refs/heads/main\n');
    // As `git init` would set them here.
    writeFileSync(join(gitDir, 'config'), `[core]\nignoreCase = ${ignoresCase()}\nprecomposeUnicode = true\n`);
    return listFiles(root, inner, [...flags, ...sources], env, gitDir);
  });
}

/** Paths start at `root`. */
function ignoredWithoutGit(root: string, env: NodeJS.ProcessEnv): Matcher {
  const ignore: typeof import('ignore') = require('ignore');
  const empty = (): Ignore => ignore({ ignoreCase: ignoresCase(), allowRelativePaths: true });
  const read = (file: string): Ignore[] => (isFile(file) ? [empty().add(readFileSync(file, 'utf8'))] : []);
  const personal = join(env.XDG_CONFIG_HOME || join(homeFolder('posix', env), '.config'), 'git/ignore');
  const general = isRepository(root) ? [join(root, '.git/info/exclude'), personal].flatMap(read) : [];
  type Layer = { start: number; rules: Ignore };
  const known = new Map<string, Layer[]>();
  /** The nearest file of rules comes first. The folders on the way were entered, so no rule against them counts. */
  function layersIn(folder: string): Layer[] {
    const entered = ({ start, rules }: Layer): Layer => {
      const way = folder.slice(start).replace(/[^/]+/g, '*');
      return { start, rules: empty().add(rules).add(`!/${way}`) };
    };
    const layers = known.get(folder) ?? [
      ...read(join(root, folder, '.gitignore')).map((rules) => ({ start: folder.length, rules })),
      ...(folder ? layersIn(parentOf(folder)).map(entered) : general.map((rules) => ({ start: 0, rules }))),
    ];
    known.set(folder, layers);
    return layers;
  }
  return (path) => {
    const verdicts = layersIn(parentOf(path)).map(({ start, rules }) => rules.test(path.slice(start)));
    return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
  };
}

/** Where the rules for `folder` start: at its repository, or else at the highest .gitignore in the working folder. */
export function rootOfRules(folder: string, cwd: string): string | undefined {
  const above = upFrom(realpathSync.native(folder));
  const top = realpathSync.native(cwd);
  const inside = above.filter((each) => pathBelow(top, each) !== undefined);
  return above.find(isRepository) ?? inside.findLast((each) => existsSync(join(each, '.gitignore')));
}

/** `folder` is entered even if it is ignored. `extra` rules overrule the files of rules. */
export function rulesIn(folder: string, cwd: string, extra: string[], env: NodeJS.ProcessEnv): Rules {
  const real = realpathSync.native(folder);
  const root = rootOfRules(folder, cwd) ?? real;
  const inner = root === real ? '' : `${slashed(root, real)}/`;
  const way = [...inner.matchAll(/\//g)].map(({ index }) => entering(`/${inner.slice(0, index)}`));
  const flags = [...LIST_IGNORED, ...[...extra, ...way].map((rule) => `--exclude=${rule}`)];
  const own = isRepository(root) ? listFiles(root, inner, [...flags, '--exclude-standard'], env) : undefined;
  const listed = own ?? listWithScratch(root, inner, flags, env);
  const ignored = new Set(listed);
  const standIn = listed ? undefined : ignoredWithoutGit(root, env);
  let tracked: Set<string> | undefined;
  return {
    isIgnored: (path) => (standIn ? standIn(inner + path) : ignored.has(nameKey(path))),
    isTracked(path) {
      tracked ??= withFolders((own && listFiles(root, inner, ['--cached'], env)) ?? []);
      return tracked.has(nameKey(path).replace(/\/$/, ''));
    },
  };
}

function withFolders(files: string[]): Set<string> {
  const paths = new Set<string>();
  for (let path of files) for (; path && !paths.has(path); path = parentOf(path).slice(0, -1)) paths.add(path);
  return paths;
}
