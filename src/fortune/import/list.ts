// A plain list: one saying a line, as typed or as copied from a page.
import { toSafeLine } from '../../platform/text';
import { isAnswer } from '../banks';
import type { Entry } from './entries';
import { toOneLine } from './one-line';

const HEADING = /^#{2,6} /;
const MARKER = /^(?:[-*+•·] |\(?\d{1,5}[.)] |[(（]?\d{1,5}[、．)）.](?=[ “「《\p{Script=Han}])) ?/u;
const AUTHOR = /^(?:--|[—―–~]){1,2} ?[\p{L}《][^!?。！？]{0,60}$/u;
const HYPHEN_AUTHOR = /^- ?\p{Lu}.{0,40}[^.!?]$/u;
const QUOTE = /^>(?: |$|(?=[\p{L}“"「]))/u;
const SENTENCE = /[.!?。！？…]\P{L}{0,3}$/u;
const SPREADSHEET_CELL = /^"(?=.*"".)(?:[^"]|"")*"$/;

/** A Markdown block quote is one saying. The only one in a file may hold a list: of paragraphs, or else of sentences. */
function withQuotesJoined(rows: string[]): string[] {
  const isQuoted = (at: number): boolean => QUOTE.test(rows[at] ?? '');
  const isOnly = rows.filter((_, at) => isQuoted(at) && !isQuoted(at - 1)).length === 1;
  const plain = rows.map((row) => row.replace(QUOTE, ''));
  if (isOnly && plain.every((row, at) => !isQuoted(at) || SENTENCE.test(row) || AUTHOR.test(row))) return plain;
  const joined: string[] = [];
  let block: string[] = [];
  for (const [at, row] of [...plain, ''].entries()) {
    // Markdown lets a wrapped line go without its mark.
    if (isQuoted(at) ? row || !isOnly : block.length > 0 && /^\p{Ll}/u.test(row)) block.push(row);
    else {
      if (block.length > 0) joined.push(toOneLine(block.join('\n').replace(/\n(?=- .*$)/, ' ')));
      joined.push(row);
      block = [];
    }
  }
  return joined;
}

/** Numbers and bullets belong to the list only when most rows have one. */
function withoutMarkers(rows: string[]): string[] {
  const sayings = rows.filter((row) => !HEADING.test(row) && !AUTHOR.test(row));
  const isMarked = sayings.filter((row) => MARKER.test(row)).length > Math.max(1, sayings.length / 2);
  return isMarked ? rows.map((row) => row.replace(MARKER, '')) : rows;
}

/** An author below a saying joins it, unless dashes open most rows. */
function withAuthorsJoined(rows: string[]): string[] {
  // A hyphen is a bullet too, so it marks authors only where each of several sayings has one.
  const isPaired = rows.length >= 4 && rows.every((row, at) => HYPHEN_AUTHOR.test(row) === (at % 2 === 1));
  const isAuthor = rows.map((row, at) => AUTHOR.test(row) || (isPaired && at % 2 === 1));
  if (isAuthor.filter(Boolean).length * 2 > rows.length) return rows;
  const joinsAbove = (at: number): boolean =>
    isAuthor[at] === true && isAuthor[at - 1] === false && !HEADING.test(rows[at - 1] ?? '');
  return rows.flatMap((row, at) => (joinsAbove(at) ? [] : joinsAbove(at + 1) ? `${row} ${rows[at + 1]}` : row));
}

export function listEntries(lines: string[]): Entry[] {
  const rows = withQuotesJoined(lines.map(toSafeLine)).filter((row) => isAnswer(row) && !row.startsWith('%% '));
  return withAuthorsJoined(withoutMarkers(rows)).map((row): Entry => {
    if (HEADING.test(row)) return { skip: 'heading', example: row };
    return row.length <= 2000 && SPREADSHEET_CELL.test(row) ? row.slice(1, -1).replaceAll('""', '"') : row;
  });
}
