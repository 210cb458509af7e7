// JSON and JSON Lines.
import JSON5 from 'json5';
import { OracleError } from '../../platform/errors';
import { splitLines } from '../../platform/text';
import { checkRows, type Entry, isAuthorField, isPhrase, refusal, sayingFields, withAuthor } from './entries';
import { importText } from './messages';

const MAX_DEPTH = 8;
// Lists of phrases that describe a collection or a project, and are not part of it.
const ASIDES = /^(?:tags|keywords|authors?|categories|contributors|errors|meta(?:data)?|scripts)$/i;

/** Unlike a saying that begins with a bracket, such as "[sighs] Yes." */
export function startsLikeJson(text: string): boolean {
  const start = text.slice(0, 1000).trimStart();
  return /^\{\s*(?:["'}]|\w+:|$)/.test(start) || /^\[\s*(?:["'{[\n]|\]?\s*$|-?[\d.]+\s*,)/.test(start);
}

function parseStrictly(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** JSON5 allows the comments and trailing commas of a file edited by hand, and names the line of a mistake. */
function parse(text: string, name: string, firstLine: number): unknown {
  try {
    return parseStrictly(text) ?? JSON5.parse(text);
  } catch (error) {
    const { lineNumber = 1 } = error as { lineNumber?: number };
    throw new OracleError('not-sayings', importText.brokenJson(name, firstLine + lineNumber - 1));
  }
}

function parseDocument(text: string, name: string): unknown {
  const lines = splitLines(text);
  const [first = '', second] = lines.filter((line) => line.trim());
  const isJsonLines = second !== undefined && parseStrictly(first) !== undefined;
  if (!isJsonLines) return parse(lines.join('\n'), name, 1);
  return lines.flatMap((line, at) => (line.trim() ? [parse(line, name, at + 1)] : []));
}

function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

/** Its strings are mostly paths, ids or single words. */
function isListOfNames(value: unknown): boolean {
  const strings = Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
  return strings.filter(isPhrase).length * 2 < strings.length;
}

function authorOf(record: object): unknown {
  const author = Object.entries(record).find(([key]) => isAuthorField(key))?.[1];
  return isStrings(author) ? author.join(', ') : (author?.name ?? author);
}

function listEntries(list: unknown[], depth: number): Entry[] {
  const found = list.map((item) => (typeof item === 'string' ? [item] : entriesIn(item, depth + 1, true)));
  if (found.every((entries) => entries.length === 0)) return [];
  return found.flatMap((entries, at): Entry[] =>
    entries.length > 0 ? entries : [{ skip: 'no-text', example: `#${at + 1}` }],
  );
}

function entriesIn(value: unknown, depth: number, isRecord: boolean): Entry[] {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return listEntries(value, depth);
  const fields = Object.entries(value).filter(([key]) => !ASIDES.test(key));
  const texts = fields.filter(([, field]) => typeof field === 'string' || isStrings(field));
  const named = sayingFields(texts.map(([name]) => name)).map((at) => texts[at] as [string, string | string[]]);
  const author = authorOf(value);
  // A poem's lines are one saying.
  const sayings = named
    .flatMap(([key, text]) =>
      isRecord && /^(?:paragraphs|content|lines)$/.test(key) ? [text].flat().join('\n') : text,
    )
    .map((saying) => withAuthor(saying, author));
  if (named.some(([, text]) => isRecord || isStrings(text))) return sayings;
  const nested = fields.flatMap(([, field]) => (isListOfNames(field) ? [] : entriesIn(field, depth + 1, false)));
  // In a wrapper, "message" is the server's status.
  if (nested.length > 0 || named[0]?.[0] === 'message') return nested;
  if (named.length > 0) return sayings;
  const isNumbered = texts.length > 0 && texts.every(([name]) => /^\d+$/.test(name));
  if (isNumbered) return texts.flatMap(([, text]) => text);
  // ZenQuotes has q, a and h. Without the h, "a" may be the answer to a question.
  return isRecord && 'q' in value && typeof value.q === 'string'
    ? [withAuthor(value.q, 'a' in value && 'h' in value ? value.a : author)]
    : [];
}

export function jsonEntries(text: string, name: string): Entry[] {
  const document = parseDocument(text, name);
  if (Array.isArray(document)) checkRows(document.length, name);
  const entries = entriesIn(document, 0, false);
  if (!entries.some((entry) => typeof entry === 'string' && /\p{L}/u.test(entry))) throw refusal('json', name);
  return entries;
}
