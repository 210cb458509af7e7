// Picks the reader for a text, by plain signs or as the user says.
import { extname } from 'node:path';
import { checkRows, type Entry, MAX_ROWS, refusal } from './entries';
import { fortuneEntries, type Index, isDelimiter } from './fortune';
import { jsonEntries, startsLikeJson } from './json';
import { listEntries } from './list';
import { unstyle } from './one-line';
import { declaresTable, tableEntries } from './table';

export type Format = 'list' | 'fortune' | 'json' | 'csv';

// Collections of fortunes have any ending or none, so it is the foreign ones that are listed.
const FOREIGN_ENDINGS = [
  'html htm xhtml xml svg rtf',
  'js cjs mjs jsx ts tsx py rb go rs c h cpp java php sh ps1 css sql',
  'log ini toml conf cfg env yaml yml lock',
].flatMap((endings) => endings.split(' '));

function formatOf(text: string, lines: string[], name: string): Format {
  const ending = extname(name).slice(1).toLowerCase();
  if (FOREIGN_ENDINGS.includes(ending)) throw refusal('foreign', name);
  if (['json', 'jsonl', 'ndjson'].includes(ending)) return 'json';
  if (lines.some((line) => isDelimiter(line))) return 'fortune';
  if (startsLikeJson(text)) return 'json';
  return ['csv', 'tsv'].includes(ending) || declaresTable(lines) ? 'csv' : 'list';
}

export function entriesOf(styled: string, name: string, index: Index | undefined, format?: Format): Entry[] {
  // Text copied from a chat comes inside a code fence.
  const text = unstyle(styled).replace(/^\s*```\w*(\s[^`]*)```\s*$/, '$1');
  if (!text.trim()) return [];
  const lines = text.split(/\r\n?|\n/, MAX_ROWS + 1);
  checkRows(lines.length, name);
  const readers: Record<Format, () => Entry[]> = {
    list: () => listEntries(lines),
    fortune: () => fortuneEntries(lines, index),
    json: () => jsonEntries(text, name),
    csv: () => tableEntries(lines, name),
  };
  return readers[format ?? (index ? 'fortune' : formatOf(text, lines, name))]();
}
