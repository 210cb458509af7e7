// Decodes other people's files, which we only read. Our own go through text.ts, which loads no package.
import { isUtf8 } from 'node:buffer';
import { splitLines, tryDecode } from './text';

export interface ForeignText {
  text: string;
  encoding: string;
  /** Unset where the whole text fits the encoding. */
  misfitLine?: number;
}

const SAMPLE_BYTES = 4096;
// Names that people type and the Encoding Standard lacks.
const ALIASES: Record<string, string> = {
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp950: 'big5',
  'latin-1': 'latin1',
  utf16: 'utf-16le',
  utf16le: 'utf-16le',
  utf16be: 'utf-16be',
};
// A short line of GBK can be valid UTF-8 by accident, but it does not then read like this.
const REAL_UTF8 = /[\u0800-\uffff]|[a-z][^\0-\x7f]|[^\0-\x7f]{7}/i;
// What the newline of an 8-bit text turns into when it is read as UTF-16LE.
const NARROW_NEWLINE = /[\u0a00-\u0aff]/;

/** The Encoding Standard's name for a label, if it has one. */
export function standardEncoding(label: string): string | undefined {
  try {
    return new TextDecoder(ALIASES[label.toLowerCase()] ?? label).encoding;
  } catch {
    return undefined;
  }
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, 8192);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: counting them is the point
  const controls = sample.match(/[\0-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return sample.startsWith('%PDF-') || controls > Math.max(1, sample.length / 100);
}

function lineWhere(text: string, test: (line: string) => boolean): number | undefined {
  return splitLines(text).findIndex(test) + 1 || undefined;
}

/** Code drowns out its comments, so chardet gets only lines that are not ASCII, repeated to fill its sample. */
function detect(raw: string): string {
  const chardet: typeof import('chardet') = require('chardet');
  const lines = splitLines(raw).filter((line) => /[\x80-\xff]/.test(line));
  const sample = Buffer.alloc(SAMPLE_BYTES, `${lines.join('\n')}\n`, 'latin1');
  return standardEncoding(chardet.detect(sample) ?? '') ?? 'utf-8';
}

function isUtf8Line(raw: string): boolean {
  const bytes = Buffer.from(raw, 'latin1');
  return isUtf8(bytes) && REAL_UTF8.test(bytes.toString());
}

function decodeWith(bytes: Buffer, encoding: string): ForeignText {
  const iconv: typeof import('iconv-lite') = require('iconv-lite');
  const codec = encoding.replace('x-mac-', 'mac').replace('gbk', 'gb18030');
  if (!iconv.encodingExists(codec)) return { text: bytes.toString(), encoding, misfitLine: 1 };
  const text = iconv.decode(bytes, codec);
  const utf8Line = encoding.startsWith('utf-') ? undefined : lineWhere(bytes.toString('latin1'), isUtf8Line);
  return { text, encoding, misfitLine: utf8Line ?? lineWhere(text, (line) => line.includes('\ufffd')) };
}

/** Gives `undefined` for binary data. `named`, a standard name, is for a file that is not Unicode, or is UTF-16. */
export function decodeAny(bytes: Buffer, named?: string): ForeignText | undefined {
  if (named?.startsWith('utf-16')) return decodeWith(bytes, named);
  const unicode = tryDecode(bytes);
  if (unicode?.encoding.startsWith('utf-16')) {
    const { text, encoding } = unicode;
    return { text, encoding, misfitLine: lineWhere(text, (line) => NARROW_NEWLINE.test(line)) };
  }
  const raw = bytes.toString('latin1');
  // PowerShell's `>>` appends UTF-16 to any file, and other shells append UTF-8 to that.
  if (raw.endsWith('\0\n\0') || (raw.startsWith('\xff\xfe') && raw.endsWith('\n'))) {
    return { text: raw, encoding: 'utf-8', misfitLine: lineWhere(raw, (line) => line.includes('\0')) ?? 1 };
  }
  if (isBinary(raw)) return undefined;
  return unicode ?? decodeWith(bytes, named ?? detect(raw));
}
