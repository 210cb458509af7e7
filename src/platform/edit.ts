import { OracleError } from './errors';
import { withLock } from './lock';
import { readText } from './read';
import { type DecodedText, encode, formatBytes } from './text';
import { writeAtomically } from './write';

/** Changes a text file that the user may also edit, keeping its encoding. A missing file reads as empty. */
export function editText(path: string, maxBytes: number, change: (text: string) => string, mode?: number): void {
  withLock(path, () => {
    const before: DecodedText = readText(path, maxBytes) ?? { text: '', encoding: 'utf-8', bom: false };
    const text = change(before.text);
    if (text === before.text) return;
    const bytes = encode({ ...before, text });
    if (bytes.length > maxBytes) {
      throw new OracleError('too-large', `${path} would pass its limit of ${formatBytes(maxBytes)}. Add less to it.`);
    }
    writeAtomically(path, bytes, mode);
  });
}
