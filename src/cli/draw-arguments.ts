import { SERIES } from '../fortune/banks';
import type { DrawOptions } from '../fortune/draw';
import { oneOf, usageError } from '../platform/errors';
import { LANGS, type Lang } from '../platform/language';

const MAX_COUNT = 10_000;

export interface DrawArguments extends DrawOptions {
  words: string[];
  lang?: Lang;
  conversation?: Lang;
  plain?: boolean;
  json?: boolean;
  stdin?: boolean;
  /** `--help` or `--version`, which the full program answers. */
  about?: string;
}

interface DrawOption {
  name: string;
  help: string;
  value?: string;
  choices?: readonly string[];
}

/** The draw parses these itself, as commander would double its start-up; the program lists them from here. */
export const DRAW_OPTIONS: readonly DrawOption[] = [
  { name: '--lang', value: 'zh|en', choices: LANGS, help: 'answer in this language' },
  { name: '--conversation', value: 'zh|en', choices: LANGS, help: 'the language to use when there is no question' },
  { name: '--today', help: 'your one answer for today' },
  { name: '--series', value: 'name', choices: SERIES, help: SERIES.join(', ') },
  { name: '-n', value: 'count', help: 'draw several lines' },
  { name: '--plain', help: 'print the bare line' },
  { name: '--json', help: 'print one JSON object' },
  { name: '--stdin', help: 'read the question from standard input' },
];

function parseCount(value: string): number {
  if (!/^\d+$/.test(value) || +value < 1 || +value > MAX_COUNT) {
    throw usageError(`-n cannot be "${value}". Use a whole number from 1 to ${MAX_COUNT}.`);
  }
  return +value;
}

function splitOption(argument: string): [name: string, value?: string] {
  if (/^-n\d+$/.test(argument)) return ['-n', argument.slice(2)];
  const equals = argument.indexOf('=');
  return argument.startsWith('--') && equals > 0 ? [argument.slice(0, equals), argument.slice(equals + 1)] : [argument];
}

function checkCombination({ today, count = 1, plain, json, stdin, words }: DrawArguments): void {
  if (today && count > 1) throw usageError('--today has one answer. Leave out -n.');
  if (plain && json) throw usageError('--plain and --json are two formats. Pick one.');
  if (stdin && words.length > 0) throw usageError('--stdin reads the question. Leave out the words, or use --lang.');
}

/** Once a question has begun, whatever is not one of our options is part of it: `should I use mkdir -p here`. */
export function parseDrawArguments(args: readonly string[]): DrawArguments {
  const parsed: DrawArguments = { words: [] };
  const queue = [...args];
  for (let argument = queue.shift(); argument !== undefined; argument = queue.shift()) {
    const inQuestion = parsed.words.length > 0 && !/^(zh|en)$/i.test(parsed.words.join(' '));
    const [name, attached] = argument.startsWith('-') ? splitOption(argument) : [argument];
    const option = DRAW_OPTIONS.find((known) => known.name === name && (known.value || attached === undefined));
    if (argument === '--') {
      parsed.words.push(...queue.splice(0));
    } else if (!inQuestion && ['-h', '--help', '-V', '--version'].includes(argument)) {
      return { ...parsed, about: argument };
    } else if (!option || (inQuestion && name === '-n' && !/^\d+$/.test(attached ?? queue[0] ?? ''))) {
      if (!inQuestion && /^--?[a-z]\S*$/i.test(argument) && !/[?？]$/.test(argument)) {
        throw usageError(`There is no option ${argument}. See oracle --help, or put -- before a question.`);
      }
      parsed.words.push(argument);
    } else if (option.value) {
      const value = attached ?? queue.shift();
      if (value === undefined) throw usageError(`${name} needs a value. Write ${name} <${option.value}>.`);
      Object.assign(
        parsed,
        option.choices ? { [name.slice(2)]: oneOf(name, value, option.choices) } : { count: parseCount(value) },
      );
    } else {
      Object.assign(parsed, { [name.slice(2)]: true });
    }
  }
  checkCombination(parsed);
  return parsed;
}
