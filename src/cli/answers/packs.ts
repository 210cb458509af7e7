import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import picomatch from 'picomatch';
import { packNames, packPath, parsePack, readAnswersText } from '../../fortune/banks';
import { renewDecisions } from '../../fortune/decision';
import type { ReadOptions } from '../../fortune/import';
import { findPack, removePack } from '../../fortune/own-lines';
import { type ImportPlan, importPack, planImport, toName } from '../../fortune/packs';
import { splitNames } from '../../fortune/pool';
import { answersText as text } from '../../fortune/pool-messages';
import { loadSettings } from '../../fortune/settings';
import { errorMessage, OracleError } from '../../platform/errors';
import type { JsonOptions, LangOptions } from '../options';
import { report, tell, warn } from '../output';
import { userPlaces } from '../places';
import { saveSetting } from '../settings';
import { tableLines } from '../table';

interface ImportOptions extends LangOptions, ReadOptions {
  as?: string;
  dryRun?: boolean;
}

const SAMPLE_COUNT = 5;

function spreadOver(lines: string[]): string[] {
  const count = Math.min(SAMPLE_COUNT, lines.length);
  return Array.from({ length: count }, (_, index) => lines[Math.floor((index * lines.length) / count)] as string);
}

/** Only the whole deck is 100%. */
function percent(lines: number, of: number): string {
  return String(Math.min(+((100 * lines) / of).toPrecision(2), lines < of ? 99 : 100));
}

function shareLines({ pack, shares }: ImportPlan): string[] {
  const described = shares.map(({ lang, lines, of }) =>
    lines === 0 ? text.notInSeries(pack) : text.share(percent(lines, of), lines, of, lang),
  );
  return [...new Set(described)];
}

export async function importFiles(files: string[], options: ImportOptions): Promise<void> {
  const { as, lang, json, dryRun = false } = options;
  const { readCollection } = await import('../../fortune/import');
  const places = userPlaces();
  const paths = files.flatMap(expandWildcard);
  const { lines, skipped, encodings } = readCollection(paths, options);
  const plan = (dryRun ? planImport : importPack)(places, { lines, paths, as, lang });
  if (!dryRun) renewDecisions(places);
  const { pack, added, shares } = plan;
  const known = lines.length - added.length;
  const samples = spreadOver(added);
  const indented = (rows: string[]): string[] => rows.map((row) => `  ${row}`);
  const skips = skipped.flatMap(({ count, reason, examples }) => [
    text.skipped(count, reason),
    ...(dryRun ? indented(examples) : []),
  ]);
  if (!options.encoding) for (const { file, encoding } of encodings) warn(text.readAs(file, encoding));
  if (!dryRun) skips.forEach(warn);
  const result = { added: added.length, known, skipped: skipped.reduce((sum, { count }) => sum + count, 0) };
  report(json, { ...result, pack, dryRun, shares, samples, skips: skipped, encodings }, [
    text.imported(added.length, pack, dryRun),
    ...(known > 0 ? [text.repeated(known)] : []),
    ...shareLines(plan),
    ...(dryRun ? [...(samples.length > 0 ? [text.samples()] : []), ...indented(samples), ...skips] : [text.undo(pack)]),
  ]);
}

/** A pack that cannot be read has no lines to count, and can still be listed and removed. */
function describePack(name: string): { name: string; lines: number; zh: number; en: number; file: string } {
  const file = packPath(userPlaces(), name);
  try {
    const { zh, en } = parsePack(readAnswersText(file));
    return { name, lines: zh.length + en.length, zh: zh.length, en: en.length, file };
  } catch (error) {
    warn(errorMessage(error));
    return { name, lines: 0, zh: 0, en: 0, file };
  }
}

export function listPacks({ json }: JsonOptions): void {
  const packs = packNames(userPlaces()).map(describePack);
  if (packs.length === 0 && !json) tell(text.noPacks());
  const rows = packs.map(({ name, zh, en }) => [name, zh, en]);
  report(json, { packs }, rows.length > 0 ? tableLines([[text.packHeading(), 'zh', 'en'], ...rows]) : []);
}

export function undoImport(typed: string, { json }: JsonOptions): void {
  const places = userPlaces();
  const pack = findPack(places, typed) ?? findPack(places, toName(typed));
  if (!pack) throw new OracleError('not-found', text.noPack(typed));
  const { lines } = describePack(pack);
  const chosen = splitNames(loadSettings(places.config).settings.series);
  const rest = chosen.filter((name) => name !== pack.toLowerCase());
  if (rest.length < chosen.length) saveSetting('series', rest.join(', ') || undefined);
  removePack(places, pack);
  renewDecisions(places);
  report(json, { removed: lines, pack }, [text.removedPack(pack, lines)]);
}

function matchesIn(folder: string, segment: string): string[] {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  if (existsSync(join(folder, segment))) return [join(folder, segment)];
  const matches = picomatch(segment, { nonegate: true });
  return readdirSync(folder)
    .filter((name) => matches(name))
    .sort()
    .map((name) => join(folder, name));
}

/** Expands `*`, `?` and `[…]` as sh does, for shells that leave it to us: Windows, and zsh under our `noglob` alias. */
export function expandWildcard(path: string): string[] {
  if (!/[*?[]/.test(path)) return [path];
  const { root } = parse(path);
  const segments = path.slice(root.length).replaceAll(sep, '/').split('/');
  const found = segments.reduce(
    (folders, segment) => folders.flatMap((folder) => matchesIn(folder, segment)),
    [root || '.'],
  );
  return found.length > 0 ? found : [path];
}
