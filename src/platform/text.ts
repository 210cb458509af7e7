import { isUtf8 } from 'node:buffer';
import { OracleError } from './errors';
import { errorText } from './messages';

/** `latin1` stands for bytes of an unknown encoding, one a character. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'latin1';

/** Text with what is needed to save it again the way it was found. */
export interface DecodedText {
  text: string;
  encoding: Encoding;
  bom: boolean;
}

function detectEncoding(bytes: Buffer): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (!bytes.includes(0)) return 'utf-8';
  // UTF-16 without a mark: the zero halves of its ASCII characters gather on one side. A stray zero is not enough.
  let lean = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 0) lean += at % 2 ? 1 : -1;
  if (Math.abs(lean) < bytes.length / (isUtf8(bytes) ? 8 : 100)) return 'utf-8';
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

/** Gives `undefined` for bytes that are not in the encoding. */
export function decodeAs(bytes: Buffer, encoding: Encoding): DecodedText | undefined {
  try {
    // Setting up a decoder is a noticeable part of a draw.
    const isPlain = encoding === 'utf-8' && isUtf8(bytes);
    const text = isPlain ? bytes.toString() : new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    const bom = text.startsWith('\ufeff');
    return { text: bom ? text.slice(1) : text, encoding, bom };
  } catch {
    return undefined;
  }
}

/** Decodes UTF-8 and UTF-16. Any other encoding gives `undefined`, like binary data. */
export function tryDecode(bytes: Buffer): DecodedText | undefined {
  const decoded = decodeAs(bytes, detectEncoding(bytes));
  if (!decoded || decoded.encoding === 'utf-8') return decoded;
  const { text, bom } = decoded;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they tell binary data from text
  const isText = bom ? !text.includes('\0') : !/[\0-\x07]/.test(text) && /[\n\r ]/.test(text);
  return isText ? decoded : undefined;
}

export function decode(bytes: Buffer, name: string): DecodedText {
  const decoded = tryDecode(bytes);
  if (!decoded) throw new OracleError('encoding', errorText.notText(name));
  return decoded;
}

export function encode({ text, encoding, bom }: DecodedText): Buffer {
  const bytes = Buffer.from(bom ? `\ufeff${text}` : text, encoding === 'utf-16be' ? 'utf-16le' : encoding);
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

export function splitLines(text: string): string[] {
  return text.includes('\r') ? text.split(/\r\n?|\n/) : text.split('\n');
}

/** Lines with their endings kept, so that joining them gives the text back. */
export function linesWithEndings(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

export function appendLines(text: string, lines: readonly string[]): string {
  if (lines.length === 0) return text;
  const ending = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const separator = text === '' || /[\r\n]$/.test(text) ? '' : ending;
  return text + separator + lines.join(ending) + ending;
}

// Control characters but CR and LF, direction overrides and stray byte-order marks; draw.sh has the same set.
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const UNSAFE = /[\0-\t\v\f\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g;

/** One trimmed line that cannot move the cursor, recolour the terminal or reorder its neighbours. */
export function toSafeLine(text: string): string {
  return text
    .replace(UNSAFE, ' ')
    .replace(/[ \r\n]+/g, ' ')
    .trim();
}

/** `toSafeLine` for each line of a text, in a few passes over the whole, which is faster. */
export function toSafeLines(text: string): string[] {
  return splitLines(text.replace(UNSAFE, ' ').replace(/ {2,}/g, ' ')).map((line) => line.trim());
}

/** Like `toSafeLine`, for text whose lines and tabs matter. */
export function toSafeText(text: string): string {
  return text.replaceAll('\r', '').replace(UNSAFE, (character) => (character === '\t' ? character : '\ufffd'));
}

/** A Markdown fence that no run of backticks in `text` can close. */
export function backticksAround(text: string, atLeast: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), atLeast));
}

export function plural(count: number, noun: string, nouns: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return plural(bytes, 'byte');
  return bytes < 1024 ** 2 ? `${+(bytes / 1024).toFixed(1)} KB` : `${+(bytes / 1024 ** 2).toFixed(1)} MB`;
}

/** Insertions, deletions, changes and swaps of neighbours. */
export function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swap = i > 0 && j > 0 && a[i] === b[j - 1] && a[i - 1] === b[j] ? (older[j - 1] as number) + 1 : Infinity;
      const change = (row[j] as number) + (a[i] === b[j] ? 0 : 1);
      next.push(Math.min((next[j] as number) + 1, (row[j + 1] as number) + 1, change, swap));
    }
    older = row;
    row = next;
  }
  return row[b.length] as number;
}
