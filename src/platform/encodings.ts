// Decodes text that we only read. Files that we write back go through text.ts, which never guesses.
import { isUtf8 } from 'node:buffer';
import { decodeAs, guessEncodings, isEverydayChinese } from './encoding-guess';
import { OracleError, usageError } from './errors';
import { message } from './language';
import { linesWithEndings, splitLines, tryDecode } from './text';

interface Piece {
  bytes: Buffer;
  /** Unset until it is guessed. */
  encoding?: string;
}

const WIDE_NEWLINE = Buffer.from([0x0a, 0]);
const WIDE_MARK = Buffer.from([0xff, 0xfe]);
const ALIASES: Record<string, string> = {
  cp936: 'gbk',
  cp950: 'big5',
  'latin-1': 'latin1',
  utf16: 'utf-16le',
  utf16le: 'utf-16le',
  utf16be: 'utf-16be',
};

/** The standard name for what the user typed. */
export function parseEncoding(label: string): string {
  try {
    const { encoding } = new TextDecoder(ALIASES[label.toLowerCase()] ?? label);
    return encoding === 'gbk' ? 'gb18030' : encoding;
  } catch {
    throw usageError(encodingText.unknown(label));
  }
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, 8192);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: counting them is the point
  const controls = sample.match(/[\0-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return sample.startsWith('%PDF-') || controls > Math.max(1, sample.length / 100);
}

function isPlausibleWide(bytes: Buffer): boolean {
  const text = decodeAs(bytes, 'utf-16le');
  const beyond = [...text.replace(/[\0-\u1fff]/g, '')];
  return !text.includes('\ufffd') && beyond.filter(isEverydayChinese).length >= beyond.length * 0.75;
}

function narrowPieces(bytes: Buffer): Piece[] {
  if (isUtf8(bytes)) return [{ bytes, encoding: 'utf-8' }];
  return linesWithEndings(bytes.toString('latin1')).map((line) => {
    const bytes = Buffer.from(line.replace(/^\xef\xbb\xbf/, ''), 'latin1');
    // A few Chinese characters in GBK can be valid UTF-8 by accident.
    const isAccident = bytes.length <= 12 && /^(?=.*[^\0-\x7fЁ-ё])[^a-z\u0800-\uffff]+$/i.test(bytes.toString());
    return { bytes, encoding: isUtf8(bytes) && !isAccident ? 'utf-8' : undefined };
  });
}

/** Where UTF-16 starts in bytes that end with one line of it. */
function wideStart(chunk: Buffer): number {
  const zero = chunk.indexOf(0);
  const mark = chunk.subarray(0, zero).indexOf(WIDE_MARK);
  if (mark >= 0 && (chunk.length - mark) % 2 === 0) return mark;
  // Gurmukhi and Gujarati have a newline's byte in every letter.
  if (chunk[1] === 0x0a && chunk[3] === 0x0a) return 0;
  for (let at = zero - 1; at > 0; at--) if (chunk[at - 1] === 0x0a && (chunk.length - at) % 2 === 0) return at;
  return 0;
}

/** PowerShell's `>>` appends UTF-16LE to any file, and other shells append UTF-8 to that. */
function mixedPieces(bytes: Buffer): Piece[] {
  const groups: Piece[][] = [];
  let at = 0;
  for (let end = bytes.indexOf(WIDE_NEWLINE); end >= 0; end = bytes.indexOf(WIDE_NEWLINE, at)) {
    const chunk = bytes.subarray(at, end + 2);
    const start = wideStart(chunk);
    const wide = chunk.subarray(start);
    const isSeam = (start > 0 || at === 0) && !wide.subarray(0, 2).equals(WIDE_MARK);
    if (start > 0) groups.push(narrowPieces(chunk.subarray(0, start)));
    groups.push([{ bytes: wide, encoding: isSeam && !isPlausibleWide(wide) ? 'seam' : 'utf-16le' }]);
    at = end + 2;
  }
  const rest = bytes.subarray(at);
  const isNarrow = !rest.includes(0) && (rest.at(-1) === 0x0a || (isUtf8(rest) && !isPlausibleWide(rest)));
  return [...groups, isNarrow ? narrowPieces(rest) : [{ bytes: rest, encoding: 'utf-16le' }]].flat();
}

function piecesOf(bytes: Buffer, named: string | undefined): Piece[] {
  if (named?.startsWith('utf-16')) return [{ bytes, encoding: named }];
  const found = tryDecode(bytes);
  const hasWideLines = bytes.includes(WIDE_NEWLINE);
  if (found?.encoding === 'utf-16be' && (found.bom || !bytes.subarray(-2).equals(WIDE_NEWLINE))) {
    return [{ bytes, encoding: 'utf-16be' }];
  }
  if (hasWideLines) return mixedPieces(bytes);
  return found?.encoding === 'utf-16le' ? [{ bytes, encoding: 'utf-16le' }] : narrowPieces(bytes);
}

/**
 * Decodes UTF-8, UTF-16, GB18030, Big5 and Windows-1252, also mixed by line, and gives `undefined` for binary data.
 * `label` names the encoding of whatever is not Unicode. A toss-up fails with the code `encoding`.
 */
export function decodeAny(bytes: Buffer, name: string, label?: string): string | undefined {
  const named = label === undefined ? undefined : parseEncoding(label);
  const head = bytes.subarray(0, 8192);
  // In UTF-16 half the bytes may look like controls, but the characters do not.
  const readings = ['utf-16le', 'utf-16be'].map((encoding) => decodeAs(head, encoding));
  const isWide = readings.some((text) => !isBinary(text) && (text.match(/\ufffd/g)?.length ?? 0) < 3);
  if (isBinary(head.toString('latin1')) && (!isWide || head.includes('%PDF-'))) return undefined;

  const pieces = piecesOf(bytes, named);
  const unknown = pieces.filter(({ encoding }) => !encoding).map((piece) => piece.bytes);
  const guesses = named || unknown.length === 0 ? [] : guessEncodings(unknown);
  let [text, guessed] = ['', 0];
  for (const piece of pieces) {
    const encoding = piece.encoding ?? named ?? guesses[guessed++];
    const part = encoding && encoding !== 'seam' ? decodeAs(piece.bytes, encoding) : undefined;
    const isBroken = piece.encoding ? encoding !== 'utf-8' && piece.bytes.length % 2 : part?.includes('\ufffd');
    if (part === undefined || isBroken) {
      if (isBinary(decodeAs(piece.bytes, piece.encoding ? 'utf-16le' : 'utf-8'))) return undefined;
      const line = splitLines(text).length;
      if (piece.encoding) throw new OracleError('encoding', encodingText.seam(name, line));
      throw new OracleError(
        'encoding',
        named ? encodingText.wrong(name, line, named) : encodingText.unsure(name, line),
      );
    }
    text += part;
  }
  return isBinary(text) ? undefined : text;
}

export const encodingText = {
  unsure: message(
    (name: string, line: number) =>
      `${name}, line ${line} is not UTF-8, and its encoding is unclear. Name it with --encoding (such as gb18030, big5, shift_jis, windows-1252 or macintosh), or save the file as UTF-8.`,
    (name, line) =>
      `${name} 第 ${line} 行不是 UTF-8，也看不准是哪种编码。请用 --encoding 指定（如 gb18030、big5、shift_jis、windows-1252、macintosh），或把文件另存为 UTF-8。`,
  ),
  wrong: message(
    (name: string, line: number, encoding: string) =>
      `${name}, line ${line} is not ${encoding}. Try another --encoding, or save the file as UTF-8.`,
    (name, line, encoding) => `${name} 第 ${line} 行不是 ${encoding} 编码。请换一个 --encoding，或把文件另存为 UTF-8。`,
  ),
  seam: message(
    (name: string, line: number) =>
      `${name}, line ${line} seems to change to or from UTF-16, as after PowerShell's >>. Save each part as UTF-8, or name one --encoding for the whole file.`,
    (name, line) =>
      `${name} 第 ${line} 行像是混进了 UTF-16（PowerShell 的 >> 会这样）。请把各部分另存为 UTF-8，或用 --encoding 指定整个文件的编码。`,
  ),
  unknown: message(
    (name: string) => `--encoding cannot be "${name}". Use one such as: utf-8, utf-16le, gb18030, big5, windows-1252.`,
    (name) => `不认识编码“${name}”。--encoding 可以是 utf-8、utf-16le、gb18030、big5、windows-1252 等。`,
  ),
};
