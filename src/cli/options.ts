import { Option } from 'commander';
import { drawText } from '../fortune/messages';
import { oneOf } from '../platform/errors';
import { LANGS, type Lang, parseLang } from '../platform/language';

export interface JsonOptions {
  json?: boolean;
}

export interface LangOptions extends JsonOptions {
  lang?: Lang;
}

export function jsonOption(): Option {
  return new Option('--json', drawText.jsonHelp());
}

export function langOption(help: string): Option {
  return new Option('--lang <zh|en>', help)
    .choices(LANGS)
    .argParser((typed) => parseLang(typed) ?? oneOf('--lang', typed, LANGS));
}
