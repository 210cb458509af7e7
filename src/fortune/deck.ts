import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Random, randomBelow, shuffled } from '../platform/random';
import { PRIVATE_FOLDER, uniqueName } from '../platform/write';

// The layout is in docs/draw.md. It is shaped for shells that may start no process: they cannot seek, so cards
// come in short pages, and they cannot rename, so taking a card appends one byte to `taken`, which never tears.
const PAGE_SIZE = 25;
const LEFTOVER_AGE_MS = 60_000;

export interface Deal {
  order: string[];
  taken: number;
}

/**
 * Shuffles `lines`. Those shown earlier in this round go first and count as taken, so a changed bank brings none
 * of them back. Once all are shown a new round starts, and not with the latest one.
 */
export function deal(lines: readonly string[], shown: readonly string[], random: Random = randomBelow): Deal {
  const unseen = new Set(lines);
  const seen = shown.filter((line) => unseen.delete(line));
  if (unseen.size > 0) return { order: seen.concat(shuffled([...unseen], random)), taken: seen.length };
  const order = shuffled(lines, random);
  if (order.length > 1 && order[0] === shown.at(-1)) {
    order.splice(1 + random(order.length - 1), 0, order.shift() as string);
  }
  return { order, taken: 0 };
}

function readPart(deck: string, name: string): string | undefined {
  try {
    return fs.readFileSync(join(deck, name), 'utf8');
  } catch {
    return undefined;
  }
}

/** The cards from `start` up to `end`, as far as they are whole. */
function readCards(deck: string, start: number, end: number): string[] {
  const cards: string[] = [];
  let rows: string[] = [];
  for (let position = start; position < end; position++) {
    if (position === start || position % PAGE_SIZE === 0) {
      rows = (readPart(deck, `page-${Math.floor(position / PAGE_SIZE)}`) ?? '').split('\n').slice(0, -1);
    }
    const row = rows[position % PAGE_SIZE];
    if (!row?.startsWith(`${position} `)) break;
    cards.push(row.slice(row.indexOf(' ') + 1));
  }
  return cards;
}

function removeLeftovers(deck: string): void {
  for (const name of fs.readdirSync(dirname(deck))) {
    const path = join(dirname(deck), name);
    const stats = name.startsWith(`${basename(deck)}.`) && fs.statSync(path, { throwIfNoEntry: false });
    if (stats && Date.now() - stats.ctimeMs > LEFTOVER_AGE_MS) fs.rmSync(path, { recursive: true, force: true });
  }
}

/** Builds the deck beside its place and swaps it in, so that no reader meets half of one. */
function writeDeck(deck: string, source: string, { order, taken }: Deal): void {
  const fresh = `${deck}.${uniqueName()}`;
  try {
    fs.mkdirSync(fresh, { recursive: true, mode: PRIVATE_FOLDER });
    for (let start = 0; start < order.length; start += PAGE_SIZE) {
      const rows = order.slice(start, start + PAGE_SIZE).map((line, offset) => `${start + offset} ${line}\n`);
      fs.writeFileSync(join(fresh, `page-${start / PAGE_SIZE}`), `${rows.join('')}end\n`);
    }
    fs.writeFileSync(join(fresh, 'source'), source);
    fs.writeFileSync(join(fresh, 'taken'), '.'.repeat(taken));
    if (fs.existsSync(deck)) fs.renameSync(deck, `${fresh}.old`);
    fs.renameSync(fresh, deck);
    removeLeftovers(deck);
  } finally {
    for (const folder of [fresh, `${fresh}.old`]) fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** Takes the next `count` cards, dealing again as needed. Where nothing can be written they are still random. */
export function takeCards(deck: string, lines: readonly string[], count: number): string[] {
  const source = lines.join('\n');
  const tally = readPart(deck, 'taken');
  const taken = tally === undefined || /[^.]/.test(tally) ? undefined : tally.length;
  if (taken !== undefined && readPart(deck, 'source') === source) {
    const cards = readCards(deck, taken, taken + count);
    if (cards.length === count && cards.every((card) => lines.includes(card))) {
      try {
        fs.appendFileSync(join(deck, 'taken'), '.'.repeat(count));
        return cards;
      } catch {
        // The same card would come up for ever.
        return takeFrom(deal(lines, []), count).cards;
      }
    }
  }
  const { cards, rest } = takeFrom(deal(lines, readCards(deck, 0, taken ?? 0)), count);
  try {
    writeDeck(deck, source, rest);
  } catch {
    // The cache is read-only or full, or another draw dealt at the same moment.
    if (taken !== undefined) return takeFrom(deal(lines, []), count).cards;
  }
  return cards;
}

function takeFrom(start: Deal, count: number): { cards: string[]; rest: Deal } {
  const cards: string[] = [];
  let { order, taken } = start;
  while (cards.length < count) {
    if (taken === order.length) ({ order, taken } = deal(order, order));
    cards.push(order[taken++] as string);
  }
  return { cards, rest: { order, taken } };
}
