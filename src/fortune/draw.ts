import { join } from 'node:path';
import { sha256 } from '../platform/crypto';
import { OracleError, usageError } from '../platform/errors';
import { localDate } from '../platform/time';
import { type Bank, bankName, deckName, type Places } from './banks';
import { readCached, writeCached } from './cache-files';
import { takeCards } from './deck';
import { rememberShown } from './last-shown';
import { drawText } from './messages';
import { type Group, groupsNamed, linesOf, loadPool, type Pool, seriesNames, splitNames } from './pool';

export interface DrawOptions {
  /** Series and packs, for this draw alone and from a deck of their own. */
  series?: string;
  /** The setting `series`. */
  savedSeries?: string;
  count?: number;
  today?: boolean;
}

export interface Drawn {
  answers: string[];
  /** What they were drawn from. */
  groups: Group[];
  problems: string[];
}

function person({ USER, LOGNAME, USERNAME, HOME, USERPROFILE }: NodeJS.ProcessEnv): string {
  return `${USER ?? LOGNAME ?? USERNAME} ${USERPROFILE ?? HOME}`;
}

/**
 * The line for one `occasion` (a person, a language and a day). A hash picks it, so it outlives a cleared cache;
 * the file at `memory` keeps it, so it outlives lines added during the day.
 */
function lineOfTheDay(lines: readonly string[], occasion: string, memory: string): string {
  const key = sha256(occasion);
  const [savedKey, saved = ''] = (readCached(memory) ?? '').split('\n');
  if (savedKey === key && lines.includes(saved)) return saved;
  const line = lines[Number.parseInt(key.slice(0, 12), 16) % lines.length] as string;
  try {
    writeCached(memory, `${key}\n${line}\n`);
  } catch {
    // The hash gives the same line next time.
  }
  return line;
}

/** A setting that names nothing in this language gives way to all lines, so that a greeting is never lost. */
export function chooseLines(
  pool: Pool,
  { series, savedSeries = 'all' }: DrawOptions,
): { groups: Group[]; lines: string[]; problems: string[] } {
  const names = splitNames(series ?? savedSeries);
  const known = seriesNames(pool.groups.map(({ pack }) => pack));
  const unknown = names.find((name) => !known.includes(name));
  if (series !== undefined && (unknown || names.length === 0))
    throw usageError(drawText.noSeries(unknown ?? '', known));
  const problems = unknown ? [...pool.problems, drawText.noSavedSeries(unknown)] : pool.problems;
  const groups = groupsNamed(pool, names);
  const lines = linesOf(pool, groups);
  return lines.length > 0 || series
    ? { groups, lines, problems }
    : { groups: pool.groups, lines: linesOf(pool, pool.groups), problems };
}

export function draw(places: Places, bank: Bank, options: DrawOptions = {}): Drawn {
  const { series, count = 1, today } = options;
  const { groups, lines, problems } = chooseLines(loadPool(places, bank), options);
  if (lines.length === 0) {
    const isHidden = groups.some((group) => group.lines.length > 0);
    const fact = isHidden
      ? drawText.allHidden()
      : series === 'own'
        ? drawText.noOwnLines(bank.lang)
        : drawText.emptyPack(series ?? '', bank.lang);
    throw new OracleError('empty-series', problems[0] ?? fact);
  }
  const chosen = splitNames(series ?? '').sort();
  const deck = join(places.cache, [deckName(bank), ...chosen].join('-'));
  if (!today) return { answers: takeCards(deck, lines, count), groups, problems };
  const name = [bankName(bank), ...chosen].join('-');
  const answer = lineOfTheDay(
    lines,
    `${person(process.env)} ${name} ${localDate()}`,
    join(places.cache, `today-${name}`),
  );
  rememberShown(places.cache, bank.lang, answer);
  return { answers: [answer], groups, problems };
}
