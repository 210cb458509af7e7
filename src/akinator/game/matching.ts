// Finds the entry that a player names.
import { editDistance } from '../../platform/text';
import type { Entry, Table } from './knowledge';

const MOST_CHOICES = 6;

/** A regular expression with named parts in it. Backslashes are written once. */
export function pattern(text: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(text, ...parts));
}

export function anyOf(choices: RegExp[], flags?: string): RegExp {
  return new RegExp(choices.map(({ source }) => source).join('|'), flags);
}

export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

function nameKey(text: string): string {
  return plain(text)
    .replace(/^(an?|the|my( pet)?|our) |^我(家的?|的)/, '')
    .replaceAll(' ', '');
}

function isMisspelling(typed: string, word: string): boolean {
  const length = Math.max(typed.length, word.length);
  const allowed = /[^ -~]/.test(word)
    ? Number(Math.min(typed.length, word.length) >= 3)
    : length >= 8
      ? 2
      : length >= 5
        ? 1
        : 0;
  if (Math.abs(typed.length - word.length) > allowed) return false;
  // Each letter that the word lacks takes an edit, which rules out most words cheaply.
  let lacking = 0;
  for (const letter of typed) if (!word.includes(letter) && ++lacking > allowed) return false;
  return editDistance(typed, word) <= allowed;
}

// Making the keys of a whole table anew would take most of a move's time.
const knownKeys = new WeakMap<Entry, string[]>();

function keysOf(entry: Entry): string[] {
  const keys =
    knownKeys.get(entry) ??
    [entry.name.en, entry.name.zh, ...entry.aliases]
      .flatMap((each) => (/[(（]/.test(each) ? [each, each.replace(/\s*[(（].*[)）]/, '')] : each))
      .map(nameKey);
  knownKeys.set(entry, keys);
  return keys;
}

function surnameOf({ name }: Entry): string {
  const surname = /^\p{Lu}.* (\p{Lu}\S{3,})$/u.exec(name.en)?.[1];
  return surname ? nameKey(surname) : '';
}

/** Does the slow part of the first search ahead of it. */
export function indexNames({ entries }: Table): void {
  entries.forEach(keysOf);
}

export function isNamed(entry: Entry, text: string): boolean {
  return keysOf(entry).includes(nameKey(text));
}

export interface Found {
  positions: number[];
  /** The words fit these as typed. */
  isExact: boolean;
}

const IS_IT = 'is (it|he|she|this|(your|the) (animal|object|character|person))';
const ARE_YOU = 'are (they|you( thinking of)?)|am i';
const ENGLISH_OPENING = pattern`^\s*(i think )?(${IS_IT}|${ARE_YOU}|(could|would) it be|it is|it['’]?s)\s+`;
const CHINESE_OPENING = /^(它|他|她|你|ta)?(是不是|是)(一[只个种条头把]|个)?/;
const AROUND_A_NAME = anyOf([ENGLISH_OPENING, CHINESE_OPENING, /[吗吧]?[?？]*\s*$/], 'gi');

/** Entries by name or alias; failing that by a plural, a small misspelling or a surname. */
export function findEntries({ entries }: Table, text: string): Found {
  const bare = text.replace(AROUND_A_NAME, '');
  const typed = nameKey(bare);
  const where = (fits: (entry: Entry) => boolean): number[] =>
    typed ? entries.flatMap((entry, position) => (fits(entry) ? position : [])) : [];
  const whole = nameKey(text);
  const exact = where((entry) => keysOf(entry).some((key) => key === whole || key === typed));
  if (exact.length > 0) return { positions: exact, isExact: true };
  // A lawyer is no Sawyer, and "sticky" no stick.
  const isSlip = (key: string): boolean => (key[0] === typed[0] || key > '~') && isMisspelling(typed, key);
  const isNear = (key: string): boolean =>
    key !== '' && (typed.startsWith(key) ? /^e?s?$/.test(typed.slice(key.length)) : isSlip(key));
  return {
    positions: where((entry) => keysOf(entry).some(isNear) || isNear(surnameOf(entry))).slice(0, MOST_CHOICES),
    isExact: false,
  };
}
