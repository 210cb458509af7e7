// What every format hands on, and how it refuses a file.
import { OracleError } from '../../platform/errors';
import { refusalText, type skipText } from './messages';

export type SkipCode = keyof typeof skipText;

/** The text of a saying, which may span lines, or something left out. */
export type Entry = string | { skip: SkipCode; example: string };

export function refusal(kind: keyof typeof refusalText, name: string): OracleError {
  return new OracleError('not-sayings', refusalText[kind](name));
}

const FIELDS = [
  ...'hitokoto quote quotetext saying fortune proverb aphorism affirmation advice sentence text content'.split(' '),
  ...'answer line message body paragraphs citation zitat spruch frase cita texte texto'.split(' '),
  ...'句子 名言 名句 格言 语录 語錄 一言 正文 内容 內容 文本 文案 答案'.split(' '),
];

/** Which of these keys or headings names the saying, or -1. */
export function sayingField(names: string[]): number {
  const plain = names.map((name) => name.toLowerCase().replace(/[\s_-]/g, ''));
  const matches = (name: string, field: string): boolean => name === field || name === `${field}s`;
  const field = FIELDS.find((candidate) => plain.some((name) => matches(name, candidate)));
  return field === undefined ? -1 : plain.findIndex((name) => matches(name, field));
}

/** Several words or a Chinese phrase, unlike an id, a date or an address. */
export function isPhrase(text: string): boolean {
  return /\p{L}[,.;:!?]? +\p{L}|\p{Script=Han}{4}|\p{Script=Han}[，。！？]/u.test(text);
}
