import { OracleError, usageError } from '../../../platform/errors';
import type { BrowserConfig } from '../../config';
import type { SiteName } from '../../vocabulary';
import { LAYOUTS, type Layout, type Selectors } from './layouts';

export interface ChatSite {
  name: SiteName;
  title: string;
  url: string;
  selectors: Selectors;
}

const SITES: Record<SiteName, Pick<ChatSite, 'title' | 'url'>> = {
  chatgpt: { title: 'ChatGPT', url: 'https://chatgpt.com/' },
  gemini: { title: 'Gemini', url: 'https://gemini.google.com/app' },
};

export function whyUnserved(model: string): string | undefined {
  if (/^(gemini|gpt|o\d|chatgpt)/i.test(model)) return undefined;
  return `The browser engine serves only GPT and Gemini models, not ${model}. Use --engine api with its key.`;
}

export function siteNameFor(model: string): SiteName {
  const refusal = whyUnserved(model);
  if (refusal) throw usageError(refusal);
  return /^gemini/i.test(model) ? 'gemini' : 'chatgpt';
}

/** The site in one of its layouts, under the user's own settings. */
export function siteWith(name: SiteName, config: BrowserConfig, { selectors }: Layout = LAYOUTS[name][0]): ChatSite {
  const { title, url } = SITES[name];
  const overrides = config.selectors?.[name] ?? {};
  const unknown = Object.keys(overrides).find((key) => !Object.hasOwn(selectors, key));
  if (unknown) {
    throw new OracleError(
      'config',
      `browser.selectors.${name}.${unknown} is no selector. Use: ${Object.keys(selectors).join(', ')}.`,
    );
  }
  return { name, title, url: config[`${name}Url`] ?? url, selectors: { ...selectors, ...overrides } };
}
