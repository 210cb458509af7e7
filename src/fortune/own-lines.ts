import { editText } from '../platform/edit';
import { OracleError } from '../platform/errors';
import { type Lang, langOfText } from '../platform/language';
import { appendLines, linesWithEndings, toSafeLine, toSafeLines } from '../platform/text';
import { answersPath, loadBank, MAX_ANSWERS_BYTES, MAX_OWN_LINES, type Places, parseAnswers } from './banks';

// Fortune files colour and underline their text for the terminal.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the sequences to drop
const STYLING = /\x1b\[[0-9;]*m|[^\n]\x08/g;

function joinWrapped(lines: string[]): string {
  return lines.reduce((joined, line) => {
    const bothChinese = langOfText(joined.slice(-2)) === 'zh' && langOfText(line.slice(0, 2)) === 'zh';
    return joined === '' || bothChinese ? joined + line : `${joined} ${line}`;
  }, '');
}

/** Reads a plain list, or a fortune file (entries between lines of `%`), where each entry becomes one line. */
export function parseImport(text: string): string[] {
  const lines = toSafeLines(text.replace(STYLING, ''));
  const isSeparator = (line: string): boolean => line === '%' || line === '%%';
  if (!lines.some(isSeparator)) return parseAnswers(lines.join('\n'));
  const entries: string[][] = [[]];
  for (const line of lines) {
    if (isSeparator(line)) entries.push([]);
    else if (line) entries.at(-1)?.push(line);
  }
  return entries.map(joinWrapped).filter(Boolean);
}

/** Appends the lines that are new and returns them. */
export function addOwnLines(places: Places, lang: Lang, lines: string[]): string[] {
  const path = answersPath(places.config, lang);
  let added: string[] = [];
  editText(path, MAX_ANSWERS_BYTES, (text) => {
    const own = parseAnswers(text);
    const known = new Set(loadBank(places, lang).concat(own));
    added = [...new Set(lines)].filter((line) => !known.has(line));
    if (own.length + added.length > MAX_OWN_LINES) {
      throw new OracleError('too-large', `${path} would have over ${MAX_OWN_LINES} lines. Add fewer, or remove some.`);
    }
    return appendLines(text, added);
  });
  return added;
}

export function removeOwnLine(places: Places, lang: Lang, line: string): void {
  editText(answersPath(places.config, lang), MAX_ANSWERS_BYTES, (text) =>
    linesWithEndings(text)
      .filter((candidate) => toSafeLine(candidate) !== line)
      .join(''),
  );
}
