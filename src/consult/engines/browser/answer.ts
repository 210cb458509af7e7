import { OracleError } from '../../../platform/errors';
import { toSafeLine } from '../../../platform/text';
import { codeIn } from './code';
import { pressCopy } from './copy';
import { isCheckBackNote, isCopyOf, isPageError, isThinkingLabel, lacksWriting } from './genuine';
import { toMarkdown } from './markdown';
import type { PageNode, Snapshot } from './snapshot';
import { conversationUrl } from './submit';
import type { Span } from './turns';
import { look, PATIENCE, pageChanged, refuseIfCapped, type Visit } from './visit';

const STABLE_FOR_MS = 1500;
const SITE_ERROR = /went wrong|network error|error occurred|出错|错误/i;

/** A site shows its action buttons under an answer that it broke off, too. */
function refuseIfBrokenOff(visit: Visit, snapshot: Snapshot, before: Snapshot): void {
  const notices = snapshot.notices.filter((text) => !before.notices.includes(text));
  refuseIfCapped(visit, { ...snapshot, notices });
  const notice = notices.find((text) => SITE_ERROR.test(text));
  if (notice)
    throw new OracleError(
      'incomplete',
      `${visit.site.title} says: "${toSafeLine(notice).slice(0, 200)}" The text is kept, but may be cut short.`,
    );
}

/** Not the site's last word: after Retry, the same turn has an answer to collect. */
function turnFailed(visit: Visit, words: string): OracleError {
  const quote = words && ` It shows: "${toSafeLine(words).slice(0, 200)}"`;
  return new OracleError(
    'site-error',
    `${visit.site.title} failed to answer, or was stopped.${quote} Retry at ${visit.page.url()} and then collect the answer with oracle session, or ask again.`,
  );
}

function isStopgap({ site, run }: Visit, text: string): boolean {
  if (site.name !== 'gemini') return isThinkingLabel(text);
  return isCheckBackNote(text, { prompt: run.text, model: run.target.model });
}

/** The site's own Markdown, if it is this answer's. Of an answer in several parts, Copy may give only the last. */
async function copiedMarkdown(visit: Visit, answers: PageNode[], last: number): Promise<string | undefined> {
  // Whatever goes wrong with the press, the page's text is still there.
  const copy = await pressCopy(visit.page, visit.site.selectors, last).catch(() => undefined);
  if (!copy?.trim()) return undefined;
  const text = copy.replace(/^\n+|\n+$/g, '');
  const first = answers.findIndex((_, index) => isCopyOf(text, answers.slice(index)));
  if (first < 0) return undefined;
  const earlier = answers.slice(0, first);
  if (codeIn(earlier).some(({ isExact }) => !isExact)) return undefined;
  return [toMarkdown(earlier), text].filter(Boolean).join('\n\n');
}

async function keepExactText(visit: Visit, answers: PageNode[], last: number): Promise<void> {
  const copy = await copiedMarkdown(visit, answers, last);
  if (copy) return visit.run.replace(`${copy}\n`);
  if (codeIn(answers).every(({ isExact }) => isExact)) return;
  throw new OracleError(
    'incomplete',
    `${visit.site.title} may show only part of a code block, and its Copy button did not give the answer. The text is kept, but its code may lack lines. Copy it from ${visit.page.url()}`,
  );
}

function neverFinished(visit: Visit, answers: PageNode[]): OracleError {
  const url = visit.page.url();
  if (lacksWriting(answers))
    return new OracleError(
      'incomplete',
      `${visit.site.title} left a writing block empty. The rest of the text is kept. Look for the block at ${url}`,
    );
  return toMarkdown(answers)
    ? pageChanged(visit, `shows no sign that the answer is whole at ${url}`, 'done')
    : pageChanged(visit, `shows no answer at ${url}`, 'answer');
}

/** A person who waits may open another conversation in the window, whose answer is not ours. */
function watchForStraying(visit: Visit): () => boolean {
  const idOf = (url: string | undefined): string | undefined => url?.split('/').findLast(Boolean);
  let wasAway = false;
  return () => {
    visit.address ??= conversationUrl(visit);
    const own = visit.address;
    const isAway = idOf(conversationUrl(visit)) !== idOf(own);
    if (isAway && !wasAway) visit.run.note(`The window has left the conversation. Go back to ${own} for the answer.`);
    wasAway = isAway;
    return isAway;
  };
}

/** Only positive proof ends the wait: quiet text may be a pause, and an instant answer never looks busy. */
export async function awaitAnswer(
  visit: Visit,
  before: Snapshot,
  find: (snapshot: Snapshot) => Span | undefined,
): Promise<void> {
  let text = '';
  let lastActivity = Date.now();
  let hasToldOfWait = false;
  const isAway = watchForStraying(visit);
  for (;;) {
    const seen = await look(visit);
    if (!seen || isAway()) {
      lastActivity = Date.now();
      continue;
    }
    const { from, to, hasFailed }: Span = find(seen) ?? { from: seen.answers.length };
    // Once the conversation has gone on, the page's signs are about a later turn.
    const snapshot = to === undefined ? seen : { ...seen, isBusy: false, isThinking: false, isDone: true };
    const fresh = snapshot.answers.slice(from, to);
    const said = fresh.filter((part) => !isStopgap(visit, toMarkdown([part])));
    const errors = said.filter((part) => isPageError(toMarkdown([part]), hasFailed));
    const answers = said.filter((part) => !errors.includes(part));
    const isFailure = hasFailed || errors.some((part) => part === said.at(-1));
    const isPutOff = to === undefined && !isFailure && fresh.at(-1) !== said.at(-1);
    if (isPutOff && snapshot.isDone && !hasToldOfWait) {
      visit.run.note(`${visit.site.title} seems to be still working. Waiting for its answer.`);
      hasToldOfWait = true;
    }
    const current = snapshot.isThinking && !isFailure ? text : toMarkdown(answers);
    if (current !== text && (current || isPutOff || isFailure)) visit.run.replace(current && `${current}\n`);
    if (current !== text || snapshot.isBusy || snapshot.isThinking || isPutOff) lastActivity = Date.now();
    text = current;
    const quiet = Date.now() - lastActivity;
    if (quiet < STABLE_FOR_MS) continue;
    if (isFailure) {
      // The way back to the conversation is its address, which may come later than the error.
      if (!visit.address && quiet < visit.stepMs) continue;
      await look(visit);
      refuseIfCapped(visit, {
        ...snapshot,
        notices: snapshot.notices.filter((each) => !before.notices.includes(each)),
      });
      throw turnFailed(visit, toMarkdown(errors));
    }
    if (text && snapshot.isDone && !lacksWriting(answers)) {
      await keepExactText(visit, answers, from + fresh.length - 1);
      return refuseIfBrokenOff(visit, snapshot, before);
    }
    if (!text && to !== undefined)
      throw new OracleError('incomplete', `${visit.page.url()} went on with no answer to this question.`);
    if (quiet > visit.stepMs / PATIENCE) refuseIfCapped(visit, snapshot);
    if (quiet > visit.stepMs * PATIENCE) throw neverFinished(visit, answers);
  }
}
