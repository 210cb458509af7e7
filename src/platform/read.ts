import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { errorCode, fileError, OracleError } from './errors';
import { errorText } from './messages';
import { type DecodedText, decode, formatBytes } from './text';
import { sleepSync } from './time';

function tooLarge(name: string, maxBytes: number): OracleError {
  return new OracleError('too-large', errorText.tooLarge(name, formatBytes(maxBytes)));
}

/** The names in a folder, or none where it cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The bytes of a regular file, or `undefined` where there is none. A pipe in its place would block, so it is refused. */
export function readBytes(path: string, maxBytes: number): Buffer | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) throw new OracleError('file', errorText.notAFile(path));
    if (stats.size > maxBytes) throw tooLarge(path, maxBytes);
    return readFileSync(path);
  } catch (error) {
    if (errorCode(error) === 'ENOTDIR') return undefined;
    throw fileError('read', path, error);
  }
}

export function readText(path: string, maxBytes: number): DecodedText | undefined {
  const bytes = readBytes(path, maxBytes);
  return bytes && decode(bytes, path);
}

function readSome(descriptor: number, buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer);
    } catch (error) {
      // Windows reports the end of a pipe as an error.
      if (errorCode(error) === 'EOF') return 0;
      if (errorCode(error) !== 'EAGAIN') throw error;
      sleepSync(5);
    }
  }
}

/** Stops soon after `maxBytes`, so that an endless stream ends. */
export function readUpTo(path: string, name: string, maxBytes: number): Buffer {
  const chunks: Buffer[] = [];
  const buffer = Buffer.allocUnsafe(65_536);
  let descriptor = 0;
  try {
    if (path !== '-') descriptor = openSync(path, 'r');
    for (let total = 0; total <= maxBytes; ) {
      const length = readSome(descriptor, buffer);
      if (length === 0) break;
      chunks.push(Buffer.from(buffer.subarray(0, length)));
      total += length;
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw fileError('read', name, error);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** Input that the user named: a file, a pipe, or `-` for standard input. An endless stream stops at the limit. */
export function readInput(path: string, maxBytes: number): string {
  const name = path === '-' ? errorText.standardInput() : path;
  const bytes = readUpTo(path, name, maxBytes);
  if (bytes.length > maxBytes) throw tooLarge(name, maxBytes);
  return decode(bytes, name).text;
}
