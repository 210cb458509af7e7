// Reads and writes the user's rc files and hooks as Latin-1, one character a byte, so that no byte is ever changed.
// Only PowerShell reads UTF-16, and only with a mark; such a profile is one character a code unit.

import { existsSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { readBytes } from '../platform/read';
import { writeAtomically } from '../platform/write';

const MAX_BYTES = 64 * 1024 ** 2;

function encodingOf(file: string, bytes: Buffer | undefined): 'utf-16le' | 'utf-16be' | 'latin1' {
  const mark = bytes && file.endsWith('.ps1') && bytes.length % 2 === 0 ? bytes.toString('hex', 0, 2) : '';
  return mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'latin1';
}

export function readUserFile(file: string): string | undefined {
  const bytes = readBytes(file, MAX_BYTES);
  const encoding = encodingOf(file, bytes);
  return encoding === 'utf-16be' ? bytes?.swap16().toString('utf-16le') : bytes?.toString(encoding);
}

export function writeUserFile(file: string, text: string, mode?: number): void {
  const encoding = encodingOf(file, readBytes(file, MAX_BYTES));
  const bytes = encoding === 'utf-16be' ? Buffer.from(text, 'utf-16le').swap16() : Buffer.from(text, encoding);
  writeAtomically(file, bytes, mode);
}

/** The text of a file that we only look at. One that cannot be read holds nothing of ours. */
export function peek(file: string): string {
  try {
    return readUserFile(file) ?? '';
  } catch {
    return '';
  }
}

/** How many folders have to be made for `folder` to exist. */
export function countMissingFolders(folder: string): number {
  return existsSync(folder) ? 0 : 1 + countMissingFolders(dirname(folder));
}

/** Removes `folder` and then its parents, `levels` in all, as far as they are empty. */
export function removeEmptyFolders(folder: string, levels: number): void {
  try {
    for (let path = folder, left = levels; left > 0; path = dirname(path), left--) rmdirSync(path);
  } catch {
    // Something else lives there now.
  }
}
