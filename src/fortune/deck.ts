import { appendFileSync, existsSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Random, randomBelow, shuffled } from '../platform/crypto';
import { leftoversIn, uniqueName } from '../platform/processes';
import { makeFolder, PRIVATE_FOLDER, refuseForeignHome } from '../platform/write';
import { readCached, writeCached } from './cache-files';

// A deck is shaped for shells that may start no process: they cannot seek, so each card
// is a file, and they cannot rename, so taking a card appends one byte to `taken`, which never tears.
// Only a hand of cards is laid out at a time, so a greeting costs the same however many lines there are.
const HAND_SIZE = 250;

export interface Deal {
  /** The cards drawn now. */
  cards: string[];
  /** Every line shown in this round, the latest last. */
  shown: string[];
  /** The rest of the round, shuffled. */
  rest: string[];
}

/**
 * Draws `count` of the lines not yet shown in this round. A shown line is remembered even while it is missing from
 * `lines`, so nothing that comes and goes repeats. Once all are shown a new round starts, and not with the latest.
 */
export function deal(
  lines: readonly string[],
  before: readonly string[],
  count: number,
  random: Random = randomBelow,
): Deal {
  const cards: string[] = [];
  const seen = new Set(before);
  let shown = [...before];
  let rest = shuffled(
    lines.filter((line) => !seen.has(line)),
    random,
  );
  while (cards.length < count) {
    if (rest.length === 0) {
      rest = shuffled(lines, random);
      if (rest.length > 1 && rest[0] === shown.at(-1))
        rest.splice(1 + random(rest.length - 1), 0, rest.shift() as string);
      shown = [];
    }
    const drawn = rest.splice(0, count - cards.length);
    cards.push(...drawn);
    shown.push(...drawn);
  }
  return { cards, shown, rest };
}

/** In milliseconds. A missing file is older than any other. */
export function modified(path: string): number {
  try {
    return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  } catch {
    return 0;
  }
}

/** The cards from `start` up to `end`, as far as they are whole. */
function readCards(deck: string, start: number, end: number): string[] {
  const cards: string[] = [];
  for (let position = start; position < end; position++) {
    const [card, mark] = (readCached(join(deck, `card-${position}`)) ?? '').split('\n');
    if (!card || mark !== 'end') break;
    cards.push(card);
  }
  return cards;
}

// It lies beside the deck and is saved first, so that a kill while the deck is swapped forgets nothing.
function shownPath(deck: string): string {
  return `${deck}+shown`;
}

function readShown(deck: string, taken: number): string[] {
  const latest = readCards(deck, 0, taken);
  const earlier = readCached(shownPath(deck))?.split('\n').slice(0, -1) ?? [];
  const isLatest = new Set(latest);
  return earlier.filter((line) => !isLatest.has(line)).concat(latest);
}

export function latestCard(deck: string): string | undefined {
  const taken = readCached(join(deck, 'taken'))?.length ?? 0;
  return readCards(deck, taken - 1, taken)[0];
}

/** Builds the deck beside its place and swaps it in, so that no reader meets half of one. */
function writeDeck(deck: string, source: string, { cards, shown, rest }: Deal): void {
  // The latest card leads the hand as taken: fish needs a tally that is not empty.
  const latest = shown.slice(-1);
  const hand = latest.concat(rest.slice(0, HAND_SIZE));
  const fresh = `${deck}.${uniqueName()}`;
  try {
    makeFolder(fresh, PRIVATE_FOLDER);
    for (const [position, line] of hand.entries()) writeFileSync(join(fresh, `card-${position}`), `${line}\nend\n`);
    writeFileSync(join(fresh, 'source'), source);
    writeFileSync(join(fresh, 'taken'), '.'.repeat(latest.length));
    // The tally's time says when its latest card was shown.
    if (cards.length === 0) utimesSync(join(fresh, 'taken'), new Date(), new Date(modified(join(deck, 'taken'))));
    writeCached(shownPath(deck), shown.map((line) => `${line}\n`).join(''));
    if (existsSync(deck)) renameSync(deck, `${fresh}.old`);
    renameSync(fresh, deck);
  } finally {
    const leftovers = leftoversIn(
      dirname(deck),
      (before, after) => before === basename(deck) && ['', '.old'].includes(after),
    );
    for (const folder of [fresh, `${fresh}.old`, ...leftovers]) rmSync(folder, { recursive: true, force: true });
  }
}

/** Takes the next `count` cards, dealing again as needed. Where nothing can be written they are still random. */
export function takeCards(deck: string, lines: readonly string[], count: number): string[] {
  const source = lines.join('\n');
  const tally = readCached(join(deck, 'taken'));
  const taken = tally === undefined || /[^.]/.test(tally) ? undefined : tally.length;
  if (taken !== undefined && readCached(join(deck, 'source')) === source) {
    const cards = readCards(deck, taken, taken + count);
    if (cards.length === count && cards.every((card) => lines.includes(card))) {
      try {
        refuseForeignHome(deck);
        if (count > 0) appendFileSync(join(deck, 'taken'), '.'.repeat(count));
        return cards;
      } catch {
        // The same card would come up for ever.
        return deal(lines, [], count).cards;
      }
    }
  }
  const dealt = deal(lines, readShown(deck, taken ?? 0), count);
  try {
    writeDeck(deck, source, dealt);
  } catch {
    // The cache is read-only or full, or another draw dealt at the same moment.
    if (taken !== undefined) return deal(lines, [], count).cards;
  }
  return dealt.cards;
}
