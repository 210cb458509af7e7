// Splits delimited text into rows, as spreadsheets write them.
export interface Table {
  rows: string[][];
  /** Where a quote opens that never closes. */
  openQuote?: number;
}

function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** A cell of several lines ends at its closing quote, so a quote with text after it belongs to a later row. */
function opensLaterCell(text: string, open: number, quote: number, separator: string): boolean {
  let next = quote + 1;
  while (text[next] === ' ') next++;
  return ![separator, '\n', undefined].includes(text[next]) && text.slice(open, quote).includes('\n');
}

/** `text` has only LF for line endings. Rows with nothing in them are dropped. */
export function parseCsv(text: string, separator: string): Table {
  const rows: string[][] = [];
  let row: string[] = [];
  let openQuote: number | undefined;
  for (let at = 0; at <= text.length; at++) {
    while (text[at] === ' ') at++;
    const start = at;
    const quote = text[at] === '"' ? closingQuote(text, at + 1) : undefined;
    const isOpen = quote === -1 || (quote !== undefined && opensLaterCell(text, at, quote, separator));
    if (isOpen) openQuote ??= at;
    const close = isOpen ? undefined : quote;
    at = close ?? at;
    while (at < text.length && text[at] !== separator && text[at] !== '\n') at++;
    const cell = text.slice(start, at).trim();
    // Text after the closing quote shows that the quotes were part of the saying.
    row.push(close === start + cell.length - 1 ? cell.slice(1, -1).replaceAll('""', '"') : cell);
    if (text[at] === separator) continue;
    if (row.some(Boolean)) rows.push(row);
    row = [];
  }
  return { rows, openQuote };
}
