// Opens the browser for `oracle doctor --site`, as a consult would but with no session.
import { usageError } from '../platform/errors';
import { whileLocked } from '../platform/lock';
import { launch, STEP_MS } from './engines/browser';
import { profileFolder } from './engines/browser/chrome';
import { readCookies } from './engines/browser/cookies';
import { siteText } from './engines/browser/messages';
import { TEST_LINE } from './engines/browser/rehearsal';
import { siteNameFor, siteWith } from './engines/browser/sites';
import { type Walk, walk } from './engines/browser/walk';
import { requireBrowser } from './engines/readiness';
import { localBrowser } from './plan/destinations';
import { usualSettings } from './plan/run-settings';
import { DEFAULT_MODEL } from './providers/records';
import type { Context, Destination, Run } from './types';
import type { SiteName } from './vocabulary';

/** A run that keeps nothing. Its notes are left out, since the checks say the same. */
function rehearsalRun(target: Destination, context: Context, tell: (message: string) => void): Run {
  const ignore = (): void => {};
  return {
    text: TEST_LINE,
    attachments: [],
    target,
    settings: usualSettings('browser', context),
    context,
    artifacts: '',
    signal: new AbortController().signal,
    note: (message) => (message.includes('bot check') ? tell(siteText.passBotCheck()) : undefined),
    append: ignore,
    replace: ignore,
    count: ignore,
    admitSiteModel: ignore,
    answeredBy: ignore,
    hold: ignore,
    settle: ignore,
  };
}

export async function checkSite(
  name: SiteName,
  model: string | undefined,
  context: Context,
  tell: (message: string) => void,
): Promise<Walk> {
  if (model && siteNameFor(model) !== name) throw usageError(siteText.otherSite(model, siteNameFor(model)));
  requireBrowser(context);
  const config = context.config.browser;
  const [site, profile] = [siteWith(name, config), profileFolder(context.consultFolder)];
  const target = { ...localBrowser(model ?? (name === 'chatgpt' ? DEFAULT_MODEL : name), context), newest: !model };
  const cookiesFile = target.engine === 'browser' && target.cookiesFile;
  const cookies = cookiesFile ? readCookies(cookiesFile, site.url) : [];
  const visit = async (): Promise<Walk> => {
    const browser = await launch(profile, config, context.env);
    try {
      const stepMs = config.pageTimeoutMs ?? STEP_MS;
      browser.setDefaultTimeout(stepMs);
      await browser.addCookies(cookies);
      const page = browser.pages()[0] ?? (await browser.newPage());
      return await walk({ run: rehearsalRun(target, context, tell), page, site, config, stepMs });
    } finally {
      await browser.close().catch(() => {});
    }
  };
  return whileLocked(profile, visit, () => tell(siteText.waiting()));
}
