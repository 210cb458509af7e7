import { OracleError } from './errors';
import { withLock } from './lock';
import { errorText } from './messages';
import { readBytes } from './read';
import { type DecodedText, decode, type Encoding, encode, formatBytes } from './text';
import { writeAtomically } from './write';

export interface EditOptions {
  /** For a new file. */
  mode?: number;
  decoder?: (bytes: Buffer, name: string) => DecodedText;
}

/** Changes a text file that the user may also edit, keeping its encoding. A missing file reads as empty. */
export function editText(
  path: string,
  maxBytes: number,
  change: (text: string, encoding: Encoding) => string,
  { mode, decoder = decode }: EditOptions = {},
): void {
  withLock(path, () => {
    const before = decoder(readBytes(path, maxBytes) ?? Buffer.alloc(0), path);
    const text = change(before.text, before.encoding);
    if (text === before.text) return;
    const bytes = encode({ ...before, text });
    if (bytes.length > maxBytes) {
      throw new OracleError('too-large', errorText.wouldBeTooLarge(path, formatBytes(maxBytes)));
    }
    writeAtomically(path, bytes, mode);
  });
}
