// Turns imported lines into a pack: planned first, so that --dry-run shows exactly what would happen.
import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { editText } from '../platform/edit';
import { usageError } from '../platform/errors';
import { LANGS, type Lang, langOfText } from '../platform/language';
import { withLock } from '../platform/lock';
import { appendLines } from '../platform/text';
import { LANGUAGE_MARK, MAX_ANSWERS_BYTES, type Places, packPath, parsePack, readAnswersText } from './banks';
import { chooseLines } from './draw';
import { findPack, newLines, plainPool } from './own-lines';
import { seriesNames } from './pool';
import { answersText } from './pool-messages';
import { loadSettings } from './settings';

const MAX_NAME_LENGTH = 40;

export interface ImportRequest {
  lines: string[];
  /** What the user named, for the pack's name. */
  paths: string[];
  as?: string;
  lang?: Lang;
}

export interface ImportPlan {
  pack: string;
  /** The lines that the deck did not have. */
  added: string[];
  /** What is appended to the pack's file. It may repeat other packs, so that removing one leaves the others whole. */
  rows: string[];
  /** For each language that the pack has: how many of the lines in the deck are its, and how many there are. */
  shares: { lang: Lang; lines: number; of: number }[];
}

/** A name that is safe as a file's, and reads the same in the settings. */
export function toName(text: string): string {
  const name = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-');
  return [...name].slice(0, MAX_NAME_LENGTH).join('').replace(/^-|-$/g, '');
}

function usualName([first = '-', ...others]: string[]): string {
  const folder = dirname(first);
  if (others.length > 0 && folder !== '.' && others.every((path) => dirname(path) === folder))
    return toName(basename(resolve(folder)));
  const stats = first === '-' ? undefined : statSync(first, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return toName(basename(resolve(first)));
  return stats?.isFile() ? toName(basename(first).replace(/(?<=.)\.[^.]*$/, '')) : '';
}

function heldBy(places: Places, pack: string): Record<Lang, string[]> {
  return parsePack(readAnswersText(packPath(places, pack)));
}

/** A name that is taken is used again only for more of the same collection: undoing one must not undo another. */
function choosePack(places: Places, { paths, as, lines }: ImportRequest): string {
  const reserved = [...seriesNames([]), 'hant'];
  if (as !== undefined) {
    const name = toName(as);
    if (!name || reserved.includes(name)) throw usageError(answersText.badPackName(as));
    return findPack(places, name) ?? name;
  }
  const usual = usualName(paths) || 'imported';
  const incoming = new Set(lines);
  for (let number = 1; ; number++) {
    const name = number === 1 ? usual : `${usual}-${number}`;
    const pack = findPack(places, name) ?? name;
    const held = Object.values(heldBy(places, pack)).flat();
    if (!reserved.includes(name) && held.filter((line) => incoming.has(line)).length * 2 >= held.length) return pack;
  }
}

export function planImport(places: Places, request: ImportRequest): ImportPlan {
  const pack = choosePack(places, request);
  const held = heldBy(places, pack);
  const savedSeries = loadSettings(places.config).settings.series;
  const parts = LANGS.flatMap((lang) => {
    const lines = [...new Set(request.lines.filter((line) => (request.lang ?? langOfText(line)) === lang))];
    if (lines.length === 0) return [];
    const pool = plainPool(places, lang);
    const added = newLines(pool, lang, lines);
    const isHeld = new Set(held[lang]);
    const fresh = lines.filter((line) => !isHeld.has(line));
    const deck = chooseLines(
      { ...pool, groups: [...pool.groups, { series: 'own', pack, lines }] },
      { savedSeries },
    ).lines;
    const isOfPack = new Set([...held[lang], ...lines]);
    const share = { lang, lines: deck.filter((line) => isOfPack.has(line)).length, of: deck.length };
    return [{ added, rows: fresh.length > 0 ? [LANGUAGE_MARK + lang].concat(fresh) : [], share }];
  });
  return {
    pack,
    added: parts.flatMap(({ added }) => added),
    rows: parts.flatMap(({ rows }) => rows),
    shares: parts.map(({ share }) => share),
  };
}

export function importPack(places: Places, request: ImportRequest): ImportPlan {
  return withLock(join(places.config, 'packs'), () => {
    const plan = planImport(places, request);
    editText(packPath(places, plan.pack), MAX_ANSWERS_BYTES, (text) => appendLines(text, plan.rows));
    return plan;
  });
}
