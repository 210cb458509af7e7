import type { Lang } from '../platform/language';

const OPENERS: Record<Lang, string> = { en: '🔮 You give the crystal ball a shake…', zh: '🔮 你摇了摇水晶球…' };
const QUOTES: Record<Lang, string> = { en: '“”', zh: '「」' };

export function renderDraw(lang: Lang, question: string | undefined, answers: string[], colour: boolean): string {
  const [open, close] = QUOTES[lang];
  const echo = question ? `${open}${question}${close}\n` : '';
  const lines = answers.map((answer) => (colour ? `\n\x1b[1;35m> ${answer}\x1b[0m\n` : `\n> ${answer}\n`));
  return `${OPENERS[lang]}\n${echo}${lines.join('')}`;
}
