// The ways in which a repository brings its own copy of our script, so that a teammate installs nothing.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isWithin, slashed } from '../../platform/paths';
import { peek } from '../user-files';
import type { Repository } from './repository';
import { HOOK, lefthookConfigs, ownerOf, preCommitConfigs } from './tools';

function nearestPackage(folder: string, top: string): string {
  if (!isWithin(dirname(folder), top) || folder === dirname(folder)) return top;
  return existsSync(join(folder, 'package.json')) ? folder : nearestPackage(dirname(folder), top);
}

/**
 * Where npm puts our script as a devDependency, from the top of the work tree, where git runs hooks.
 * A hook that other repositories share has none: it must not run what any clone happens to hold.
 */
export function packagedHook({ hooks, hooksAre, workTree }: Repository): string | undefined {
  if (hooksAre !== 'committed' || !workTree) return undefined;
  const modules = join(nearestPackage(dirname(hooks), workTree), 'node_modules');
  return slashed(workTree, join(modules, 'answer-oracle', 'hooks', HOOK));
}

export function callsPackagedHook(repository: Repository, file: string): boolean {
  const own = packagedHook(repository);
  return own !== undefined && peek(file).includes(own) && existsSync(join(repository.workTree ?? '', own));
}

/** A hook manager's config that points at our repository, and the command that makes git run it. */
export interface Subscription {
  file: string;
  isLive: boolean;
  fix: string;
}

export function findSubscription(repository: Repository): Subscription | undefined {
  const owner = ownerOf(join(repository.hooks, HOOK));
  const listed = preCommitConfigs(repository).find((file) => /^[^#\n]*\bid\W+answer-oracle\b/m.test(peek(file)));
  if (listed) {
    const tool = ownerOf(join(repository.hooks, 'pre-commit')) === 'prek' ? 'prek' : 'pre-commit';
    return { file: listed, isLive: owner === 'pre-commit' || owner === 'prek', fix: `${tool} install -t ${HOOK}` };
  }
  const remote = lefthookConfigs(repository).find((file) => /^[^#\n]*\.lefthook\/oracle\.yml/m.test(peek(file)));
  return remote ? { file: remote, isLive: owner === 'lefthook', fix: 'lefthook install' } : undefined;
}
