// The files of lines: the bundled banks, the user's own lines, their packs and what they have hidden.
import { join } from 'node:path';
import { OracleError } from '../platform/errors';
import { type Lang, langOfText, parseLang, type Script } from '../platform/language';
import { namesIn, readText } from '../platform/read';
import { splitLines, toSafeLines } from '../platform/text';
import { drawText } from './messages';

export const BUNDLED_SERIES = ['courage', 'comfort', 'wonder', 'timing', 'play'] as const;
export const SERIES = [...BUNDLED_SERIES, 'own'] as const;
export type Series = (typeof SERIES)[number];

export const MAX_ANSWERS_BYTES = 32 * 1024 ** 2;
/** For each language, with the packs. */
export const MAX_OWN_LINES = 100_000;
export const MAX_LINE_LENGTH = 500;

/** The folders that a draw touches. */
export interface Places {
  banks: string;
  config: string;
  cache: string;
}

/** Cheers follow a commit, and answers serve every other draw. */
export const KINDS = ['answers', 'cheers'] as const;
export type Kind = (typeof KINDS)[number];
export const SERIES_LENGTHS: Record<Kind, number> = { answers: 100, cheers: 60 };

/** A language as it is written, and the kind of line: answers, if none is named. */
export interface Bank {
  lang: Lang;
  script: Script;
  kind?: Kind;
}

export const ALL_BANKS: readonly Bank[] = KINDS.flatMap((kind): Bank[] => [
  { kind, lang: 'en', script: 'simplified' },
  { kind, lang: 'zh', script: 'simplified' },
  { kind, lang: 'zh', script: 'traditional' },
]);

export function bankName({ lang, script }: Bank): string {
  return script === 'traditional' && lang === 'zh' ? 'zh-hant' : lang;
}

export function bankPath({ banks }: Places, bank: Bank): string {
  return join(banks, `${bank.kind ?? 'answers'}-${bankName(bank)}.txt`);
}

/** The folder in the cache. */
export function deckName(bank: Bank): string {
  return `${bank.kind === 'cheers' ? 'cheers' : 'hand'}-${bankName(bank)}`;
}

/** The user's own lines. */
export function answersPath(config: string, lang: Lang): string {
  return join(config, `answers-${lang}.txt`);
}

export function hiddenPath({ config }: Places): string {
  return join(config, 'hidden.txt');
}

// Packs lie beside the settings, so that the folder's time tells a shell when one comes or goes.
export function packPath({ config }: Places, name: string): string {
  return join(config, `pack-${name}.txt`);
}

export function packNames({ config }: Places): string[] {
  return namesIn(config)
    .flatMap((file) => (file.startsWith('pack-') && file.endsWith('.txt') ? [file.slice(5, -4)] : []))
    .sort();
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

export const LANGUAGE_MARK = '# lang: ';

/** A pack is one file, so that it is saved whole or not at all. Lines above any mark go by their characters. */
export function parsePack(text: string): Record<Lang, string[]> {
  const lines: Record<Lang, string[]> = { zh: [], en: [] };
  let marked: Lang | undefined;
  for (const line of toSafeLines(text)) {
    if (line.startsWith(LANGUAGE_MARK)) marked = parseLang(line.slice(LANGUAGE_MARK.length));
    else if (isAnswer(line)) lines[marked ?? langOfText(line)].push(line);
  }
  return lines;
}

export function readAnswersText(path: string): string {
  return readText(path, MAX_ANSWERS_BYTES)?.text ?? '';
}

export function loadBank(places: Places, bank: Bank): string[] {
  const path = bankPath(places, bank);
  const lines = splitLines(readAnswersText(path)).filter((line) => line.trim());
  if (lines.length === 0) throw new OracleError('no-bank', drawText.noBank(path));
  return lines;
}

/** Each bundled Chinese line, in both scripts. */
export function chinesePairs(places: Places): Record<Script, string>[] {
  return KINDS.flatMap((kind) => {
    const traditional = loadBank(places, { kind, lang: 'zh', script: 'traditional' });
    return loadBank(places, { kind, lang: 'zh', script: 'simplified' }).map((simplified, row) => ({
      simplified,
      traditional: traditional[row] ?? simplified,
    }));
  });
}
