import { requirePackage } from '../../platform/programs';
import { proxyFor } from '../http/proxy';
import { requireKey } from '../providers/keys';
import type { Context, Destination } from '../types';
import { findChrome } from './browser/chrome';
import { readCookies } from './browser/cookies';
import { siteNameFor, siteWith } from './browser/sites';
import { tokenFor } from './remote/link';

export function requireBrowser({ config, env }: Context): void {
  requirePackage('playwright-core');
  findChrome(config.browser, env);
}

/** Finds what would stop a run at its first step, before there is a session to fail. */
export function requireReady(target: Destination, context: Context): void {
  const config = context.config.browser;
  if (target.engine === 'api') {
    requireKey(target.endpoint, target.model, context.env);
    proxyFor(target.endpoint.baseUrl, context.env);
    return;
  }
  const site = siteWith(siteNameFor(target.model), config);
  if (target.remoteUrl) tokenFor(target.remoteUrl, config, context.env);
  else requireBrowser(context);
  if (target.cookiesFile) readCookies(target.cookiesFile, site.url);
}
