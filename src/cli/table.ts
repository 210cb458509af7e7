import stringWidth from 'fast-string-width';
import { toSafeLine } from '../platform/text';

/** Rows in aligned columns, with Chinese characters counted as two cells. */
export function tableLines(rows: readonly (readonly unknown[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => toSafeLine(String(cell ?? ''))));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  const padded = (cell: string, column: number): string => cell + ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
  return cells.map((row) => row.map(padded).join('  ').trimEnd());
}
