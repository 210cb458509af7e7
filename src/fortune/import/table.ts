// Finds the separator, the header and the column of sayings in a CSV or TSV.
import { OracleError } from '../../platform/errors';
import { splitLines } from '../../platform/text';
import { parseCsv } from './csv';
import { type Entry, isAuthorField, isPhrase, refusal, sayingFields, withAuthor } from './entries';
import { importText } from './messages';

const SEPARATORS = ['\t', ';', ',', '|'];
const TITLE_ROWS = 10;
const OTHER_HEADINGS = [
  ...'# id no no. author auteur autor name source from date year tag tags category type'.split(' '),
  ...'序号 序號 编号 編號 作者 出处 出處 来源 來源 分类 分類 日期'.split(' '),
];
const SEPARATOR_LINE = /^ *"?sep=(.)"?[,;\s]*$/i;

function isOtherHeading(cell: string = ''): boolean {
  return OTHER_HEADINGS.includes(cell.toLowerCase());
}

function usualWidth(rows: string[][]): { width: number; share: number } {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  const [width = 1, count = 0] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [];
  return { width, share: count / Math.max(1, rows.length) };
}

function headerRow(rows: string[][]): number {
  const top = rows.slice(0, TITLE_ROWS);
  const isWide = (row: string[]): boolean => row.filter(Boolean).length > 1;
  const named = top.findIndex(
    (row) => isWide(row) && sayingFields(row).length > 0 && row.every(({ length }) => length < 40),
  );
  const first = top.findIndex(isWide);
  // A heading such as "text" further down is only a cell, if data with numbers came before it.
  if (named >= 0 && !top.slice(0, named).some((row) => /^\d{1,3}$/.test(row[0] ?? ''))) return named;
  if (top[first]?.some((cell) => isOtherHeading(cell))) return first;
  return top.findIndex((row, at) => (first < 0 || at < first) && sayingFields(row).length > 0);
}

function trialsOf(text: string): { separator: string; rows: string[][] }[] {
  return SEPARATORS.map((separator) => ({ separator, rows: parseCsv(text.slice(0, 65_536), separator).rows }));
}

/** Sayings are full of commas, so without the ending it takes `sep=`, a header, or a tab inside every line. */
export function declaresTable(lines: string[]): boolean {
  const top = lines.slice(0, 200).filter((line) => line.trim());
  if (SEPARATOR_LINE.test(top[0] ?? '')) return true;
  if (top.length > 1 && top.every((line) => line.trim().includes('\t'))) return true;
  return trialsOf(top.join('\n')).some(({ rows }) => {
    const { width, share } = usualWidth(rows);
    return rows.length > 1 && width > 1 && share >= 0.5 && rows[headerRow(rows)]?.length === width;
  });
}

function findSeparator(text: string): string {
  const trials = trialsOf(text);
  const headed = trials.find(({ rows }) => (rows[headerRow(rows)]?.length ?? 0) > 1);
  const even = trials.find(({ separator, rows }) => {
    const { width, share } = usualWidth(rows);
    // Punctuation is followed by a space, and a separator is not.
    const tight = text.slice(0, 65_536).match(new RegExp(`[${separator}]\\S`, 'g'))?.length ?? 0;
    return width > 1 && share > 0.5 && tight * 2 > rows.length;
  });
  // One column: commas belong to the sayings.
  return (headed ?? even)?.separator ?? '\0';
}

function wordiestColumn(rows: string[][], header: string[]): number {
  const weights: number[] = [];
  const seen = new Set<string>();
  for (const row of rows.slice(0, 1000)) {
    for (const [column, cell] of row.entries()) {
      const counts = isPhrase(cell) && !seen.has(cell) && !isOtherHeading(header[column]);
      weights[column] =
        (weights[column] ?? 0) + (counts ? Buffer.byteLength(cell) * (/[.!?。！？]/.test(cell) ? 2 : 1) : 0);
      seen.add(cell);
    }
  }
  const [best = 0, second = 0] = weights.toSorted((a, b) => b - a);
  return best > second * 1.2 ? weights.indexOf(best) : -1;
}

/** A heading in any words shows by being short and bare above sentences. */
function opensWithHeading(rows: string[][], column: number): boolean {
  const [first = '', ...below] = rows.slice(0, 1000).map((row) => row[column] ?? '');
  const sentences = below.filter((cell) => /[.!?。！？…]\P{L}*$/u.test(cell));
  const isBare = Buffer.byteLength(first) <= 24 && !/[.!?,。！？，…]/.test(first);
  return isBare && sentences.length >= Math.max(3, below.length * 0.8);
}

/** Columns of words that are neither read nor known to be something else, by their heading or first cell. */
function unreadColumns(body: string[][], header: string[], width: number, read: number[]): Entry[] {
  const rows = body.slice(0, 1000).filter((row) => row.length <= width);
  return Array.from({ length: Math.min(width, 100) }).flatMap((_, column): Entry[] => {
    if (read.includes(column) || isOtherHeading(header[column])) return [];
    const words = rows.find((row) => /\p{L}{2}/u.test(row[column] ?? ''))?.[column];
    return words ? [{ skip: 'column', example: header[column] || words }] : [];
  });
}

export function tableEntries(lines: string[], name: string): Entry[] {
  const first = lines.findIndex((line) => line.trim());
  const declared = SEPARATOR_LINE.exec(lines[first] ?? '')?.[1];
  const text = (declared ? lines.with(first, '') : lines).join('\n');
  const separator = declared ?? findSeparator(text);
  const { rows, openQuote } = parseCsv(text, separator);
  if (openQuote !== undefined) {
    throw new OracleError('not-sayings', importText.openQuote(name, splitLines(text.slice(0, openQuote)).length));
  }
  const headerAt = headerRow(rows);
  const header = rows[headerAt] ?? [];
  const { width } = usualWidth(rows);
  const heading = header.join();
  const body = rows.slice(headerAt + 1).filter((row) => row.join() !== heading);
  const named = sayingFields(header);
  const column = named[0] ?? (width === 1 ? 0 : wordiestColumn(body, header));
  if (column < 0) throw refusal('table', name);
  const others = named.slice(1);
  const author = header.findIndex(isAuthorField);
  const fullWidth = body.some((row) => row.length === header.length) ? header.length : Math.max(header.length, width);
  const hasHeading = headerAt < 0 && opensWithHeading(body, column);
  const entries = body.flatMap((row, at): Entry | Entry[] => {
    if (hasHeading && at === 0) return { skip: 'heading', example: row.join(' ') };
    // Typed by hand, a saying's own commas are not quoted, and spill into extra cells.
    const extra = header.length > 0 ? Math.max(0, row.length - fullWidth) : 0;
    if (others.length > 0 && row.slice(fullWidth).some(Boolean)) return { skip: 'spilled', example: row.join(' ') };
    const spill = others.length > 0 ? 0 : extra;
    const cells = row.slice(column, column + 1 + spill).filter(Boolean);
    const sayings = [cells.join(`${separator} `), ...others.map((other) => row[other] ?? '')].filter(Boolean);
    const isTitle = header.length === 0 && row.length < width && row === body[0];
    if (isTitle || sayings.length === 0) return { skip: 'no-text', example: row.join(' ') };
    return sayings.map((saying) => withAuthor(saying, row[author > column ? author + spill : author]));
  });
  return entries.concat(unreadColumns(body, header, fullWidth, [column, author, ...others]));
}
