import { join } from 'node:path';
import { errorMessage } from '../platform/errors';
import { readBytes } from '../platform/read';
import { appendLines, type Encoding, linesWithEndings, splitLines } from '../platform/text';
import { SERIES } from './banks';
import { drawText } from './messages';
import { decodeSettings, entryOf } from './settings-syntax';

export const MAX_SETTINGS_BYTES = 64 * 1024;

/** The values of each setting; the first is its default. */
export const SETTINGS = {
  lang: ['auto', 'zh', 'en'],
  greeting: ['always', 'daily', 'off'],
  style: ['full', 'line', 'plain'],
  colour: ['magenta', 'red', 'green', 'yellow', 'blue', 'cyan', 'none'],
  script: ['auto', 'simplified', 'traditional'],
  // Or several of these and of the user's packs, with commas between.
  series: ['all', ...SERIES],
} as const;

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: Name extends 'series' ? string : (typeof SETTINGS)[Name][number] };
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export interface LoadedSettings {
  settings: Settings;
  problems: string[];
}

export function settingsPath(configFolder: string): string {
  return join(configFolder, 'config');
}

/** The last good line for a setting wins. */
export function parseSettings(text: string, path: string, encoding: Encoding = 'utf-8'): LoadedSettings {
  const settings: Record<string, string> = Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name][0]]));
  const problems: string[] = [];
  (text ? splitLines(text) : []).forEach((line, index) => {
    const [name, value] = entryOf(line, encoding);
    if (name === '' && value === undefined) return;
    const place = drawText.lineOf(path, index + 1);
    const choices: readonly string[] | undefined = Object.hasOwn(SETTINGS, name)
      ? SETTINGS[name as SettingName]
      : undefined;
    if (value === undefined) problems.push(drawText.notASetting(place));
    else if (!choices) problems.push(drawText.noSetting(place, name, SETTING_NAMES));
    else if (choices.includes(value) || (name === 'series' && value)) settings[name] = value;
    else problems.push(drawText.badSetting(place, name, value, choices));
  });
  return { settings: settings as Settings, problems: problems.slice(0, 3) };
}

/** Never throws: a broken file gives the defaults and a problem. */
export function loadSettings(configFolder: string): LoadedSettings {
  const path = settingsPath(configFolder);
  try {
    const bytes = readBytes(path, MAX_SETTINGS_BYTES);
    const file = bytes && decodeSettings(bytes);
    return parseSettings(file?.text ?? '', path, file?.encoding);
  } catch (error) {
    return { ...parseSettings('', path), problems: [errorMessage(error)] };
  }
}

/** The text with one setting changed, or removed when there is no value. Comments and other lines stay. */
export function withSetting(
  text: string,
  name: SettingName,
  value: string | undefined,
  encoding: Encoding = 'utf-8',
): string {
  // Among bytes of an unknown encoding, each line is read on its own, so a pack's name can be UTF-8.
  const entry = encoding === 'latin1' ? Buffer.from(`${name} = ${value}`).toString('latin1') : `${name} = ${value}`;
  let found = false;
  const lines = linesWithEndings(text).map((line) => {
    const [key, oldValue] = entryOf(line, encoding);
    if (key !== name || oldValue === undefined) return line;
    found = true;
    const commentAndEnding = /[ \t]*(#|＃|\xa3\xa3|\xef\xbc\x83).*|[\r\n]*$/s.exec(line)?.[0] ?? '';
    if (value !== undefined) return entry + commentAndEnding;
    return commentAndEnding.trimStart();
  });
  return found || value === undefined ? lines.join('') : appendLines(text, [entry]);
}
