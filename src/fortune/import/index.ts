// Reads collections of sayings in the forms that people have them.
import { decodeAny, standardEncoding } from '../../platform/encodings';
import { OracleError, usageError } from '../../platform/errors';
import { readUpTo } from '../../platform/read';
import { formatBytes, toSafeLine } from '../../platform/text';
import { isAnswer, isTooLong, MAX_ANSWERS_BYTES, MAX_LINE_LENGTH } from '../banks';
import { checkRows, type Entry, refusal, type SkipCode } from './entries';
import { entriesOf, type Format } from './formats';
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
  /** The files that were not Unicode. */
  encodings: { file: string; encoding: string }[];
}

export interface ReadOptions {
  encoding?: string;
  format?: Format;
}

const EXAMPLES = 3;
const EXAMPLE_LENGTH = 70;

function nameOf(path: string): string {
  return path === '-' ? importText.stdin() : path;
}

function readEntries(source: Source, bytes: Buffer, options: ReadOptions): { entries: Entry[]; encoding?: string } {
  const name = nameOf(source.path);
  try {
    const decoded = decodeAny(bytes, options.encoding);
    if (!decoded) throw refusal('binary', name);
    const { text, encoding, misfitLine } = decoded;
    if (misfitLine) throw new OracleError('encoding', importText.misfit(name, misfitLine, encoding));
    return { entries: entriesOf(text, name, source.index, options.format), encoding };
  } catch (error) {
    if (source.isNamed || !(error instanceof OracleError) || error.code !== 'not-sayings') throw error;
    return { entries: [{ skip: 'not-sayings', example: source.path }] };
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

function collect(entries: Entry[]): Omit<Collection, 'encodings'> {
  const lines: string[] = [];
  const skipped = new Map<SkipCode, Skipped>();
  for (const entry of entries.flatMap(finish)) {
    if (typeof entry === 'string') lines.push(entry);
    else {
      const code = entry.skip;
      const group = skipped.get(code) ?? { code, reason: '', count: 0, examples: [] };
      if (group.count++ < EXAMPLES) {
        group.examples.push(shorten(code, entry.example));
        group.reason = skipText[code](MAX_LINE_LENGTH, group.examples);
      }
      skipped.set(code, group);
    }
  }
  return { lines, skipped: [...skipped.values()] };
}

export function readCollection(paths: string[], { encoding: label, format }: ReadOptions): Collection {
  const named = label && standardEncoding(label);
  if (label !== undefined && !named) throw usageError(importText.unknownEncoding(label));
  const encodings: Collection['encodings'] = [];
  let room = MAX_ANSWERS_BYTES;
  let count = 0;
  const entries = findSources(paths).flatMap((source): Entry[] => {
    const { path, skip } = source;
    if (skip) return [{ skip, example: path }];
    const bytes = readUpTo(path, nameOf(path), room);
    room -= bytes.length;
    if (room < 0) throw new OracleError('too-large', importText.tooLarge(nameOf(path), formatBytes(MAX_ANSWERS_BYTES)));
    const { entries, encoding } = readEntries(source, bytes, { encoding: named, format });
    count += entries.length;
    checkRows(count, nameOf(path));
    if (encoding && !encoding.startsWith('utf-')) encodings.push({ file: nameOf(path), encoding });
    return entries;
  });
  const collection = collect(entries);
  if (collection.lines.length > 0) return { ...collection, encodings };
  const reasons = collection.skipped.map(({ reason }) => reason);
  throw new OracleError('empty', importText.empty(paths.map(nameOf), reasons));
}
