import fc from 'fast-check';
import { expect, it } from 'vitest';
import { encode, linesWithEndings, toSafeLine, tryDecode } from '../../src/platform/text';

const anyText = fc.string({
  unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom('\r', '\n', '\x1b', '\x9b')),
});

it('gives back the very bytes that it decoded', () => {
  const encoding = fc.constantFrom('utf-8', 'utf-16le', 'utf-16be');
  fc.assert(
    fc.property(
      anyText.filter((text) => !text.includes('\0')),
      encoding,
      (text, name) => {
        const bytes = encode({ text, encoding: name, bom: true });
        expect(tryDecode(bytes)).toEqual({ text, encoding: name, bom: true });
      },
    ),
  );
});

it.each([
  ['Latin-1', Buffer.from('café au lait', 'latin1')],
  ['GBK', Buffer.from('c4e3bac3', 'hex')],
  ['a PNG', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['UTF-32', Buffer.from('fffe000061000000', 'hex')],
])('does not guess at %s', (_, bytes) => expect(tryDecode(bytes)).toBeUndefined());

it('takes a stray zero byte for what it is, not for UTF-16', () => {
  expect(tryDecode(Buffer.from('first line, café\n\0第二行\nthird\n'))).toMatchObject({ encoding: 'utf-8' });
});

it('splits without loss', () => {
  fc.assert(fc.property(anyText, (text) => linesWithEndings(text).join('') === text));
});

it('leaves no control character in a safe line', () => {
  fc.assert(fc.property(anyText, (text) => !/[\p{Cc}\u2028\u202e]/u.test(toSafeLine(text))));
});
