import { findAssignments } from './secret-names';
import { findByPlace } from './secret-places';
import { findEncodedKeys, findPrivateKeys, findTokens } from './secret-shapes';

const MASK = '[masked]';
const PLACES_NAMED = 10;

/** Says where and of what kind, and never what. */
export interface Secret {
  line: number;
  kind: string;
}

/** The text with its secrets replaced. Every line keeps its number. */
export function maskSecrets(text: string, path: string): { text: string; secrets: Secret[] } {
  const spans = [findPrivateKeys, findEncodedKeys, findTokens, findByPlace, findAssignments].flatMap((find) =>
    find(text, path),
  );
  if (spans.length === 0) return { text, secrets: [] };
  const secrets: Secret[] = [];
  let masked = '';
  let position = 0;
  let line = 1;
  let lastLine = -1;
  for (const { start, end, kind } of spans.sort((a, b) => a.start - b.start)) {
    if (start >= position) {
      const between = text.slice(position, start);
      line += between.split('\n').length - 1;
      masked += between + MASK;
      // The rows of one key are one secret.
      const goesOn = kind === secrets.at(-1)?.kind && line - lastLine <= (kind === 'a private key' ? 1 : 0);
      if (!goesOn) secrets.push({ line, kind });
      lastLine = line;
    }
    position = Math.max(position, end);
  }
  return { text: masked + text.slice(position), secrets };
}

export function secretsWarning(name: string, secrets: readonly Secret[], isKept: boolean): string {
  const places = secrets.slice(0, PLACES_NAMED).map(({ line, kind }) => `${name}:${line} (${kind})`);
  const list = places.join(', ') + (secrets.length > PLACES_NAMED ? ` and ${secrets.length - PLACES_NAMED} more` : '');
  return isKept ? `${list}: not masked, as you asked.` : `${list}: masked. --keep-secrets turns that off.`;
}
