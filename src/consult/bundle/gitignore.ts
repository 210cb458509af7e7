import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { findOnPath, isFile } from '../../platform/programs';
import { tryDecode } from '../../platform/text';

/** One file of patterns. `prefix` is the way from its folder down to the folder that is being read. */
interface Layer {
  patterns: Ignore;
  prefix: string;
}

/** What git ignores in one folder. */
export interface Rules {
  /** The most specific first: it has the last word. */
  layers: Layer[];
  ignoreCase: boolean;
  /** Tracked files are never ignored. These are the ones that match a pattern, and the folders that lead to them. */
  tracked: Set<string>;
  /** Set inside an ignored folder that was entered only for its tracked files. */
  onlyTracked?: boolean;
}

// A repository's own config can name a program as its fsmonitor.
function git(root: string, env: NodeJS.ProcessEnv, ...args: string[]): string {
  const program = findOnPath('git', env);
  const options = { cwd: root, env, encoding: 'utf8', maxBuffer: 1 << 28 } as const;
  return (program && spawnSync(program, ['-c', 'core.fsmonitor=false', ...args], options).stdout) || '';
}

/** git matches bytes, so `?` is one byte. Each high byte becomes a private character, which no regex takes for a blank. */
function bytewise(text: string): string {
  return text.replace(/[^\0-~]+/g, (run) =>
    String.fromCharCode(...Array.from(Buffer.from(run), (byte) => 0xe000 + byte)),
  );
}

function layersFrom(file: string, ignoreCase: boolean): Layer[] {
  if (!isFile(file)) return [];
  const bytes = readFileSync(file);
  const patterns = ignore({ ignorecase: ignoreCase, allowRelativePaths: true }).add(
    bytewise(tryDecode(bytes)?.text ?? bytes.toString()),
  );
  return [{ patterns, prefix: '' }];
}

function repositoryRules(root: string, env: NodeJS.ProcessEnv): Rules {
  const ask = (...args: string[]): string => git(root, env, ...args).replace(/\n$/, '');
  const ignoreCase = ask('config', '--type=bool', 'core.ignoreCase') === 'true';
  const files = [
    ask('rev-parse', '--git-path', 'info/exclude') || '.git/info/exclude',
    ask('config', '--type=path', 'core.excludesFile') ||
      join(env.XDG_CONFIG_HOME || join(env.HOME || homedir(), '.config'), 'git', 'ignore'),
  ];
  const tracked = new Set<string>();
  for (const name of ask('ls-files', '-z', '--cached', '--ignored', '--exclude-standard').split('\0')) {
    for (let path = join(root, name); path !== root && !tracked.has(path); path = dirname(path)) tracked.add(path);
  }
  return { layers: files.flatMap((file) => layersFrom(resolve(root, file), ignoreCase)), ignoreCase, tracked };
}

/** Adds what `folder` itself says. A repository inside another starts afresh. */
function withOwnRules(inherited: Rules, folder: string, env: NodeJS.ProcessEnv): Rules {
  const rules = existsSync(join(folder, '.git')) ? repositoryRules(folder, env) : inherited;
  const file = join(folder, '.gitignore');
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return rules;
  return { ...rules, layers: [...layersFrom(file, rules.ignoreCase), ...rules.layers] };
}

/** `name` is an entry of the folder that `rules` are for, with a slash after it if it is a folder. */
export function isIgnored(rules: Rules, name: string): boolean {
  if (rules.onlyTracked) return true;
  for (const { patterns, prefix } of rules.layers) {
    const { ignored, unignored } = patterns.test(prefix + bytewise(name));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The rules inside the subfolder `name`, which is entered whether or not it is ignored. */
export function descend(rules: Rules, parent: string, name: string, env: NodeJS.ProcessEnv): Rules {
  const layers = rules.layers.map(({ patterns, prefix }) => {
    const path = `${prefix}${bytewise(name)}/`;
    if (!patterns.ignores(path)) return { patterns, prefix: path };
    // The library would ignore all that is below, although a deeper file or the user has overruled this layer.
    const exception = `!/${path.replace(/[\\*?[\] ]/g, '\\$&')}`;
    return {
      patterns: ignore({ ignorecase: rules.ignoreCase, allowRelativePaths: true }).add(patterns).add(exception),
      prefix: path,
    };
  });
  return withOwnRules({ ...rules, layers, onlyTracked: false }, join(parent, name), env);
}

/** The rules in `folder`, gathered from its repository's root; outside one, from the working folder or itself. */
export function rulesAt(folder: string, cwd: string, env: NodeJS.ProcessEnv): Rules {
  let top = folder;
  while (!existsSync(join(top, '.git')) && dirname(top) !== top) top = dirname(top);
  if (!existsSync(join(top, '.git'))) top = (folder + sep).startsWith(cwd + sep) ? cwd : folder;
  let rules = withOwnRules({ layers: [], ignoreCase: false, tracked: new Set() }, top, env);
  for (const name of relative(top, folder).split(sep).filter(Boolean)) {
    rules = descend(rules, top, name, env);
    top = join(top, name);
  }
  return rules;
}
