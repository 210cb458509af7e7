import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { randomBelow } from '../platform/crypto';
import { namesIn } from '../platform/read';
import { localDate } from '../platform/time';
import { makeFolder, PRIVATE_FOLDER, refuseForeignHome } from '../platform/write';
import type { Places } from './banks';
import { type Decision, decide, renewDecision } from './decision';
import { chooseLines } from './draw';
import { rememberShown } from './last-shown';
import { loadPool } from './pool';
import { framed } from './render';
import { loadSettings } from './settings';

const todaysMark = (): string => `greeted-${localDate()}`;

/** bash and zsh make a mark a day themselves, and cannot delete one without a process. */
function clearOldMarks(cache: string): void {
  try {
    refuseForeignHome(cache);
    for (const old of namesIn(cache).filter((name) => name.startsWith('greeted') && name < todaysMark())) {
      rmSync(join(cache, old), { force: true });
    }
  } catch {
    // The cache is not ours to change.
  }
}

/** Terminals that open together each append their process ID to the day's file, and the first one there greets. */
function isFirstToday(cache: string): boolean {
  const mark = join(cache, todaysMark());
  if (existsSync(mark)) return false;
  try {
    makeFolder(cache, PRIVATE_FOLDER);
    appendFileSync(mark, `${process.pid}\n`);
    return readFileSync(mark, 'utf8').startsWith(`${process.pid}\n`);
  } catch {
    return true;
  }
}

/** What a snippet or the hook would have printed with a fresh decision. Only a new terminal obeys `greeting`. */
export function greet(places: Places, key: string, isNewTerminal: boolean, colour: boolean): string {
  const isDue = ({ greeting }: Decision): boolean =>
    !isNewTerminal || greeting === 'always' || (greeting === 'daily' && isFirstToday(places.cache));
  const { decision, card } = renewDecision(places, key, isDue);
  clearOldMarks(places.cache);
  return card === undefined ? '' : framed(card, colour ? decision.coloured : decision.plain);
}

/** How a greeting looks. It takes no card. */
export function sampleGreeting(places: Places, key: string, colour: boolean): string {
  const decision = decide(key, loadSettings(places.config).settings);
  const { lines } = chooseLines(loadPool(places, decision.bank), { savedSeries: decision.series });
  if (lines.length === 0) return '';
  const line = lines[randomBelow(lines.length)] as string;
  rememberShown(places.cache, decision.bank.lang, line);
  return framed(line, colour ? decision.coloured : decision.plain);
}
