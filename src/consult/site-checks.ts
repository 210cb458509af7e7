// Opens the browser for `oracle doctor --site`, as a consult would but with no session.
import { usageError } from '../platform/errors';
import { addCookies, withVisit } from './engines/browser';
import { siteText } from './engines/browser/messages';
import { TEST_LINE } from './engines/browser/rehearsal';
import { siteNameFor } from './engines/browser/sites';
import type { Visit } from './engines/browser/visit';
import { type Walk, walk } from './engines/browser/walk';
import { localBrowser } from './plan/destinations';
import { usualSettings } from './plan/request';
import { DEFAULT_MODEL } from './providers/records';
import { requireBrowser } from './sessions/start';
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
    cite: ignore,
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
  const target = { ...localBrowser(model ?? (name === 'chatgpt' ? DEFAULT_MODEL : name), context), newest: !model };
  const rehearse = async (visit: Visit): Promise<Walk> => {
    if (target.engine === 'browser') await addCookies(visit, target.cookiesFile);
    return walk(visit);
  };
  return withVisit(rehearsalRun(target, context, tell), rehearse, () => tell(siteText.waiting()));
}
