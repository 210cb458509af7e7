import { existsSync } from 'node:fs';
import { editDistance } from '../platform/text';
import type { CommandWords } from './route';

/** The command that some words, taken as a question, were probably meant to be. */
export function meantCommand([first = '', ...rest]: readonly string[], commands: CommandWords): string | undefined {
  const word = first.toLowerCase();
  if (/[?？]\s*$/.test(rest.at(-1) ?? first)) return undefined;
  if (word === 'version' && rest.length === 0) return 'oracle --version';
  if (commands.answers?.includes(word)) return `oracle answers ${word}${rest.length > 0 ? ' …' : ''}`;
  if (rest.length > 2) return undefined;
  const isNear = (name: string): boolean => name.length > 4 && editDistance(word, name) <= (name.length > 7 ? 2 : 1);
  const command = Object.keys(commands).find(isNear);
  return command && ['oracle', command, ...rest].join(' ');
}

const MODEL_ID = /^(gpt|o\d|gemini|claude|grok|deepseek)\S*$|^[a-z][\w-]*\/[a-z]\S*\d\S*$/i;
const ONLY_OURS = /^--(followup|files-report|write-output|reasoning-|browser-|(render|copy)-markdown)/;
/** People ask about these, and no consult is known by them. */
const EVERYDAY = ['--force', '--verbose', '--json'];

/**
 * Whether the words of a question are a consult that lacks its `-p`: surely, or perhaps, since `rm -f build` reads the
 * same as `review -f src`. Words with no option cost one look each.
 */
export function meantConsult(words: readonly string[], commands: CommandWords): 'surely' | 'perhaps' | undefined {
  let verdict: 'perhaps' | undefined;
  for (const [index, word] of words.entries()) {
    if (word[0] !== '-' || index === 0) continue;
    const [flag = '', attached] = word.split('=');
    if (!commands.consult?.includes(flag) || EVERYDAY.includes(flag)) continue;
    const value = attached ?? words[index + 1] ?? '';
    const isFile = /^(-f|--(files?|include|paths?))$/.test(flag) && (/[/*]|\.\w/.test(value) || existsSync(value));
    const endsAsQuestion = /[?？]$/.test(words.at(-1) ?? '') && !/\s/.test(words.at(-1) ?? '');
    const followsQuestion =
      /[?？。]$/.test(words[index - 1] ?? '') || (index === 1 && /\s|^\P{ASCII}{5}/u.test(words[0] ?? ''));
    if (/^(-p|--prompt)$/.test(flag) && /\s|[?？]$/.test(value) && (flag !== '-p' || /\s/.test(value))) return 'surely';
    if (endsAsQuestion) continue;
    if (
      followsQuestion ||
      ONLY_OURS.test(flag) ||
      (isFile && flag !== '-f') ||
      (/^(-m|--models?)$/.test(flag) && MODEL_ID.test(value)) ||
      (/^(-e|--engine)$/.test(flag) && /^(api|browser)$/.test(value))
    )
      return 'surely';
    if (isFile) verdict = 'perhaps';
  }
  return verdict;
}
