const utf16 = (text) => Buffer.from(text, 'utf16le');

/** The ways in which editors save a text that ends in a newline. */
export const SAVED_FORMS = Object.entries({
  'UTF-8': (text) => Buffer.from(text),
  BOM: (text) => Buffer.from(`\ufeff${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'no final newline': (text) => Buffer.from(text.trimEnd()),
  'stray blanks': (text) => Buffer.from(`\n ${text.replaceAll('\n', ' \t\u00a0\n\n  ')}`),
  'UTF-16LE': (text) => utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'UTF-16BE': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16LE without a mark': (text) => utf16(text),
});
