// A plain list: one saying a line, as typed or as copied from a page.
import { toSafeLine } from '../../platform/text';
import { isAnswer } from '../banks';
import type { Entry } from './entries';

const HEADING = /^#{2,6} /;
const MARKER = /^(?:[-*+•·>] |\(?\d{1,5}[.)] |[(（]?\d{1,5}[、．)）.](?=[ “「《\p{Script=Han}])) ?/u;
const AUTHOR = /^(?:--|[—―–~]){1,2} ?[\p{L}《][^!?。！？]{0,60}$/u;
// A hyphen is a bullet too, so what follows has to look like a name.
const HYPHEN_AUTHOR = /^- ?\p{Lu}.{0,40}[^.!?]$/u;
const SPREADSHEET_CELL = /^"(?=.*"".)(?:[^"]|"")*"$/;

/** Numbers and bullets belong to the list only when most rows have one. */
function withoutMarkers(rows: string[]): string[] {
  const sayings = rows.filter((row) => !HEADING.test(row) && !AUTHOR.test(row));
  const isMarked = sayings.filter((row) => MARKER.test(row)).length > Math.max(1, sayings.length / 2);
  return isMarked ? rows.map((row) => row.replace(MARKER, '')) : rows;
}

/** An author below a saying joins it, unless dashes open most rows. */
function withAuthorsJoined(rows: string[]): string[] {
  const isAuthor = rows.map((row) => AUTHOR.test(row) || HYPHEN_AUTHOR.test(row));
  if (isAuthor.filter(Boolean).length * 2 > rows.length) return rows;
  const joinsAbove = (at: number): boolean =>
    isAuthor[at] === true && isAuthor[at - 1] === false && !HEADING.test(rows[at - 1] ?? '');
  return rows.flatMap((row, at) => (joinsAbove(at) ? [] : joinsAbove(at + 1) ? `${row} ${rows[at + 1]}` : row));
}

export function listEntries(lines: string[]): Entry[] {
  const rows = lines.map(toSafeLine).filter((row) => isAnswer(row) && !row.startsWith('%% '));
  return withAuthorsJoined(withoutMarkers(rows)).map((row): Entry => {
    if (HEADING.test(row)) return { skip: 'heading', example: row };
    return row.length <= 2000 && SPREADSHEET_CELL.test(row) ? row.slice(1, -1).replaceAll('""', '"') : row;
  });
}
