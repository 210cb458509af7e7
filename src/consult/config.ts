import { join, resolve } from 'node:path';
import JSON5 from 'json5';
import { OracleError } from '../platform/errors';
import { homeFolder } from '../platform/home';
import { isObject, type JsonObject } from '../platform/json';
import { readText } from '../platform/read';
import { EFFORTS, ENGINES, type EngineName, SITE_NAMES, type SiteName } from './vocabulary';

export const MAX_CONFIG_BYTES = 1024 ** 2;

export interface BrowserConfig {
  chromePath?: string;
  chatgptUrl?: string;
  geminiUrl?: string;
  headless?: boolean;
  timeoutMs?: number;
  pageTimeoutMs?: number;
  cookiesFile?: string;
  remoteHost?: string;
  remoteToken?: string;
  modelLabels?: Record<string, string>;
  selectors?: Partial<Record<SiteName, Record<string, string>>>;
}

export interface Config {
  browser: BrowserConfig;
  engine?: EngineName;
  model?: string;
  maxFileSizeBytes?: number;
  apiBaseUrl?: string;
  system?: string;
  reasoningEffort?: string;
  /** What else the file sets, such as `azure` or `browser.debugPort`. */
  ignoredKeys?: string[];
}

export function consultFolderIn(env: NodeJS.ProcessEnv): string {
  return resolve(env.ORACLE_HOME_DIR || join(homeFolder(), '.oracle'));
}

/** A leading `~`, which no shell has expanded in a quoted pattern or a config file. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=[/\\])/, () => homeFolder());
}

export function configPath(consultFolder: string): string {
  return join(consultFolder, 'config.json');
}

type Rule = [wanted: string, holds: (value: unknown) => boolean];

const TEXT: Rule = ['text', (value) => typeof value === 'string' && value.trim() !== ''];
const COUNT: Rule = ['a whole number above 0', (value) => Number.isSafeInteger(value) && (value as number) > 0];
const RULES: Record<Exclude<keyof Config, 'ignoredKeys'>, Rule> = {
  engine: [ENGINES.join(' or '), (value) => ENGINES.includes(value as EngineName)],
  model: TEXT,
  maxFileSizeBytes: COUNT,
  apiBaseUrl: TEXT,
  system: ['text', (value) => typeof value === 'string'],
  reasoningEffort: [`one of ${EFFORTS.join(', ')}`, (value) => EFFORTS.some((effort) => effort === value)],
  browser: ['an object', isObject],
};

const isTextTable = (value: unknown): boolean =>
  isObject(value) && Object.values(value).every((text) => typeof text === 'string');
const PAGE: Rule = ['an http(s) address', (value) => /^https?:/.test(String(value)) && URL.canParse(String(value))];
const TIME: Rule = [
  'a number of milliseconds, up to a week',
  (value) => COUNT[1](value) && (value as number) <= 604_800_000,
];
const BROWSER_RULES: Record<keyof BrowserConfig, Rule> = {
  chromePath: TEXT,
  chatgptUrl: PAGE,
  geminiUrl: PAGE,
  headless: ['true or false', (value) => typeof value === 'boolean'],
  timeoutMs: TIME,
  pageTimeoutMs: TIME,
  cookiesFile: TEXT,
  remoteHost: TEXT,
  remoteToken: TEXT,
  modelLabels: ['a table of texts', isTextTable],
  selectors: [
    `a table of texts under ${SITE_NAMES.join(' or ')}`,
    (value) =>
      isObject(value) &&
      Object.entries(value).every(([site, table]) => SITE_NAMES.includes(site as SiteName) && isTextTable(table)),
  ],
};

/** The known keys that are set. Others are left alone: another tool may share the file. */
function checked<Known>(object: JsonObject, rules: Record<string, Rule>, path: string): Known {
  const entries = Object.entries(rules).filter(([key]) => object[key] !== undefined && object[key] !== null);
  for (const [key, [wanted, holds]] of entries) {
    if (!holds(object[key])) throw new OracleError('config', `${path}: ${key} has a wrong value. Make it ${wanted}.`);
  }
  return Object.fromEntries(entries.map(([key]) => [key, object[key]])) as Known;
}

function unknownKeys(object: JsonObject, rules: Record<string, Rule>): string[] {
  return Object.keys(object).filter((key) => !Object.hasOwn(rules, key) && object[key] !== null);
}

/** The older oracle also took `url` for `chatgptUrl`. */
function withUrlAlias(browser: JsonObject): JsonObject {
  const { url, ...rest } = browser;
  return !browser.chatgptUrl && PAGE[1](url) ? { ...rest, chatgptUrl: url } : browser;
}

export function parseConfigText(text: string, path: string): JsonObject {
  let value: unknown;
  try {
    value = JSON5.parse(text.trim() ? text : '{}');
  } catch (error) {
    const { lineNumber } = error as { lineNumber?: number };
    throw new OracleError('config', `${path} is not valid JSON5 at line ${lineNumber}. Mend it there.`);
  }
  if (!isObject(value))
    throw new OracleError('config', `${path} does not hold an object. Put its settings inside { }.`);
  return value;
}

/** Only ever from the user's home: settings in a cloned repository could redirect the key. */
export function loadConfig(consultFolder: string): Config {
  const path = configPath(consultFolder);
  const file = parseConfigText(readText(path, MAX_CONFIG_BYTES)?.text ?? '', path);
  const config = checked<Config>(file, RULES, path);
  const browser = withUrlAlias({ ...config.browser });
  return {
    ...config,
    browser: checked<BrowserConfig>(browser, BROWSER_RULES, `${path}, under browser`),
    ignoredKeys: [...unknownKeys(file, RULES), ...unknownKeys(browser, BROWSER_RULES).map((key) => `browser.${key}`)],
  };
}
