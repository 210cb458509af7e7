// A colour code may stand anywhere in a secret or its name, so secrets are looked for in the text as it is seen.
import { matchesIn, type Span } from './secret-shapes';

const ESCAPE = '\u001b';
/** grep adds "erase to the line's end" to a colour, and `tput sgr0` a choice of character set. */
const CODE = /(?:\[[\d;:]*[mK]|\(B)/.source;
const COLOUR = new RegExp(ESCAPE + CODE, 'g');
/** Also as a log in JSON spells it. */
const ANY_COLOUR = new RegExp(`(?:${ESCAPE}|\\\\u001[bB])${CODE}`, 'g');

export function withoutColours(text: string): string {
  return text.replace(COLOUR, '');
}

/** What `find` sees without the colours, as places in the coloured text. It gives spans in order and apart. */
export function findThroughColours(text: string, find: (plain: string) => Span[]): Span[] {
  const codes = matchesIn(text, ANY_COLOUR);
  if (codes.length === 0) return find(text);
  let passed = 0;
  let hidden = 0;
  const placeOf = (seen: number): number => {
    for (let code = codes[passed]; code && code.index <= seen + hidden; code = codes[++passed])
      hidden += code[0].length;
    return seen + hidden;
  };
  return find(text.replace(ANY_COLOUR, '')).map((span) => ({
    ...span,
    start: placeOf(span.start),
    end: placeOf(span.end - 1) + 1,
  }));
}
