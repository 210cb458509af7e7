// What install and uninstall share.

import { resolve } from 'node:path';
import { usageError } from '../platform/errors';
import { userFolders } from '../platform/folders';
import { homeFolder } from '../platform/home';
import type { Change } from '../setup/changes';
import type { Host } from '../setup/host';
import type { SetupOptions } from '../setup/install';
import { setupText } from '../setup/messages';
import type { Target } from '../setup/placement';
import type { JsonOptions } from './options';
import { report } from './output';
import { PACKAGE_ROOT } from './places';

export type Options = SetupOptions & JsonOptions;

export function reportChanges(
  changes: Change[],
  { json, dryRun = false }: Options,
  nothing: string,
  next: string[] = [],
): void {
  const isDone = changes.every(({ action }) => action !== 'manual');
  const lines = changes.map(({ action, path, detail }) =>
    action === 'manual'
      ? `${path} ${detail}`
      : action === 'copy'
        ? setupText.copy(path, dryRun)
        : setupText[action](path, detail, dryRun),
  );
  if (!isDone && !dryRun) process.exitCode = 1;
  report(json, { dryRun, changes }, lines.length === 0 ? [nothing] : lines.concat(isDone && !dryRun ? next : []));
}

export function requireHookTarget(target: Target | undefined, { global, file }: Options): void {
  if (target !== 'hook' && (global || file)) {
    throw usageError(setupText.forHookOnly(global ? 'global' : 'file'));
  }
}

export function thisHost(): Host {
  const { env, platform } = process;
  return {
    home: homeFolder('posix'),
    nativeHome: homeFolder(),
    data: resolve(userFolders().data),
    root: PACKAGE_ROOT,
    env,
    platform,
  };
}
