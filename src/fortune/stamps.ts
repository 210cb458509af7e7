import { rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Lang } from '../platform/language';
import { answersPath, type Places } from './banks';

// A shell cannot compare a deck with its banks, but it can compare file times. These empty files carry the times:
// `bank` is when the deck last matched the bundled bank, of which there may be several copies, and the user's
// file lies between `own-from` and `own-until`.

export interface SourceTimes {
  bank: number;
  own?: number;
}

function modified(path: string): number | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  } catch {
    return undefined;
  }
}

/** Taken before the banks are read, so that an edit made meanwhile still looks new. */
export function sourceTimes(places: Places, lang: Lang): SourceTimes {
  const bank = Math.max(Date.now(), modified(answersPath(places.banks, lang)) ?? 0);
  return { bank, own: modified(answersPath(places.config, lang)) };
}

function stamp(path: string, milliseconds: number | undefined): void {
  const current = modified(path);
  if (milliseconds === undefined) {
    if (current !== undefined) rmSync(path);
  } else if (current === undefined || Math.abs(current - milliseconds) > 0.1) {
    writeFileSync(path, '');
    utimesSync(path, new Date(milliseconds), new Date(milliseconds));
  }
}

export function stampDeck(deck: string, { bank, own }: SourceTimes): void {
  try {
    // Times can be set only roughly, hence a millisecond of room.
    stamp(join(deck, 'own-from'), own === undefined ? own : Math.max(0, Math.floor(own) - 1));
    stamp(join(deck, 'own-until'), own === undefined ? own : Math.ceil(own) + 1);
    stamp(join(deck, 'bank'), Math.ceil(bank) + 1);
  } catch {
    // Unstamped, the deck looks stale, and the shell asks again.
  }
}
