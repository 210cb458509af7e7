import { join } from 'node:path';
import { errorMessage, OracleError } from '../platform/errors';
import type { Lang } from '../platform/language';
import { readText } from '../platform/read';
import { splitLines, toSafeLines } from '../platform/text';

export const SERIES = ['courage', 'comfort', 'wonder', 'timing', 'play', 'own'] as const;
export type Series = (typeof SERIES)[number];

const SERIES_LENGTH = 100;
export const MAX_ANSWERS_BYTES = 4 * 1024 ** 2;
export const MAX_OWN_LINES = 20_000;
export const MAX_LINE_LENGTH = 500;

/** The folders that a draw touches. */
export interface Places {
  banks: string;
  config: string;
  cache: string;
}

export interface Pool {
  /** The bundled lines in bank order, then the user's own; no line twice. */
  lines: string[];
  bundledCount: number;
  problems: string[];
}

export function answersPath(folder: string, lang: Lang): string {
  return join(folder, `answers-${lang}.txt`);
}

export function isAnswer(line: string): boolean {
  return line !== '' && line !== '#' && !line.startsWith('# ');
}

export function isTooLong(line: string): boolean {
  return line.length > MAX_LINE_LENGTH && [...line].length > MAX_LINE_LENGTH;
}

export function parseAnswers(text: string): string[] {
  return toSafeLines(text).filter(isAnswer);
}

export function loadBank(places: Places, lang: Lang): string[] {
  const path = answersPath(places.banks, lang);
  const lines = splitLines(readText(path, MAX_ANSWERS_BYTES)?.text ?? '').filter((line) => line.trim());
  if (lines.length === 0) throw new OracleError('no-bank', `${path} is missing or empty. Install oracle again.`);
  return lines;
}

function loadOwnLines(path: string, problems: string[]): string[] {
  try {
    const file = readText(path, MAX_ANSWERS_BYTES);
    const lines = file ? parseAnswers(file.text) : [];
    if (lines.length > MAX_OWN_LINES) throw new Error(`${path} has over ${MAX_OWN_LINES} lines. Shorten it.`);
    const fitting = lines.filter((line) => !isTooLong(line));
    if (fitting.length < lines.length) {
      problems.push(`${path} has lines over ${MAX_LINE_LENGTH} characters, which are left out. Shorten them.`);
    }
    return fitting;
  } catch (error) {
    problems.push(errorMessage(error));
    return [];
  }
}

export function loadPool(places: Places, lang: Lang): Pool {
  const problems: string[] = [];
  const bundled = loadBank(places, lang);
  const own = loadOwnLines(answersPath(places.config, lang), problems);
  const lines = own.length > 0 ? [...new Set(bundled.concat(own))] : bundled;
  return { lines, bundledCount: bundled.length, problems };
}

export function seriesAt(pool: Pool, index: number): Series {
  return (index < pool.bundledCount && SERIES[Math.floor(index / SERIES_LENGTH)]) || 'own';
}
