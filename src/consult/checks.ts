import type { Check } from '../platform/errors';
import { errorMessage } from '../platform/errors';
import { installLine, isInstalled, type OptionalPackage } from '../platform/programs';
import { toSafeLine } from '../platform/text';
import { consultCheckText } from './check-messages';
import { type BrowserConfig, configPath } from './config';
import { findChrome } from './engines/browser/chrome';
import { engineIn } from './plan/destinations';
import { unusedVariables } from './plan/unused';
import { KEY_NAMES, keyFrom } from './providers/keys';
import type { Context } from './types';

function checkKeys(env: NodeJS.ProcessEnv): Check {
  const set = KEY_NAMES.filter((name) => keyFrom(env, name));
  return set.length > 0
    ? { name: 'keys', status: 'ok', detail: set.join(', ') }
    : { name: 'keys', status: 'off', detail: consultCheckText.noKeys() };
}

function checkEngine(env: NodeJS.ProcessEnv): Check[] {
  try {
    const engine = engineIn(env);
    return engine ? [{ name: 'engine', status: 'ok', detail: consultCheckText.engineOfVariable(engine) }] : [];
  } catch {
    return [
      {
        name: 'engine',
        status: 'problem',
        detail: consultCheckText.noSuchEngine(),
        fix: consultCheckText.correctEngine(),
      },
    ];
  }
}

function checkUnused(ignoredKeys: string[], env: NodeJS.ProcessEnv): Check[] {
  const [keys, variables] = [toSafeLine(ignoredKeys.join(', ')), unusedVariables(env).join(', ')];
  const details = [
    keys && consultCheckText.ignoredKeys(keys),
    variables && consultCheckText.unusedVariables(variables),
  ];
  return details.some(Boolean) ? [{ name: 'unused', status: 'off', detail: details.filter(Boolean).join('; ') }] : [];
}

function checkBrowser(config: BrowserConfig, env: NodeJS.ProcessEnv): Check {
  try {
    return { name: 'browser', status: 'ok', detail: findChrome(config, env) };
  } catch {
    const named = env.CHROME_PATH || config.chromePath;
    if (named)
      return {
        name: 'browser',
        status: 'problem',
        detail: consultCheckText.noSuchBrowser(named),
        fix: consultCheckText.correctBrowser(),
      };
    return {
      name: 'browser',
      status: 'off',
      detail: consultCheckText.noBrowser(),
      fix: consultCheckText.installBrowser(),
    };
  }
}

function checkPackage(name: string, packageName: OptionalPackage): Check {
  return isInstalled(packageName)
    ? { name, status: 'ok', detail: packageName }
    : { name, status: 'off', detail: consultCheckText.notInstalled(), fix: installLine(packageName) };
}

export function consultChecks(context: Context): Check[] {
  const { consultFolder, env } = context;
  let config: BrowserConfig = {};
  let ignoredKeys: string[] = [];
  let settings: Check = { name: 'consult', status: 'ok', detail: consultFolder };
  try {
    config = context.config.browser;
    ignoredKeys = context.config.ignoredKeys ?? [];
  } catch (error) {
    settings = {
      name: 'consult',
      status: 'problem',
      detail: errorMessage(error),
      fix: consultCheckText.edit(configPath(consultFolder)),
    };
  }
  return [
    settings,
    ...checkUnused(ignoredKeys, env),
    ...checkEngine(env),
    checkKeys(env),
    checkBrowser(config, env),
    checkPackage('driver', 'playwright-core'),
    checkPackage('mcp', '@modelcontextprotocol/server'),
  ];
}
