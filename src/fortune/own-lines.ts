import { rmSync } from 'node:fs';
import { editText } from '../platform/edit';
import { OracleError } from '../platform/errors';
import { LANGS, type Lang } from '../platform/language';
import { withLock } from '../platform/lock';
import { appendLines, linesWithEndings, toSafeLine } from '../platform/text';
import {
  ALL_BANKS,
  answersPath,
  chinesePairs,
  hiddenPath,
  loadBank,
  MAX_ANSWERS_BYTES,
  MAX_OWN_LINES,
  type Places,
  packNames,
  packPath,
  parseAnswers,
  readAnswersText,
} from './banks';
import { groupsNamed, loadPool, type Pool } from './pool';
import { answersText } from './pool-messages';

export function plainPool(places: Places, lang: Lang): Pool {
  return loadPool(places, { lang, script: 'simplified' });
}

/** Those of `lines` that the pool lacks. It refuses more than a language may hold. */
export function newLines(pool: Pool, lang: Lang, lines: readonly string[]): string[] {
  const known = new Set(pool.groups.flatMap((group) => group.lines));
  const added = [...new Set(lines)].filter((line) => !known.has(line));
  const total = new Set(groupsNamed(pool, ['own']).flatMap((group) => group.lines)).size + added.length;
  if (added.length > 0 && total > MAX_OWN_LINES)
    throw new OracleError('too-large', answersText.overLimit(total, lang, MAX_OWN_LINES));
  return added;
}

/** Says whether the line was new. */
export function addOwnLine(places: Places, lang: Lang, line: string): boolean {
  let added: string[] = [];
  editText(answersPath(places.config, lang), MAX_ANSWERS_BYTES, (text) => {
    added = newLines(plainPool(places, lang), lang, [line]);
    return appendLines(text, added);
  });
  return added.length > 0;
}

/** Says whether the file held any of them. */
function removeFrom(path: string, lines: readonly string[]): boolean {
  if (!parseAnswers(readAnswersText(path)).some((line) => lines.includes(line))) return false;
  editText(path, MAX_ANSWERS_BYTES, (text) =>
    linesWithEndings(text)
      .filter((row) => !lines.includes(toSafeLine(row)))
      .join(''),
  );
  return true;
}

/** Gives the files that held it. */
export function removeOwnLine(places: Places, typed: string, only?: Lang): string[] {
  const files = (only ? [only] : LANGS).flatMap((lang) =>
    groupsNamed(plainPool(places, lang), ['own']).map(({ pack, lines }) => ({
      path: pack ? packPath(places, pack) : answersPath(places.config, lang),
      lines,
      isPack: pack !== undefined,
    })),
  );
  const meant = linesMeant(
    typed,
    files.flatMap(({ lines }) => lines),
  );
  // The user's own file is always tried, as a broken one must be named and a line too long to draw can still go.
  const holders = files.filter(({ isPack, lines }) => !isPack || meant.some((line) => lines.includes(line)));
  return [...new Set(holders.map(({ path }) => path))].filter((path) => removeFrom(path, [typed, ...meant]));
}

export function findPack(places: Places, name: string): string | undefined {
  return packNames(places).find((pack) => pack.toLowerCase() === name.toLowerCase());
}

export function removePack(places: Places, name: string): void {
  withLock(packPath(places, name), () => rmSync(packPath(places, name)));
}

/** Without what cannot be seen or is hard to type, and what a style adds or drops. */
function asTyped(line: string): string {
  return line
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/^(?:>|🔮) | ?✨$/g, '');
}

/** Those of `lines` that a typed or copied line means: itself, or else any that look like it. */
function linesMeant(typed: string, lines: readonly string[]): string[] {
  if (lines.includes(typed)) return [typed];
  const wanted = asTyped(typed);
  return [...new Set(lines.filter((line) => asTyped(line) === wanted))];
}

/** A bundled Chinese line is one line in two scripts. */
export function spellingsOf(places: Places, typed: string): string[] {
  const pairs = chinesePairs(places).map(Object.values);
  const own = LANGS.flatMap((lang) => groupsNamed(plainPool(places, lang), ['own']).flatMap(({ lines }) => lines));
  const known = ALL_BANKS.flatMap((bank) => loadBank(places, bank)).concat(own);
  const spellings = linesMeant(typed, known).flatMap((line) => pairs.find((pair) => pair.includes(line)) ?? line);
  return [...new Set(spellings)];
}

/** Says whether any of them was still in sight. */
export function hideLines(places: Places, lines: readonly string[]): boolean {
  let added: string[] = [];
  editText(hiddenPath(places), MAX_ANSWERS_BYTES, (text) => {
    const hidden = new Set(parseAnswers(text));
    added = lines.filter((line) => !hidden.has(line));
    return appendLines(text, added);
  });
  return added.length > 0;
}

export function unhideLines(places: Places, lines: readonly string[]): boolean {
  return removeFrom(hiddenPath(places), lines);
}
