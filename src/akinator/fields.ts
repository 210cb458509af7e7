// Checks what arrives as options or as JSON. No message repeats a secret.
import { oneOf, usageError } from '../platform/errors';
import type { JsonObject } from '../platform/json';
import { toSafeLine } from '../platform/text';
import { localDate } from '../platform/time';
import { OUTCOMES, type Score } from './ranking';
import { DOMAINS, type Limit, MAX_TEXT_LENGTH } from './state';

const MAX_QUESTIONS = 100_000;

export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null && value !== '';
}

/** The value exactly as given, for hashing. */
export function exactText(name: string, value: unknown): string {
  if (!isGiven(value)) throw usageError(`${name} is missing or empty. Give it as --${name}, or in the JSON.`);
  if (typeof value !== 'string' && typeof value !== 'number') throw usageError(`${name} is not text. Give a string.`);
  return String(value);
}

function lineOfText(name: string, value: unknown): string {
  const line = exactText(name, toSafeLine(exactText(name, value)));
  if (line.length > MAX_TEXT_LENGTH) throw usageError(`${name} is over ${MAX_TEXT_LENGTH} characters. Shorten it.`);
  return line;
}

export function choice<Choice extends string>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  return oneOf(name, exactText(name, value), choices);
}

export function hashField(value: unknown): string {
  const hash = exactText('hash', value).trim().toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(hash)) throw usageError('hash is not 64 hex digits. Copy the whole announced hash.');
  return hash;
}

export function entriesField(value: unknown): string[] {
  const entries = [value ?? []].flat().map((entry) => lineOfText('an entry', entry));
  if (entries.length === 0) throw usageError('There is nothing to add. Name at least one entry.');
  if (entries.some((entry) => entry.startsWith('#')))
    throw usageError('An entry that starts with # is a comment. Reword it.');
  return entries;
}

function questionsField(value: unknown, limit: Limit): number {
  const text = exactText('questions', value);
  const most = limit === 'none' ? MAX_QUESTIONS : Number(limit);
  if (!/^\d+$/.test(text) || +text < 1 || +text > most) {
    throw usageError(
      `questions cannot be "${text}". Use a whole number from 1 to ${most}; giving up at once counts as 1.`,
    );
  }
  return +text;
}

function dateField(value: unknown, now: Date): string {
  const date = exactText('date', value);
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  // A day of room, for a player in another time zone.
  const isPossible = time <= Date.parse(localDate(now)) + 86_400_000 && new Date(time).toISOString().startsWith(date);
  if (!isPossible)
    throw usageError(`date cannot be "${date}". Use a real day that is not in the future, as YYYY-MM-DD.`);
  return date;
}

export function runFields(fields: JsonObject, limit: Limit, now: Date = new Date()): Score {
  return {
    secret: lineOfText('secret', fields.secret),
    domain: choice('domain', fields.domain, DOMAINS),
    questions: questionsField(fields.questions, limit),
    outcome: choice('outcome', fields.outcome, OUTCOMES),
    date: isGiven(fields.date) ? dateField(fields.date, now) : localDate(now),
    ...(isGiven(fields.note) ? { note: lineOfText('note', fields.note) } : {}),
  };
}
