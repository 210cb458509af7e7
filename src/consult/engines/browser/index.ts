import { join } from 'node:path';
import type { BrowserContext, Page } from 'playwright-core';
import { errorMessage, OracleError } from '../../../platform/errors';
import { whileLocked } from '../../../platform/lock';
import { PRIVATE_FILE, writeAtomically } from '../../../platform/write';
import type { BrowserConfig } from '../../config';
import type { Run } from '../../types';
import { canSandbox, findChrome, profileFolder } from './chrome';
import { converse } from './conversation';
import { readCookies } from './cookies';
import { closeOrphan, ownerMark } from './orphan';
import { leaveOutline } from './outline';
import { siteNameFor, siteWith } from './sites';
import type { Visit } from './visit';

const STEP_MS = 60_000;

function firstLine(error: unknown): string {
  return errorMessage(error).split('\n')[0] ?? '';
}

async function launch(profile: string, config: BrowserConfig, env: NodeJS.ProcessEnv): Promise<BrowserContext> {
  const { chromium } = await import('playwright-core');
  const executablePath = findChrome(config, env);
  closeOrphan(profile);
  try {
    return await chromium.launchPersistentContext(profile, {
      executablePath,
      headless: config.headless ?? false,
      chromiumSandbox: canSandbox(),
      viewport: null,
      args: [ownerMark()],
    });
  } catch (error) {
    const remedy = `Close any window that uses ${profile}. With no desktop, set browser.headless or use --remote-host.`;
    throw new OracleError('no-browser', `${executablePath} did not start (${firstLine(error)}). ${remedy}`);
  }
}

async function withScreenshot(error: unknown, page: Page, run: Run): Promise<OracleError> {
  const cause = run.signal.aborted ? run.signal.reason : error;
  const { code, message } =
    cause instanceof OracleError
      ? cause
      : {
          code: 'browser' as const,
          message: page.isClosed()
            ? 'The browser was closed before the answer came. Leave its window open.'
            : `The browser failed (${firstLine(cause)}). Check the network, and leave its window open.`,
        };
  const outline = await leaveOutline(page, join(run.artifacts, 'outline.txt'));
  const path = join(run.artifacts, 'screenshot.png');
  try {
    writeAtomically(path, await page.screenshot({ timeout: 10_000 }), PRIVATE_FILE);
    return new OracleError(code, `${message}${outline}\nScreenshot: ${path}`);
  } catch {
    return new OracleError(code, message + outline);
  }
}

export async function addCookies({ page, site }: Visit, file: string | undefined): Promise<void> {
  if (!file) return;
  const browser = page.context();
  await browser.addCookies(readCookies(file, site.url)).catch(() => {
    throw new OracleError('cookies', `The browser refused a cookie in ${file}. Export the file again.`);
  });
}

/** Opens the browser for the length of `act`. Runs take turns, as a profile opens only once. */
export function withVisit<Result>(
  run: Run,
  act: (visit: Visit) => Promise<Result>,
  onWait: () => void,
): Promise<Result> {
  const config = run.context.config.browser;
  const site = siteWith(siteNameFor(run.target.model), config);
  const profile = profileFolder(run.context.consultFolder);
  const stepMs = config.pageTimeoutMs ?? STEP_MS;
  const open = async (): Promise<Result> => {
    const browser = await launch(profile, config, run.context.env);
    try {
      browser.setDefaultTimeout(stepMs);
      const page = browser.pages()[0] ?? (await browser.newPage());
      return await act({ run, page, site, config, stepMs });
    } finally {
      await browser.close().catch(() => {});
    }
  };
  return whileLocked(profile, open, onWait, run.signal);
}

/** ChatGPT or Gemini in the user's own Chrome. */
export async function askBrowser(run: Run, cookiesFile: string | undefined): Promise<void> {
  const ask = async (visit: Visit): Promise<void> => {
    const stopped = new Promise<never>((_, reject) => run.signal.addEventListener('abort', reject));
    stopped.catch(() => {});
    try {
      run.signal.throwIfAborted();
      await addCookies(visit, cookiesFile);
      await Promise.race([converse(visit), stopped]);
    } catch (error) {
      throw await withScreenshot(error, visit.page, run);
    }
  };
  const onWait = (): void => run.note('Waiting for the browser, which another consult or a sign-in is using.');
  await withVisit(run, ask, onWait).finally(() => {
    if (run.signal.reason?.code === 'cancelled') run.settle();
  });
}
