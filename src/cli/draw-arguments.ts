import { SERIES } from '../fortune/banks';
import type { DrawOptions } from '../fortune/draw';
import { drawText as text } from '../fortune/messages';
import { oneOf, usageError } from '../platform/errors';
import { LANGS, parseLang } from '../platform/language';

const MAX_COUNT = 10_000;

export interface DrawArguments extends DrawOptions {
  words: string[];
  lang?: string;
  conversation?: string;
  plain?: boolean;
  json?: boolean;
  stdin?: boolean;
  /** `--help` or `--version`, which the full program answers. */
  about?: string;
}

interface DrawOption {
  name: string;
  help: () => string;
  value?: string;
  choices?: readonly string[];
}

/** The draw parses these itself, as commander would double its start-up; the program lists them from here. */
export const DRAW_OPTIONS: readonly DrawOption[] = [
  { name: '--lang', value: 'zh|en', choices: LANGS, help: text.langHelp },
  { name: '--conversation', value: 'zh|en', choices: LANGS, help: text.conversationHelp },
  { name: '--today', help: text.todayHelp },
  { name: '--series', value: 'name', choices: SERIES, help: () => text.seriesHelp(SERIES) },
  { name: '-n', value: 'count', help: text.countHelp },
  { name: '--plain', help: text.plainHelp },
  { name: '--json', help: text.jsonHelp },
  { name: '--stdin', help: text.stdinHelp },
];

function parseCount(value: string): number {
  if (!/^\d+$/.test(value) || +value < 1 || +value > MAX_COUNT) {
    throw usageError(text.badCount(value, MAX_COUNT));
  }
  return +value;
}

function splitOption(argument: string): [name: string, value?: string] {
  if (/^-n\d+$/.test(argument)) return ['-n', argument.slice(2)];
  const equals = argument.indexOf('=');
  return argument.startsWith('--') && equals > 0 ? [argument.slice(0, equals), argument.slice(equals + 1)] : [argument];
}

function checkCombination({ today, count = 1, plain, json, stdin, words }: DrawArguments): void {
  if (today && count > 1) throw usageError(text.todayIsOne());
  if (plain && json) throw usageError(text.twoFormats());
  if (stdin && words.length > 0) throw usageError(text.stdinAndWords());
}

/** Once a question has begun, whatever is not one of our options is part of it: `should I use mkdir -p here`. */
export function parseDrawArguments(args: readonly string[]): DrawArguments {
  const parsed: DrawArguments = { words: [] };
  const queue = [...args];
  for (let argument = queue.shift(); argument !== undefined; argument = queue.shift()) {
    const inQuestion = parsed.words.length > 0 && !parseLang(parsed.words.join(' '));
    const [name, attached] = argument.startsWith('-') ? splitOption(argument) : [argument];
    const option = DRAW_OPTIONS.find((known) => known.name === name && (known.value || attached === undefined));
    if (argument === '--') {
      parsed.words.push(...queue.splice(0));
    } else if (!inQuestion && ['-h', '--help', '-v', '-V', '--version'].includes(argument)) {
      return { ...parsed, about: argument === '-v' ? '-V' : argument };
    } else if (!option || (inQuestion && name === '-n' && !/^\d+$/.test(attached ?? queue[0] ?? ''))) {
      if (!inQuestion && /^--?[a-z]\S*$/i.test(argument) && !/[?？]$/.test(argument)) {
        throw usageError(text.noOption(argument));
      }
      parsed.words.push(argument);
    } else if (option.value) {
      const value = attached ?? queue.shift();
      if (value === undefined) throw usageError(text.needsValue(name, option.value));
      if (option.choices === LANGS && !parseLang(value)) oneOf(name, value, LANGS);
      Object.assign(parsed, name === '-n' ? { count: parseCount(value) } : { [name.slice(2)]: value });
    } else {
      Object.assign(parsed, { [name.slice(2)]: true });
    }
  }
  checkCombination(parsed);
  return parsed;
}
