import { errorMessage } from '../platform/errors';
import {
  answersPath,
  type Bank,
  BUNDLED_SERIES,
  hiddenPath,
  isTooLong,
  loadBank,
  MAX_LINE_LENGTH,
  MAX_OWN_LINES,
  type Places,
  packNames,
  packPath,
  parseAnswers,
  parsePack,
  readAnswersText,
  SERIES,
  SERIES_LENGTHS,
  type Series,
} from './banks';
import { drawText } from './messages';

/** A series of the bank, the user's own lines or a pack, which counts as their own too. */
export interface Group {
  series: Series;
  pack?: string;
  lines: string[];
}

/** All the lines of one language. */
export interface Pool {
  groups: Group[];
  hidden: Set<string>;
  problems: string[];
}

export interface Card {
  answer: string;
  series: Series;
  pack?: string;
}

/** A broken file of the user's never stops a draw. */
function loadLines(path: string, parse: (text: string) => string[], problems: string[]): string[] {
  try {
    const text = readAnswersText(path);
    const lines = text ? parse(text) : [];
    if (lines.length > MAX_OWN_LINES) throw new Error(drawText.tooManyLines(path, MAX_OWN_LINES));
    const fitting = lines.filter((line) => !isTooLong(line));
    if (fitting.length < lines.length) problems.push(drawText.longLines(path, MAX_LINE_LENGTH));
    return fitting;
  } catch (error) {
    problems.push(errorMessage(error));
    return [];
  }
}

export function loadPool(places: Places, bank: Bank): Pool {
  const problems: string[] = [];
  const bundled = loadBank(places, bank);
  const length = SERIES_LENGTHS[bank.kind ?? 'answers'];
  const groups: Group[] = [
    ...BUNDLED_SERIES.map((series, index) => ({
      series,
      lines: bundled.slice(index * length, series === 'play' ? undefined : (index + 1) * length),
    })),
    { series: 'own', lines: loadLines(answersPath(places.config, bank.lang), parseAnswers, problems) },
    ...packNames(places).map(
      (pack): Group => ({
        series: 'own',
        pack,
        lines: loadLines(packPath(places, pack), (text) => parsePack(text)[bank.lang], problems),
      }),
    ),
  ];
  return { groups, hidden: new Set(loadLines(hiddenPath(places), parseAnswers, problems)), problems };
}

/** What `--series` and the setting `series` may name. */
export function seriesNames(packs: readonly (string | undefined)[]): string[] {
  return ['all', ...SERIES, ...packs.flatMap((pack) => pack?.toLowerCase() ?? [])];
}

export function splitNames(list: string): string[] {
  return [...new Set(list.toLowerCase().match(/[^\s,，、]+/g))];
}

export function groupsNamed({ groups }: Pool, names: readonly string[]): Group[] {
  return groups.filter(({ series, pack }) => names.some((name) => ['all', series, pack?.toLowerCase()].includes(name)));
}

/** The lines that can be drawn, each once. */
export function linesOf({ hidden }: Pool, groups: readonly Group[]): string[] {
  const lines = [...new Set(([] as string[]).concat(...groups.map((group) => group.lines)))];
  return hidden.size > 0 ? lines.filter((line) => !hidden.has(line)) : lines;
}

/** Says where each line is from. One that stands in several groups is from the first. */
export function cardsFor(answers: readonly string[], groups: readonly Group[]): Card[] {
  const homes = new Map<string, Group | undefined>(answers.map((answer) => [answer, undefined]));
  for (const group of groups.toReversed()) for (const line of group.lines) if (homes.has(line)) homes.set(line, group);
  return answers.map((answer) => ({
    answer,
    series: homes.get(answer)?.series ?? 'own',
    pack: homes.get(answer)?.pack,
  }));
}
