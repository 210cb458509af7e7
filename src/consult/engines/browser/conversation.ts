// The order of the steps: a new conversation, a follow-up in an old one, or picking up an answer.
import { OracleError } from '../../../platform/errors';
import type { Continuation, Turn } from '../../types';
import { awaitAnswer } from './answer';
import { arrive } from './arrive';
import { chooseEffort, chooseModel } from './choose';
import { watchCopies } from './copy';
import { askPerson, attachingTasks, attempt, choosingTask, PRESS_COPY, pastingTask } from './person';
import { type Snapshot, takeSnapshot } from './snapshot';
import { attach, conversationUrl, messageOf, send, typePrompt } from './submit';
import { hasOpening, isOnSite, newTurn, openingOf, type Span, storedTurn } from './turns';
import { look, type Visit } from './visit';

/** Saves the conversation's address once the page is at one. Its path may change a while after sending. */
async function holdAddress(visit: Visit, turn: Omit<Turn, 'url'>, isSent: () => Promise<boolean>): Promise<void> {
  for (; ; await look(visit)) {
    const url = conversationUrl(visit);
    if (!url || !isOnSite(url, visit.site.url) || !(await isSent())) continue;
    visit.address = url;
    return visit.run.holdTurn?.({ url, ...turn });
  }
}

/** A person may look at other conversations meanwhile, so the question itself must show. */
async function showsQuestion(visit: Visit, before: Snapshot, { index, opening }: Omit<Turn, 'url'>): Promise<boolean> {
  const snapshot = await look(visit);
  if (!snapshot) return false;
  const count = snapshot.questions.length;
  if (count > 0) return count <= index + 1 && newTurn(snapshot, before, opening) !== undefined;
  if (index > 0 || !conversationUrl(visit)) return false;
  return hasOpening(await visit.page.innerText('body').catch(() => undefined), opening);
}

async function takeByCopy(
  visit: Visit,
  cause: OracleError,
  exchange: string,
  task: string = PRESS_COPY,
): Promise<void> {
  visit.run.replace(`${await askPerson(visit, { cause, tasks: [task], exchange })}\n`);
}

async function takeAnswer(visit: Visit, before: Snapshot, opening: string, exchange: string): Promise<void> {
  // The page may not show the question as it was typed.
  const find = (snapshot: Snapshot): Span =>
    newTurn(snapshot, before, opening) ?? {
      from: before.answers.length,
      hasFailed: snapshot.questions[before.questions.length]?.hasFailed,
    };
  const cause = await attempt(visit, () => awaitAnswer(visit, before, find));
  if (cause) await takeByCopy(visit, cause, exchange);
}

/** Does all that it can before sending. With a cause, it gives what is left for the person. */
async function prepare(visit: Visit, lost: OracleError | undefined): Promise<{ cause?: OracleError; tasks: string[] }> {
  const choosing = lost ?? (await attempt(visit, () => chooseModel(visit).then(() => chooseEffort(visit))));
  if (choosing) {
    // Nobody reads the person's choice back.
    visit.run.admitSiteModel();
    await visit.page.keyboard.press('Escape');
  }
  const attaching = lost ?? (await attempt(visit, () => attach(visit)));
  const typing = lost ?? (await attempt(visit, () => typePrompt(visit)));
  const tasks = [
    ...(choosing ? [choosingTask(visit)] : []),
    ...(attaching ? attachingTasks(visit) : []),
    ...(typing ? [await pastingTask(visit)] : []),
  ];
  return { cause: choosing ?? attaching ?? typing, tasks };
}

/** `index` counts the questions before this one. `lost` is why the page was not recognised, if it was not. */
async function ask(visit: Visit, exchange: string, index: number, lost?: OracleError): Promise<void> {
  const { run, page } = visit;
  const turn = { index, opening: openingOf(messageOf(run).typed) };
  const before = await page.evaluate(takeSnapshot, visit.site.selectors);
  const prepared = await prepare(visit, lost);
  let isOursToSend = !prepared.cause;
  const isSent = async (): Promise<boolean> =>
    (isOursToSend && index === 0) || (await showsQuestion(visit, before, turn));
  // It ends with the page, whose failures the steps report.
  holdAddress(visit, turn, isSent).catch(() => {});
  const cause = prepared.cause ?? (await attempt(visit, () => send(visit)));
  if (cause) {
    isOursToSend = false;
    const tasks = [
      ...prepared.tasks,
      'Send it.',
      lost ? PRESS_COPY : `If this terminal does not then say "Sent": ${PRESS_COPY}`,
    ];
    const copied = await askPerson(visit, { cause, tasks, exchange, until: lost ? undefined : isSent });
    if (copied) return run.replace(`${copied}\n`);
  }
  run.note(`Sent to ${visit.site.title}.`);
  await takeAnswer(visit, before, turn.opening, exchange);
}

/** Waits for the open conversation to show the turn. */
async function findTurn(visit: Visit, turn: Turn): Promise<(Span & { snapshot: Snapshot }) | undefined> {
  for (const end = Date.now() + visit.stepMs; Date.now() < end; ) {
    const snapshot = await look(visit);
    const span = snapshot && storedTurn(snapshot, turn);
    if (span) return { ...span, snapshot };
  }
  return undefined;
}

/** Opens the earlier conversation, or says why it cannot be continued. */
async function whyNotContinue(visit: Visit, { after }: Continuation): Promise<string | undefined> {
  if (!isOnSite(after.url, visit.site.url)) return 'is on another site';
  try {
    await arrive(visit, after.url);
  } catch (error) {
    if (error instanceof OracleError && error.code === 'page-changed') return 'cannot be read';
    throw error;
  }
  const found = await findTurn(visit, after);
  if (!found) return 'was deleted or changed';
  if (found.to !== undefined) return 'has gone on since';
  return found.snapshot.questions.length > 0 ? undefined : 'cannot be read';
}

async function start(visit: Visit): Promise<void> {
  const { run } = visit;
  const { continues, text, attachments } = run;
  if (continues) {
    const reason = await whyNotContinue(visit, continues);
    if (!reason) {
      run.note('Continuing the earlier conversation, with only the new turn.');
      visit.run = {
        ...run,
        text: text.slice(continues.characters),
        attachments: attachments.slice(continues.attachments),
      };
      return ask(visit, text, continues.after.index + 1);
    }
    run.note(`The earlier conversation ${reason}, so the whole exchange goes to a new one.`);
  }
  const lost = await attempt(visit, () => arrive(visit));
  // The configured page may itself be a conversation.
  await ask(visit, text, (await look(visit))?.questions.length ?? 0, lost);
}

async function collectTurn(visit: Visit, turn: Turn): Promise<void> {
  const { site } = visit;
  await arrive(visit, turn.url);
  const found = await findTurn(visit, turn);
  if (!found)
    throw new OracleError(
      'page-changed',
      `${site.title} does not show this question at ${turn.url}. If it was deleted, give the run up with --cancel.`,
    );
  const isCountable = found.snapshot.questions.length > 0;
  await awaitAnswer(visit, found.snapshot, (snapshot) => (isCountable ? storedTurn(snapshot, turn) : found));
}

async function pickUp(visit: Visit, turn: Turn): Promise<void> {
  const { run, site } = visit;
  if (!isOnSite(turn.url, site.url)) {
    const remedy = `Set browser.${site.name}Url as it was, or give the run up with --cancel.`;
    throw new OracleError(
      'config',
      `The stored conversation is not at ${new URL(site.url).origin}, so it was not opened. ${remedy}`,
    );
  }
  visit.run = { ...run, text: run.text.slice(turn.index > 0 ? (run.continues?.characters ?? 0) : 0) };
  const cause = await attempt(visit, () => collectTurn(visit, turn));
  if (cause)
    await takeByCopy(
      visit,
      cause,
      run.text,
      `Send nothing. When the answer to question ${turn.index + 1} is done, press the Copy button under it.`,
    );
}

export async function converse(visit: Visit): Promise<void> {
  const { run } = visit;
  await watchCopies(visit.page);
  await (run.turn ? pickUp(visit, run.turn) : start(visit));
  // No error settles a turn: the person may yet press Retry on the site.
  run.settle();
}
