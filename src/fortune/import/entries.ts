// What every format hands on, and how it refuses a file.
import { OracleError } from '../../platform/errors';
import { MAX_OWN_LINES } from '../banks';
import { importText, refusalText, type skipText } from './messages';

export type SkipCode = keyof typeof skipText;

/** The text of a saying, which may span lines, or something left out. */
export type Entry = string | { skip: SkipCode; example: string };

export function refusal(kind: keyof typeof refusalText, name: string): OracleError {
  return new OracleError('not-sayings', refusalText[kind](name));
}

/** Far more than a deck holds, to leave room for wrapped lines and repeats, and few enough to fit in memory. */
export const MAX_ROWS = 2_000_000;

export function checkRows(count: number, name: string): void {
  if (count > MAX_ROWS) throw new OracleError('too-large', importText.tooMany(name, MAX_ROWS, MAX_OWN_LINES));
}

const FIELDS = [
  ...'hitokoto quote quotetext saying fortune proverb aphorism affirmation advice sentence text content'.split(' '),
  ...'answer line message body paragraphs citation zitat spruch frase cita texte texto'.split(' '),
  ...'句子 名言 名句 格言 语录 語錄 一言 正文 内容 內容 文本 文案 答案'.split(' '),
];
const LANGUAGE =
  /^(?:text|quote|saying|content)?(?:en(?:us)?|english|zh(?:cn|tw|han[st])?|cn|chinese|中文|英文|英[语語]|原文|[译譯]文)$/;
const AUTHOR = /^(?:(?:quote)?author(?:name)?|auteur|autor|fromwho|作者)$/;

function plainName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** Which of these keys or headings name a saying: the best word for one, and the same saying in other languages. */
export function sayingFields(names: string[]): number[] {
  const plain = names.map(plainName);
  const matches = (name: string, field?: string): boolean => field !== undefined && [field, `${field}s`].includes(name);
  const field = FIELDS.find((candidate) => plain.some((name) => matches(name, candidate)));
  const found = plain.flatMap((name, at) => (matches(name, field) || LANGUAGE.test(name) ? at : []));
  // One language's name alone is as likely a word of a saying.
  return field !== undefined || found.length > 1 ? found : [];
}

export function isAuthorField(name: string): boolean {
  return AUTHOR.test(plainName(name));
}

/** Joins them as a plain list would have them. */
export function withAuthor(saying: string, author: unknown): string {
  const name = typeof author === 'string' ? author.replace(/^[\s—―–~-]+/, '') : '';
  if (!name || !saying.trim()) return saying;
  return `${saying.trimEnd()} ${/^\p{Script=Han}/u.test(name) ? '——' : '— '}${name}`;
}

/** Several words or a Chinese phrase, unlike an id, a date or an address. */
export function isPhrase(text: string): boolean {
  return /\p{L}[,.;:!?]? +\p{L}|\p{Script=Han}{4}|\p{Script=Han}[，。！？]/u.test(text);
}
