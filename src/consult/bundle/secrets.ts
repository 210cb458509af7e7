import { findThroughColours, withoutColours } from './secret-colours';
import { findAssignments } from './secret-names';
import { findByPlace } from './secret-places';
import { findEncodedKeys, findPrivateKeys, findTokens, type Span } from './secret-shapes';

const PLACES_NAMED = 10;
const FINDERS = [findPrivateKeys, findEncodedKeys, findTokens, findByPlace, findAssignments];

/** Says where and of what kind, and never what. */
export interface Secret {
  line: number;
  kind: string;
}

export interface Masked {
  text: string;
  secrets: Secret[];
}

/** Gives what stands in a value's place. */
export type Marker = (value: string) => string;

/** In order, with those that overlap made one. */
function findSecrets(text: string, path: string): Span[] {
  const merged: Span[] = [];
  for (const span of FINDERS.flatMap((find) => find(text, path)).sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else merged.push(span);
  }
  return merged;
}

/** The text with its secrets replaced. Every line keeps its number. */
export function maskSecrets(text: string, path: string, markFor: Marker = () => '[masked]'): Masked {
  const secrets: Secret[] = [];
  let masked = '';
  let position = 0;
  let line = 1;
  let lastLine = -1;
  for (const { start, end, kind } of findThroughColours(text, (plain) => findSecrets(plain, path))) {
    const between = text.slice(position, start);
    line += between.split('\n').length - 1;
    masked += between + markFor(withoutColours(text.slice(start, end)));
    // The rows of one key are one secret.
    const goesOn = kind === secrets.at(-1)?.kind && line - lastLine <= (kind === 'a private key' ? 1 : 0);
    if (!goesOn) secrets.push({ line, kind });
    lastLine = line;
    position = end;
  }
  return { text: masked + text.slice(position), secrets };
}

export function secretsWarning(name: string, secrets: readonly Secret[], isKept: boolean): string {
  const places = secrets.slice(0, PLACES_NAMED).map(({ line, kind }) => `${name}:${line} (${kind})`);
  const list = places.join(', ') + (secrets.length > PLACES_NAMED ? ` and ${secrets.length - PLACES_NAMED} more` : '');
  return isKept ? `${list}: not masked, as you asked.` : `${list}: masked. --keep-secrets turns that off.`;
}
