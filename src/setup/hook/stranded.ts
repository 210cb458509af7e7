import { join } from 'node:path';
import type { Change } from '../changes';
import { isPresent, keptPath, restoreHook } from '../kept-hook';
import { setupText } from '../messages';
import { HOOK, hookFilesIn, ownerOf, peek } from './tools';

/** The user's hook in `folder`, if we moved it aside and nothing calls it: an install was killed half way. */
export function strandedHook(folder: string): string | undefined {
  const kept = keptPath(join(folder, HOOK));
  return isPresent(kept) && !hookFilesIn(folder).some((file) => peek(file).includes('.before-oracle'))
    ? kept
    : undefined;
}

export function planRescue(folder: string): Change[] {
  const [kept, hook] = [strandedHook(folder), join(folder, HOOK)];
  // Where pre-commit has taken the place meanwhile, it would have given the hook this name.
  const place = ownerOf(hook) === 'pre-commit' ? `${hook}.legacy` : hook;
  if (!kept || isPresent(place)) return [];
  return [{ action: 'move', path: kept, detail: setupText.movedBack(place), apply: () => restoreHook(place) }];
}
