// Reads collections of sayings in the forms that people have them. docs/import.md has the rules.

import { decodeAny } from '../../platform/encodings';
import { OracleError } from '../../platform/errors';
import { readUpTo } from '../../platform/read';
import { formatBytes, toSafeLine } from '../../platform/text';
import { isAnswer, isTooLong, MAX_ANSWERS_BYTES, MAX_LINE_LENGTH } from '../banks';
import { type Entry, refusal, type SkipCode } from './entries';
import { entriesOf } from './formats';
import { importText, skipText } from './messages';
import { isArt, toOneLine, unstyle } from './one-line';
import { findSources, type Source } from './sources';

export interface Skipped {
  /** For programs. */
  code: string;
  reason: string;
  count: number;
  examples: string[];
}

export interface Collection {
  lines: string[];
  skipped: Skipped[];
}

const EXAMPLES = 3;
const EXAMPLE_LENGTH = 70;

function nameOf(path: string): string {
  return path === '-' ? importText.stdin() : path;
}

function readEntries({ path, isNamed, index }: Source, bytes: Buffer, encoding: string | undefined): Entry[] {
  try {
    const text = decodeAny(bytes, nameOf(path), encoding);
    if (text === undefined) throw refusal('binary', nameOf(path));
    return entriesOf(text, nameOf(path), index);
  } catch (error) {
    if (isNamed || !(error instanceof OracleError) || error.code !== 'not-sayings') throw error;
    return [{ skip: 'not-sayings', example: path }];
  }
}

function finish(entry: Entry): Entry[] {
  if (typeof entry !== 'string') return [entry];
  // JSON can hide styling in its escapes.
  const text = unstyle(entry);
  const line = toOneLine(text);
  if (line === '') return [];
  if (isArt(text)) return [{ skip: 'art', example: line }];
  if (isTooLong(line)) return [{ skip: 'too-long', example: line }];
  return [isAnswer(line) ? line : { skip: 'comment', example: line }];
}

function shorten(code: SkipCode, example: string): string {
  const characters = [...toSafeLine(example.slice(0, 1000))];
  const isPath = code === 'not-sayings' || code === 'offensive';
  const isWhole = isPath || characters.length <= EXAMPLE_LENGTH;
  return isWhole ? characters.join('') : `${characters.slice(0, EXAMPLE_LENGTH).join('')}…`;
}

function collect(entries: Entry[]): Collection {
  const lines: string[] = [];
  const skipped = new Map<SkipCode, Skipped>();
  for (const entry of entries.flatMap(finish)) {
    if (typeof entry === 'string') lines.push(entry);
    else {
      const code = entry.skip;
      const group = skipped.get(code) ?? { code, reason: skipText[code](MAX_LINE_LENGTH), count: 0, examples: [] };
      if (group.count++ < EXAMPLES) group.examples.push(shorten(code, entry.example));
      skipped.set(code, group);
    }
  }
  return { lines, skipped: [...skipped.values()] };
}

export function readCollection(paths: string[], { encoding }: { encoding?: string }): Collection {
  let room = MAX_ANSWERS_BYTES;
  const entries = findSources(paths).flatMap((source): Entry[] => {
    const { path, skip } = source;
    if (skip) return [{ skip, example: path }];
    const bytes = readUpTo(path, nameOf(path), room);
    room -= bytes.length;
    if (room < 0) throw new OracleError('too-large', importText.tooLarge(nameOf(path), formatBytes(MAX_ANSWERS_BYTES)));
    return readEntries(source, bytes, encoding);
  });
  const collection = collect(entries);
  if (collection.lines.length > 0) return collection;
  const reasons = collection.skipped.map(({ reason }) => reason);
  throw new OracleError('empty', importText.empty(paths.map(nameOf), reasons));
}
