// How a settings file is read, whatever editor and keyboard wrote it. settings.sh follows the same rules, and
// test/support/odd-settings.ts holds the two together.
import { isUtf8 } from 'node:buffer';
import { type DecodedText, decodeAs, type Encoding } from '../platform/text';

/** Never fails: what is neither UTF-16 nor UTF-8 is kept as bytes, as only its ASCII matters. */
export function decodeSettings(bytes: Buffer): DecodedText {
  // The start decides, as PowerShell's `>>` may have appended UTF-16 to anything.
  const start = bytes.toString('hex', 0, 2);
  const encoding = /^(feff|00)/.test(start) ? 'utf-16be' : /^(fffe|..00)/.test(start) ? 'utf-16le' : 'utf-8';
  return decodeAs(bytes, encoding) ?? { text: bytes.toString('latin1'), encoding: 'latin1', bom: false };
}

/** One line of bytes as text. Beside UTF-8, only GBK's full-width row (A3xx) means anything; A1xx is punctuation. */
function fromBytes(line: string): string {
  const bytes = Buffer.from(line, 'latin1');
  if (isUtf8(bytes)) return bytes.toString();
  return line
    .replace(/\xa1[\xa1-\xfe]|\xa3([\xa1-\xfe])/g, (_, wide?: string) => (wide ? shifted(wide, 0x80) : ''))
    .replace(/[\x80-\xff]/g, '');
}

function shifted(character: string, distance: number): string {
  return String.fromCharCode(character.charCodeAt(0) - distance);
}

// NULs are what is left of UTF-16 that PowerShell's `>>` appended to another encoding.
const MEANINGLESS = /[\0\t "'\u00a0\u2000-\u201f\u202f\u3000\u3002\u300c-\u300f\ufeff]/g;

/** Blanks, quotes of any kind, character width, letter case, comments and a closing `;` carry no meaning. */
export function entryOf(line: string, encoding: Encoding): [name: string, value: string | undefined] {
  const [name = '', ...value] = (encoding === 'latin1' ? fromBytes(line) : line)
    .replace(/[\uff01-\uff5e]/g, (wide) => shifted(wide, 0xfee0))
    .replace(/#.*/s, '')
    .replace(MEANINGLESS, '')
    .replace(/;?[\r\n]*$/, '')
    .toLowerCase()
    .split('=');
  return [name === 'color' ? 'colour' : name, value.length > 0 ? value.join('=') : undefined];
}
