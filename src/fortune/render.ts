import type { Lang } from '../platform/language';
import { type Bank, bankName } from './banks';
import type { Settings } from './settings';

const OPENERS: Record<string, string> = {
  en: '🔮 You give the crystal ball a shake…',
  zh: '🔮 你摇了摇水晶球…',
  'zh-hant': '🔮 你搖了搖水晶球…',
};
const QUOTES: Record<Lang, string> = { en: '“”', zh: '「」' };
const ACCENTS: Record<Lang, string> = { en: ' ✨', zh: '✨' };
const COLOUR_CODES = { red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36 };

/** What surrounds one card. */
export interface Frame {
  before: string;
  after: string;
  /** Dropped from the end of the card. */
  accent: string;
}

function paint(colour: Settings['colour']): { on: string; off: string } {
  return colour === 'none' ? { on: '', off: '' } : { on: `\x1b[1;${COLOUR_CODES[colour]}m`, off: '\x1b[0m' };
}

export function frameFor(bank: Bank, style: Settings['style'], colour: Settings['colour']): Frame {
  const { on, off } = paint(colour);
  const before = { full: `${OPENERS[bankName(bank)]}\n\n${on}> `, line: `🔮 ${on}`, plain: on }[style];
  return { before, after: off, accent: style === 'plain' ? ACCENTS[bank.lang] : '' };
}

export function framed(card: string, { before, after, accent }: Frame): string {
  return `${before}${card.endsWith(accent) ? card.slice(0, card.length - accent.length) : card}${after}\n`;
}

export function renderDraw(
  bank: Bank,
  question: string | undefined,
  answers: string[],
  colour: Settings['colour'],
): string {
  const [open, close] = QUOTES[bank.lang];
  const { on, off } = paint(colour);
  const echo = question ? `${open}${question}${close}\n` : '';
  return `${OPENERS[bankName(bank)]}\n${echo}${answers.map((answer) => `\n${on}> ${answer}${off}\n`).join('')}`;
}
