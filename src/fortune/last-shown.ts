// Which line was shown last. A shell records nothing but its tally, so the newest tally tells.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Lang } from '../platform/language';
import { namesIn } from '../platform/read';
import { readCached, writeCached } from './cache-files';
import { latestCard, modified } from './deck';

/** For a line that is shown and not taken from a deck, or that is the likelier of two. */
export function rememberShown(cache: string, lang: Lang, line: string): void {
  try {
    if (existsSync(cache)) writeCached(join(cache, `last-${lang}`), `${line}\n`);
  } catch {
    // Only `hide --last` would miss it.
  }
}

export function lastShown(cache: string, lang?: Lang): string | undefined {
  const pattern = new RegExp(`^(hand|cheers|last)-${lang ?? '(zh|en)'}(-[^.+]+)?$`);
  const sightings = namesIn(cache)
    .filter((name) => pattern.test(name))
    .map((name) => {
      const path = join(cache, name);
      // Of two at the same instant, the remembered line was meant.
      return name.startsWith('last')
        ? { line: (readCached(path) ?? '').split('\n')[0], time: modified(path) + 0.5 }
        : { line: latestCard(path), time: modified(join(path, 'taken')) };
    });
  return sightings.filter(({ line }) => line).sort((a, b) => b.time - a.time)[0]?.line;
}
