// The greeting runs where its block stands, so it cannot see what the rc file sets further down. That is the usual
// case with powerlevel10k, where the block has to come first.

import { join } from 'node:path';
import type { Check } from '../platform/errors';
import { isFile } from '../platform/programs';
import { blockOffset } from './block';
import { setupCheckText } from './check-messages';
import type { Host } from './host';
import { SHELLS, type ShellName } from './shells';
import { readSiteText } from './site-file';

export type SavedSettings = Readonly<Record<'lang' | 'greeting' | 'colour', string>>;
type Variables = Record<string, string | undefined>;

const SOURCED_FROM_HOME = /(?:^|[\s;&])(?:source|\.)[ \t]+"?(?:~|\$HOME|\$\{HOME\})"?\/([^\s"';&|]+)"?/g;
const FOLDER_VARIABLES = ['ORACLE_CONFIG_DIR', 'ORACLE_CACHE_DIR', 'XDG_CONFIG_HOME', 'XDG_CACHE_HOME'];

/** A row that is indented, or holds a condition. */
const CONDITIONAL_ROW = /^([ \t].*|.*(&&|\|\||\bif\b).*)$/gm;

/** A part of an rc file, with the files in the home folder that it plainly sources. */
function codeOf(text: string, home: string): string {
  const withoutComments = (code: string): string => code.replace(/(^|\s)#.*/g, '').replaceAll('\r', '');
  return withoutComments(text).replace(SOURCED_FROM_HOME, (_, name: string) =>
    isFile(join(home, name)) ? `\n${withoutComments(readSiteText(join(home, name)) ?? '')}\n` : '',
  );
}

function variablesIn(code: string, assignment: RegExp): Variables {
  return Object.fromEntries([...code.matchAll(assignment)].map(([, name, value]) => [name, value]));
}

/** Each variable that would have mattered, with the remedy. One that only may matter is `off`, not a problem. */
function missed(
  late: Variables,
  saved: SavedSettings,
  home: string,
): [name: string, fix: string, status: Check['status']][] {
  const found: ReturnType<typeof missed> = [];
  if (late.ORACLE_QUIET && late.ORACLE_QUIET !== '0' && saved.greeting !== 'off') {
    found.push(['ORACLE_QUIET', 'oracle config greeting off', 'problem']);
  }
  if (late.NO_COLOR && saved.colour !== 'none') found.push(['NO_COLOR', 'oracle config colour none', 'problem']);
  const forced = late.ORACLE_LANG?.toLowerCase();
  const locale = ['LC_ALL', 'LC_MESSAGES', 'LANG'].find((name) => /^[a-z]{2}/.test(late[name] ?? ''));
  if (forced === 'zh' || forced === 'en') {
    if (saved.lang !== forced) found.push(['ORACLE_LANG', `oracle config lang ${forced}`, 'problem']);
  } else if (locale && saved.lang === 'auto') {
    const isChinese = late[locale]?.startsWith('zh');
    found.push([locale, `oracle config lang ${isChinese ? 'zh' : 'en'}`, isChinese ? 'problem' : 'off']);
  }
  const usual = [join(home, '.config'), join(home, '.cache')];
  for (const name of FOLDER_VARIABLES) {
    const value = late[name]?.replace(/^\$\{\w+:?[-=](.*)\}$/, '$1').replace(/^(~|\$HOME|\$\{HOME\})/, () => home);
    if (value && !usual.includes(value)) found.push([name, setupCheckText.setAbove(name), 'off']);
  }
  return found;
}

export function lateVariableChecks(shell: ShellName, file: string, host: Host, saved: SavedSettings): Check[] {
  const { assignment } = SHELLS[shell];
  const text = readSiteText(file) ?? '';
  const offset = blockOffset(text);
  if (!assignment || offset === undefined) return [];
  const code = codeOf(text.slice(offset), host.home);
  const always = variablesIn(code.replace(CONDITIONAL_ROW, ''), assignment);
  return missed(variablesIn(code, assignment), saved, host.home).map(([name, fix, status]) => ({
    name: shell,
    status,
    detail: setupCheckText.setTooLate(name, file),
    // A setting would apply to every terminal, where the user meant only some.
    fix: name in always ? fix : setupCheckText.setAbove(name),
  }));
}
