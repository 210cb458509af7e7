// What git says about itself and about the repository that we are in.

import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { OracleError } from '../../platform/errors';
import { isWithin } from '../../platform/paths';
import { findProgram, outputOf, runProgram } from '../../platform/spawn';
import { isOlder } from '../../platform/version';
import { type Host, xdgConfig } from '../host';
import { setupText } from '../messages';

/** The first git whose hooks can be entries in its config. */
export const CONFIG_HOOKS_SINCE = '2.54';

export interface Repository {
  /** The .git folder that all its work trees share. */
  gitFolder: string;
  workTree?: string;
  /** Where git looks for hook files. */
  hooks: string;
  /** `private` is inside .git, `committed` in a work tree, and other repositories may use a `shared` one. */
  hooksAre: 'private' | 'committed' | 'shared';
  /** husky's folder of scripts, where it runs the hooks. */
  husky?: string;
}

export function git({ cwd, env }: Host, ...args: string[]): string | undefined {
  return outputOf('git', args, { cwd, env })?.replace(/\n$/, '');
}

export function isTracked(host: Host, file: string): boolean {
  return Boolean(git(host, '-C', dirname(file), 'ls-files', '--', basename(file)));
}

export function whyNoGit({ env, platform }: Host): string | undefined {
  if (findProgram('git', env)) return undefined;
  return platform === 'darwin' ? setupText.noDeveloperTools() : setupText.noGit();
}

export function gitVersion(host: Host): string | undefined {
  return git(host, '--version')?.match(/\d+\.\d+(\.\d+)?/)?.[0];
}

export function hasConfigHooks(host: Host): boolean {
  return !isOlder(gitVersion(host) ?? '', CONFIG_HOOKS_SINCE);
}

/** The user's own config files, the one that `git config --global` would write first. */
export function globalConfigs(host: Host): [string, ...string[]] {
  if (host.env.GIT_CONFIG_GLOBAL) return [resolve(host.env.GIT_CONFIG_GLOBAL)];
  const usual = join(host.home, '.gitconfig');
  const xdg = join(xdgConfig(host), 'git', 'config');
  return existsSync(xdg) && !existsSync(usual) ? [xdg, usual] : [usual, xdg];
}

function huskyFolder(hooks: string): string | undefined {
  // Before version 9, git ran the scripts in .husky itself.
  if (basename(hooks) === '.husky') return hooks;
  const isHusky = basename(hooks) === '_' && (basename(dirname(hooks)) === '.husky' || existsSync(join(hooks, 'h')));
  return isHusky ? dirname(hooks) : undefined;
}

export function findRepository(host: Host): Repository | undefined {
  const [hooksPath, commonPath] = git(host, 'rev-parse', '--git-path', 'hooks', '--git-common-dir')?.split('\n') ?? [];
  if (!hooksPath || !commonPath) return undefined;
  const hooks = resolve(host.cwd ?? '', hooksPath);
  const gitFolder = resolve(host.cwd ?? '', commonPath);
  const workTree = git(host, 'rev-parse', '--show-toplevel');
  const mainTree = basename(gitFolder) === '.git' ? dirname(gitFolder) : undefined;
  const [scope = '', configured = ''] =
    git(host, 'config', '--show-scope', '--type=path', 'core.hooksPath')?.split('\t') ?? [];
  const isForAll = isAbsolute(configured) && ['global', 'system'].includes(scope);
  const isCommitted = [workTree, mainTree].some((tree) => isWithin(hooks, tree));
  const hooksAre = isForAll ? 'shared' : isWithin(hooks, gitFolder) ? 'private' : isCommitted ? 'committed' : 'shared';
  return { gitFolder, workTree, hooks, hooksAre, husky: huskyFolder(hooks) };
}

export function requireRepository(host: Host): Repository {
  const repository = findRepository(host);
  if (repository) return repository;
  const folder = host.cwd ?? process.cwd();
  const noGit = whyNoGit(host);
  if (noGit) throw new OracleError('no-repository', noGit);
  const isForeign = runProgram('git', ['rev-parse'], { cwd: folder, env: host.env })?.stderr?.includes(
    'safe.directory',
  );
  throw new OracleError('no-repository', (isForeign ? setupText.foreignRepository : setupText.noRepository)(folder));
}
