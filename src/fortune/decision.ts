// The greeting and the hook interpret no setting and no variable. All of that is decided here, and saved for them to
// read under a key made of the variables.
import { existsSync, rmSync, utimesSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { LANGS, type Lang } from '../platform/language';
import { namesIn } from '../platform/read';
import { canWriteUnder, makeFolder, PRIVATE_FOLDER } from '../platform/write';
import { ALL_BANKS, answersPath, type Bank, bankPath, deckName, type Places } from './banks';
import { clearUnless, writeCached } from './cache-files';
import { modified } from './deck';
import { draw } from './draw';
import { savedLanguage, walkLadder } from './ladder';
import { type Frame, frameFor } from './render';
import { loadSettings, type Settings, settingsPath } from './settings';

/** The number is that of the format: copies of several versions may share a cache. */
const DECISIONS = 'decisions-2';
const KEYED_VARIABLES = ['ORACLE_LANG', 'LC_ALL', 'LC_MESSAGES', 'LANG'];

export interface Decision {
  bank: Bank;
  series: string;
  greeting: Settings['greeting'];
  plain: Frame;
  coloured: Frame;
}

export function greetingKey(env: NodeJS.ProcessEnv): string {
  return ['greeting', ...KEYED_VARIABLES.map((name) => env[name] ?? '')].join(',');
}

/** `forced` is the repository's `oracle.lang`, and `subject` the language of the commit's subject. */
function commitKey(env: NodeJS.ProcessEnv, forced: string, subject: Lang): string {
  return ['commit', ...KEYED_VARIABLES.map((name) => env[name] ?? ''), forced, subject].join(',');
}

export function decide(key: string, settings: Settings): Decision {
  const [occasion, ...values] = key.split(',');
  const [forced, subject] = values.slice(KEYED_VARIABLES.length);
  const env = Object.fromEntries(KEYED_VARIABLES.map((name, index) => [name, values[index]]));
  const bank = walkLadder({ ...savedLanguage(settings), lang: forced, conversation: subject, env });
  const isCommit = occasion === 'commit';
  const style = isCommit && settings.style === 'full' ? 'line' : settings.style;
  return {
    bank: { ...bank, kind: isCommit ? 'cheers' : 'answers' },
    series: settings.series,
    greeting: isCommit ? 'always' : settings.greeting,
    plain: frameFor(bank, style, 'none'),
    coloured: frameFor(bank, style, isCommit ? 'none' : settings.colour),
  };
}

function formatDecision(places: Places, { bank, greeting, plain, coloured }: Decision): string {
  const own = basename(answersPath(places.config, bank.lang));
  const folder = existsSync(places.config) ? resolve(places.config) : '';
  const paths = [own, resolve(bankPath(places, bank)), folder].map((path) => path.replace(/[|\r\n]/g, '?'));
  const texts = [plain.accent, plain.before, coloured.before, coloured.after].map((text) =>
    text.replaceAll('\n', '\\n').replaceAll('\x1b', '\\e'),
  );
  // A reader knows that it has the whole row by the last field.
  return `${[deckName(bank), ...paths, ...texts, greeting].join('|')}\n`;
}

/** With other values in the variables, the shell asks every time. */
function isSavedKey(key: string): boolean {
  return /^\w[\w,.@ -]{0,199}$/.test(key);
}

/** When a source of any decision last changed. A time in the future counts as now, or it would hide later edits. */
function lastChange(places: Places): number {
  const { config } = places;
  const own = LANGS.map((lang) => answersPath(config, lang));
  const bundled = ALL_BANKS.map((bank) => bankPath(places, bank));
  return Math.min(Date.now(), Math.max(...[config, settingsPath(config), ...own, ...bundled].map(modified)));
}

function saveDecision(places: Places, key: string, decision: Decision, changed: number): void {
  const file = join(places.cache, DECISIONS, key);
  try {
    clearUnless('isDirectory', join(places.cache, DECISIONS));
    makeFolder(join(places.cache, DECISIONS), PRIVATE_FOLDER);
    writeCached(file, formatDecision(places, decision));
    // A shell trusts the file while no source is newer. Times can be set only roughly, hence a millisecond of room.
    utimesSync(file, new Date(), new Date(Math.ceil(changed) + 1));
  } catch {
    // The shell finds no fresh decision, and asks again.
  }
}

/** Decides for `key`, brings the deck up to date and saves the decision. A card is taken if `wantsCard` says so. */
export function renewDecision(
  places: Places,
  key: string,
  wantsCard: (decision: Decision) => boolean = () => false,
): { decision: Decision; card?: string } {
  // Taken before anything is read, so that an edit made meanwhile still looks new.
  const changed = lastChange(places);
  const decision = decide(key, loadSettings(places.config).settings);
  const { answers } = draw(places, decision.bank, { savedSeries: decision.series, count: wantsCard(decision) ? 1 : 0 });
  if (isSavedKey(key)) saveDecision(places, key, decision, changed);
  return { decision, card: answers[0] };
}

function tryToRenew(places: Places, key: string): void {
  try {
    renewDecision(places, key);
  } catch {
    // With every line hidden there is nothing to deal, which must not fail the command that came before.
    rmSync(join(places.cache, DECISIONS, key), { recursive: true, force: true });
  }
}

/** After a change, so that the next greeting needs no Node. */
export function renewDecisions(places: Places): void {
  for (const key of namesIn(join(places.cache, DECISIONS)).filter(isSavedKey)) tryToRenew(places, key);
}

/** Makes the decisions that this environment will want next, unless they are newer than what the user keeps. */
export function prepareDecisions(places: Places, env: NodeJS.ProcessEnv, lang: Lang): void {
  const changed = lastChange(places);
  for (const key of [greetingKey(env), commitKey(env, '', lang)].filter(isSavedKey)) {
    const isStale = modified(join(places.cache, DECISIONS, key)) <= changed;
    if (isStale && canWriteUnder(places.cache)) tryToRenew(places, key);
  }
}
