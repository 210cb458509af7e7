// Whatever lies in the cache is ours to replace, and anything may lie there: opening a pipe would wait for ever.
import { rmSync, statSync } from 'node:fs';
import { readBytes } from '../platform/read';
import { refuseForeignHome, writeAtomically } from '../platform/write';

const MAX_BYTES = 256 * 1024 ** 2;

export function readCached(path: string): string | undefined {
  try {
    return readBytes(path, MAX_BYTES)?.toString();
  } catch {
    return undefined;
  }
}

/** Removes what is at `path` unless it is of the kind that belongs there. */
export function clearUnless(kind: 'isFile' | 'isDirectory', path: string): void {
  refuseForeignHome(path);
  if (statSync(path, { throwIfNoEntry: false })?.[kind]() === false) rmSync(path, { recursive: true, force: true });
}

export function writeCached(path: string, text: string): void {
  clearUnless('isFile', path);
  writeAtomically(path, text);
}
