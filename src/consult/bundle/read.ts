// Reads one file of a bundle as text.
import { isUtf8 } from 'node:buffer';
import { closeSync, existsSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { isAbsolute, resolve, sep } from 'node:path';
import { decodeAny } from '../../platform/encodings';
import { OracleError } from '../../platform/errors';
import { tryDecode } from '../../platform/text';

export type Reading = { text: string; bytes: number; warning?: string } | { skippedBecause: string };

const BINARY: Reading = { skippedBecause: 'it is binary' };
// Most files fit, and so cost neither an allocation nor a look at their size.
const head = Buffer.allocUnsafe(64 * 1024);

export function isDenied(error: unknown): boolean {
  return ['EACCES', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '');
}

export function decodeSource(content: Buffer, path: string): Reading {
  const bytes = content.length;
  if (!content.includes(0) && isUtf8(content)) return { text: content.toString().replace(/^\ufeff/, ''), bytes };
  const decoded = decodeAny(content);
  if (!decoded || decoded.text.includes('\0')) return BINARY;
  const { text, encoding, misfitLine } = decoded;
  if (!misfitLine && encoding.startsWith('utf-')) return { text, bytes };
  const remedy = misfitLine ? `Line ${misfitLine} does not fit, so some characters are lost:` : 'If that is wrong,';
  return { text, bytes, warning: `${path} was read as ${encoding}. ${remedy} save it as UTF-8.` };
}

function startsAsBinary(start: Buffer): boolean {
  // The cut may fall inside a character of UTF-16.
  const isWide = (): boolean =>
    [start, start.subarray(0, -2)].some((part) => /^utf-16/.test(tryDecode(part)?.encoding ?? ''));
  return start.subarray(0, 5).toString() === '%PDF-' || (start.includes(0) && !isWide());
}

/** `readSource` for content that is not on the disk. */
export function readContent(
  content: Buffer,
  path: string,
  isNamed: boolean,
  checkSize: (bytes: number) => void,
): Reading {
  if (!isNamed && content.length >= head.length && startsAsBinary(content.subarray(0, head.length))) return BINARY;
  const reading = decodeSource(content, path);
  if (isNamed || 'text' in reading) checkSize(content.length);
  return reading;
}

/** `checkSize` throws if the file is too large. A file that was not named outright is skipped if it is binary or locked. */
export function readSource(path: string, cwd: string, isNamed: boolean, checkSize: (bytes: number) => void): Reading {
  // Most paths need no tidying, which would cost as much as opening them.
  const file = path.startsWith('..') || isAbsolute(path) ? resolve(cwd, path) : cwd + sep + path;
  if (path.includes('\ufffd') && !existsSync(file))
    throw new OracleError('encoding', `The name of ${path} is not UTF-8. Rename it, or exclude it with a ! pattern.`);
  let descriptor: number;
  try {
    descriptor = openSync(file, 'r');
  } catch (error) {
    if (isNamed || !isDenied(error)) throw error;
    return { skippedBecause: 'you may not read it' };
  }
  try {
    let length = 0;
    for (let count = 1; count > 0 && length < head.length; length += count)
      count = readSync(descriptor, head, length, head.length - length, null);
    if (length < head.length) return readContent(head.subarray(0, length), path, isNamed, checkSize);
    if (!isNamed && startsAsBinary(head)) return BINARY;
    checkSize(fstatSync(descriptor).size);
    return decodeSource(Buffer.concat([head, readFileSync(descriptor)]), path);
  } finally {
    closeSync(descriptor);
  }
}
