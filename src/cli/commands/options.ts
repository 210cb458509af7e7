import { Option } from 'commander';
import { LANGS } from '../../platform/language';

export interface JsonOptions {
  json?: boolean;
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object');
}

export function langOption(help: string): Option {
  return new Option('--lang <zh|en>', help).choices(LANGS);
}
