import type { Check } from '../platform/errors';
import { errorMessage } from '../platform/errors';
import { installLine, isInstalled, type OptionalPackage } from '../platform/programs';
import { toSafeLine } from '../platform/text';
import { consultCheckText as text } from './check-messages';
import { type BrowserConfig, type Config, configPath } from './config';
import { findChrome } from './engines/browser/chrome';
import { chooseDestinations, engineIn } from './plan/destinations';
import type { Request } from './plan/request';
import { unusedVariables } from './plan/warnings';
import { KEY_NAMES, keyFrom } from './providers/keys';
import type { Context } from './types';

function checkKeys(env: NodeJS.ProcessEnv): Check {
  const set = KEY_NAMES.filter((name) => keyFrom(env, name));
  return set.length > 0
    ? { name: 'keys', status: 'ok', detail: set.join(', ') }
    : { name: 'keys', status: 'off', detail: text.noKeys() };
}

function checkEngine(env: NodeJS.ProcessEnv): Check[] {
  try {
    const engine = engineIn(env);
    return engine ? [{ name: 'engine', status: 'ok', detail: text.engineOfVariable(engine) }] : [];
  } catch {
    return [{ name: 'engine', status: 'problem', detail: text.noSuchEngine(), fix: text.correctEngine() }];
  }
}

function checkUnused(ignoredKeys: string[], env: NodeJS.ProcessEnv): Check[] {
  const keys = toSafeLine(ignoredKeys.join(', '));
  const variables = unusedVariables(env).join(', ');
  const details = [keys && text.ignoredKeys(keys), variables && text.unusedVariables(variables)].filter(Boolean);
  return details.length > 0 ? [{ name: 'unused', status: 'off', detail: details.join('; ') }] : [];
}

function checkBrowser(config: BrowserConfig, env: NodeJS.ProcessEnv): Check {
  try {
    return { name: 'browser', status: 'ok', detail: findChrome(config, env) };
  } catch {
    const named = env.CHROME_PATH || config.chromePath;
    return named
      ? { name: 'browser', status: 'problem', detail: text.noSuchBrowser(named), fix: text.correctBrowser() }
      : { name: 'browser', status: 'off', detail: text.noBrowser(), fix: text.installBrowser() };
  }
}

function checkPackage(name: string, packageName: OptionalPackage): Check {
  return isInstalled(packageName)
    ? { name, status: 'ok', detail: packageName }
    : { name, status: 'off', detail: text.notInstalled(), fix: installLine(packageName) };
}

export function consultChecks(context: Context): Check[] {
  const { consultFolder, env } = context;
  let config: Config = { browser: {} };
  let settings: Check = { name: 'consult', status: 'ok', detail: consultFolder };
  try {
    config = context.config;
  } catch (error) {
    const fix = text.edit(configPath(consultFolder));
    settings = { name: 'consult', status: 'problem', detail: errorMessage(error), fix };
  }
  return [
    settings,
    ...checkUnused(config.ignoredKeys ?? [], env),
    ...checkEngine(env),
    checkKeys(env),
    checkBrowser(config.browser, env),
    checkPackage('driver', 'playwright-core'),
    checkPackage('mcp', '@modelcontextprotocol/server'),
  ];
}

/** The server and the key that each model would use over an API. No server is asked, so a key may still be wrong. */
export function routeChecks(asked: Pick<Request, 'models' | 'baseUrl'>, context: Context): Check[] {
  const request = { ...asked, prompt: '' };
  const destinations = chooseDestinations({ ...request, engine: 'api' }, [], context);
  const checks = destinations.flatMap((destination): Check[] => {
    if (destination.engine !== 'api') return [];
    const { baseUrl, keyName, needsKey } = destination.endpoint;
    const name = destination.model;
    if (keyFrom(context.env, keyName)) return [{ name, status: 'ok', detail: text.routeWithKey(baseUrl, keyName) }];
    const detail = text.routeWithoutKey(baseUrl);
    return [needsKey ? { name, status: 'problem', detail, fix: text.setKey(keyName) } : { name, status: 'ok', detail }];
  });
  const usesBrowser = chooseDestinations(request, [], context)[0]?.engine === 'browser';
  return usesBrowser ? [...checks, { name: 'engine', status: 'off', detail: text.browserByDefault() }] : checks;
}
