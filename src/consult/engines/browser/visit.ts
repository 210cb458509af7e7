// One open page, and the ways to look at it and use it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';
import { OracleError } from '../../../platform/errors';
import { toSafeLine } from '../../../platform/text';
import type { BrowserConfig } from '../../config';
import type { Run } from '../../types';
import type { Selectors } from './layouts';
import type { ChatSite } from './sites';
import { type Snapshot, takeSnapshot } from './snapshot';

const LOOK_EVERY_MS = 250;
/** A person or a model gets this many times as long as the page does. */
export const PATIENCE = 5;
const USAGE_CAPS = [
  /usage cap|(hit|reached|exceeded).{0,40}limit|limit (reached|resets)/i,
  /too many (messages|requests)|上限|请求过多|过于频繁/i,
];
const OTHER_CAP = /image|upload|voice|video/i;

export interface Visit {
  run: Run;
  page: Page;
  site: ChatSite;
  /** The name of the layout that was recognised on arrival, if any was. */
  layout?: string;
  /** What the page was seen to be set to. */
  chosen?: { model: string; effort?: string };
  /** Our conversation's address, once it is known. The person may take the window elsewhere at any time. */
  address?: string;
  config: BrowserConfig;
  /** How long the page may take over one step. */
  stepMs: number;
}

export function pageChanged({ site }: Visit, fact: string, key: keyof Selectors): OracleError {
  return new OracleError(
    'page-changed',
    `${site.title} ${fact}. If its page has changed, set browser.selectors.${site.name}.${key} in the config.`,
  );
}

export function refuseIfCapped({ site }: Visit, { notices }: Snapshot): void {
  const notice = notices.find((text) => USAGE_CAPS.some((cap) => cap.test(text)) && !OTHER_CAP.test(text));
  if (notice)
    throw new OracleError(
      'usage-cap',
      `${site.title} says: "${toSafeLine(notice).slice(0, 200)}" Wait for the cap to reset, or use another model or the API.`,
    );
}

export async function look(visit: Visit): Promise<Snapshot | undefined> {
  await sleep(LOOK_EVERY_MS, undefined, { signal: visit.run.signal });
  try {
    return await visit.page.evaluate(takeSnapshot, visit.site.selectors);
  } catch (error) {
    // A navigation interrupts the look.
    if (/context was destroyed|navigat/i.test(String(error))) return undefined;
    const [, selector] = /'(.*)' is not a valid selector/.exec(String(error).replace(/.*': /, '')) ?? [];
    if (selector)
      throw new OracleError('config', `${selector} is not plain CSS. Mend it in browser.selectors.${visit.site.name}.`);
    throw error;
  }
}

/** Does `action` to one part of the page, and names that part when it is not there. */
export async function use<Result>(
  visit: Visit,
  key: keyof Selectors,
  action: (part: Locator) => Promise<Result>,
): Promise<Result> {
  const all = visit.page.locator(visit.site.selectors[key]);
  try {
    return await action(key === 'fileInput' ? all : all.filter({ visible: true }));
  } catch (error) {
    if ((error as Error).name !== 'TimeoutError') throw error;
    const snapshot = await look(visit);
    if (snapshot) refuseIfCapped(visit, snapshot);
    throw pageChanged(visit, `shows no usable "${key}"`, key);
  }
}
