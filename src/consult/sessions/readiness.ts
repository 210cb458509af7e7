import { requirePackage } from '../../platform/optional';
import { findChrome } from '../browser/chrome';
import { readCookies } from '../browser/cookies';
import { siteNameFor, siteWith } from '../browser/sites';
import { type Context, loadConfig } from '../config';
import { requireKey } from '../providers';
import { tokenFor } from '../remote/link';
import type { Target } from './meta';

export function requireBrowser({ home, env }: Context): void {
  requirePackage('playwright-core');
  findChrome(loadConfig(home).browser, env);
}

/** Finds what would stop a run at its first step, before there is a session to fail. */
export function requireReady(target: Target, context: Context): void {
  const { browser: config } = loadConfig(context.home);
  if (target.engine === 'api') {
    requireKey(target.endpoint, target.model, context.env);
    return;
  }
  const site = siteWith(siteNameFor(target.model), config);
  if (target.remoteUrl) tokenFor(target.remoteUrl, config, context.env);
  else requireBrowser(context);
  if (target.cookiesFile) readCookies(target.cookiesFile, site.url);
}
