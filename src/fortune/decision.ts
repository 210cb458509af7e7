// The greeting and the hook interpret no setting and no variable. All of that is decided here, and saved for them to
// read under a key made of the variables. The format is in docs/greeting.md.
import { rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Lang } from '../platform/language';
import { namesIn } from '../platform/read';
import { canWriteUnder, makeFolder, PRIVATE_FOLDER, writeAtomically } from '../platform/write';
import { answersPath, type Bank, bankName, type Places } from './banks';
import { draw } from './draw';
import { savedLanguage, walkLadder } from './ladder';
import { type Frame, frameFor } from './render';
import { loadSettings, type Settings, settingsPath } from './settings';
import { modified, setTime, stamp, timeIfReadable } from './stamps';

/** The number is that of the format: copies of several versions may share a cache. */
const DECISIONS = 'decisions-1';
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
    bank,
    series: settings.series,
    greeting: isCommit ? 'always' : settings.greeting,
    plain: frameFor(bank, style, 'none'),
    coloured: frameFor(bank, style, isCommit ? 'none' : settings.colour),
  };
}

function formatDecision({ bank, greeting, plain, coloured }: Decision, file: string): string {
  const texts = [plain.accent, plain.before, coloured.before, coloured.after].map((text) =>
    text.replaceAll('\n', '\\n').replaceAll('\x1b', '\\e'),
  );
  // A reader knows that it has the whole row by the last field.
  return `${[`hand-${bankName(bank)}`, basename(file), file.replace(/[|\r\n]/g, '?'), ...texts, greeting].join('|')}\n`;
}

/** With other values in the variables, the shell asks every time. */
function isFolderName(key: string): boolean {
  return /^[\w,.@ -]{1,200}$/.test(key);
}

interface Times {
  began: number;
  settings?: number;
  own?: number;
}

function saveDecision(places: Places, key: string, decision: Decision, { began, settings, own }: Times): void {
  if (!isFolderName(key)) return;
  const folder = join(places.cache, DECISIONS, key);
  const [file, bank] = [join(folder, 'decision'), resolve(answersPath(places.banks, decision.bank.lang))];
  try {
    makeFolder(folder, PRIVATE_FOLDER);
    writeAtomically(file, formatDecision(decision, bank));
    // Neither the bank nor the settings folder may look newer than the decision, even if their clock is ahead.
    setTime(file, Math.ceil(Math.max(began, modified(bank) ?? 0, modified(places.config) ?? 0)) + 1);
    stamp(join(folder, 'config'), settings);
    stamp(join(folder, 'own'), own);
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
  // Each time is taken before its file is read, so that an edit made meanwhile still looks new.
  const times: Times = { began: Date.now(), settings: timeIfReadable(settingsPath(places.config)) };
  const decision = decide(key, loadSettings(places.config).settings);
  times.own = timeIfReadable(answersPath(places.config, decision.bank.lang));
  const { answers } = draw(places, decision.bank, { savedSeries: decision.series, count: wantsCard(decision) ? 1 : 0 });
  saveDecision(places, key, decision, times);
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
  for (const key of namesIn(join(places.cache, DECISIONS))) tryToRenew(places, key);
}

/** Makes the decisions that this environment will want next, unless they are newer than what the user keeps. */
export function prepareDecisions(places: Places, env: NodeJS.ProcessEnv, lang: Lang): void {
  const sources = [places.config, settingsPath(places.config), answersPath(places.config, lang)];
  const changed = Math.max(1, ...sources.map((path) => Math.min(modified(path) ?? 0, Date.now())));
  for (const key of [greetingKey(env), commitKey(env, '', lang)]) {
    const isMissing = (modified(join(places.cache, DECISIONS, key, 'decision')) ?? 0) < changed;
    if (isMissing && isFolderName(key) && canWriteUnder(places.cache)) tryToRenew(places, key);
  }
}
