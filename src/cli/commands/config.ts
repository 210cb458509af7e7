import { Argument, type Command } from 'commander';
import { packNames } from '../../fortune/banks';
import { renewDecisions } from '../../fortune/decision';
import { plainPool } from '../../fortune/own-lines';
import { groupsNamed, seriesNames, splitNames } from '../../fortune/pool';
import { answersText as text } from '../../fortune/pool-messages';
import { loadSettings, SETTING_NAMES, SETTINGS, type SettingName, settingsPath } from '../../fortune/settings';
import { oneOf, usageError } from '../../platform/errors';
import { userLanguage } from '../language';
import { type JsonOptions, jsonOption } from '../options';
import { report, warn } from '../output';
import { userPlaces } from '../places';
import { saveSetting } from '../settings';

function parseKey(typed: string): SettingName {
  const key = SETTING_NAMES.find((name) => name === typed.toLowerCase().replace(/^color$/, 'colour'));
  if (!key) throw usageError(text.noSetting(typed, SETTING_NAMES));
  return key;
}

function checkedSeries(list: string): string {
  const known = seriesNames(packNames(userPlaces()));
  const typed = splitNames(list);
  const names = (typed.length > 0 ? typed : ['']).map((name) => oneOf('series', name, known));
  const { lang } = userLanguage();
  if (groupsNamed(plainPool(userPlaces(), lang), names).every(({ lines }) => lines.length === 0))
    warn(text.seriesLacks(lang));
  return names.join(', ');
}

function config(key: SettingName | undefined, words: string[], options: JsonOptions & { unset?: boolean }): void {
  const folder = userPlaces().config;
  const file = settingsPath(folder);
  if (options.unset && (!key || words.length > 0)) throw usageError(text.unsetUsage());
  const isChange = words.length > 0 || options.unset;
  if (key && isChange) {
    const value = words.join(' ');
    saveSetting(
      key,
      options.unset ? undefined : key === 'series' ? checkedSeries(value) : oneOf<string>(key, value, SETTINGS[key]),
    );
    renewDecisions(userPlaces());
  }
  const { settings, problems } = loadSettings(folder);
  problems.forEach(warn);
  const entries = (key ? [key] : SETTING_NAMES).map((name) => `${name} = ${settings[name]}`);
  report(options.json, { file, settings }, !key ? [`# ${file}`, ...entries] : isChange ? entries : [settings[key]]);
}

export function addCommand(program: Command): void {
  const values = SETTING_NAMES.map((name) => `${name}: ${SETTINGS[name].join('|')}`).join('\n');
  program
    .command('config')
    .description(text.configHelp())
    .addArgument(new Argument('[key]', text.keyHelp()).choices(SETTING_NAMES).argParser(parseKey))
    .argument('[value...]', values)
    .option('--unset', text.unsetHelp())
    .addOption(jsonOption())
    .action(config);
}
