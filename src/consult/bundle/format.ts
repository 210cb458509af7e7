import { extname } from 'node:path';
import { backticksAround, toSafeLine } from '../../platform/text';

// Other endings serve as their own tag.
const LANGUAGES: Record<string, string> = {
  cjs: 'js',
  mjs: 'js',
  cts: 'ts',
  mts: 'ts',
  py: 'python',
  rb: 'ruby',
  rs: 'rust',
  md: 'markdown',
  yml: 'yaml',
  txt: 'text',
  h: 'c',
};

function languageOf(path: string): string {
  const ending = extname(path).slice(1).toLowerCase();
  return Object.hasOwn(LANGUAGES, ending) ? (LANGUAGES[ending] as string) : /^\w+$/.test(ending) ? ending : 'text';
}

const labels: string[] = [];

function lineLabel(index: number): string {
  labels[index] ??= ['\n', index + 1, ' | '].join('');
  return labels[index];
}

/** Lines are numbered so that an answer can cite `path:line`. */
export function formatFile(path: string, text: string): string {
  const fence = text.includes('```') ? backticksAround(text, 3) : '```';
  const lines = text.split(text.includes('\r') ? (text.includes('\n') ? /\r?\n/ : '\r') : '\n');
  if (lines.at(-1) === '') lines.pop();
  const name = toSafeLine(path) === path ? path : JSON.stringify(path);
  let body = '';
  for (let index = 0; index < lines.length; index++) body += lineLabel(index) + lines[index];
  // A join gives one flat string, where + would keep every piece alive.
  return [`\n### File: ${name}\n${fence}${languageOf(path)}`, body, `\n${fence}\n`].join('');
}

/** What heads the text where there is no system role. */
export function formatSystem(system: string | undefined): string {
  return system ? `${system}\n\n---\n\n` : '';
}

/** A follow-up carries the whole exchange as text, so it works with any model and outlives the provider's copy. */
export function formatEarlierRun(bundle: string, answer: string): string {
  return `${bundle.trimEnd()}\n\n## Your answer\n\n${answer.trim()}\n\n## Follow-up\n\n`;
}
