/// <reference lib="dom" />
// Hands a step that the page defeats to the person at the window.
import { join } from 'node:path';
import { OracleError } from '../../../platform/errors';
import { PRIVATE_FILE, writeAtomically } from '../../../platform/write';
import { wishIn } from './choose';
import { watchCopies } from './copy';
import { isPageError } from './genuine';
import { messageOf } from './submit';
import { look, PATIENCE, type Visit } from './visit';
import { idFor } from './wish';

export const PRESS_COPY = 'When the answer is done, press the Copy button under it.';

/** Does a step. If the page defeats it and somebody is there, gives the failure for them to mend. */
export async function attempt({ run, config }: Visit, step: () => Promise<unknown>): Promise<OracleError | undefined> {
  try {
    await step();
    return undefined;
  } catch (error) {
    const isDefeat = error instanceof OracleError && error.code === 'page-changed';
    if (isDefeat && !config.headless && run.person?.isThere()) return error;
    throw error;
  }
}

export function choosingTask(visit: Visit): string {
  const { run, site } = visit;
  const { model, level } = wishIn(visit);
  if (site.name === 'gemini') return `Choose the model: ${run.target.model}.`;
  return `Choose the model: ${model ? idFor(model, 'gpt') : 'the newest'}${level ? `, at ${level}` : ''}.`;
}

function saved({ run }: Visit, name: string, content: string | Buffer): string {
  const path = join(run.artifacts, name);
  writeAtomically(path, content, PRIVATE_FILE);
  return path;
}

export function attachingTasks(visit: Visit): string[] {
  const { files } = messageOf(visit.run);
  return files.map(({ name, buffer }, index) => {
    // Two may share a name, and a lone one keeps its own since the prompt may mention it.
    const isRepeat = files.findIndex((file) => file.name === name) < index;
    return `Attach this, unless it is there: ${saved(visit, isRepeat ? `${index + 1}-${name}` : name, buffer)}`;
  });
}

/** Through a blank tab of the same browser, which needs no other program and no leave from the site. */
async function putOnClipboard({ page }: Visit, text: string): Promise<boolean> {
  const tab = await page.context().newPage();
  try {
    return await tab.evaluate((copied) => {
      addEventListener('copy', (event) => {
        event.clipboardData?.setData('text/plain', copied);
        event.preventDefault();
      });
      return document.execCommand('copy');
    }, text);
  } finally {
    await tab.close();
    await page.bringToFront();
  }
}

export async function pastingTask(visit: Visit): Promise<string> {
  const { typed } = messageOf(visit.run);
  const path = saved(visit, 'to-paste.md', typed);
  const isCopied = await putOnClipboard(visit, typed).catch(() => false);
  return `Paste the prompt into the empty message box. It is ${isCopied ? 'on your clipboard, and ' : ''}in ${path}`;
}

function isSame(one: string, other: string): boolean {
  return one.replace(/\s/g, '') === other.replace(/\s/g, '');
}

/** A code block has a Copy of its own, which gives the code without the rest of the answer. */
async function isOneCodeBlock({ page }: Visit, text: string): Promise<boolean> {
  const blocks = await page.locator('pre, code, samp, .cm-content').allTextContents();
  return blocks.some((block) => isSame(block, text));
}

interface Handover {
  cause: OracleError;
  tasks: string[];
  /** The whole exchange, to tell an earlier answer by. */
  exchange: string;
  /** Ends the wait early, where we can go on by ourselves. */
  until?(): Promise<boolean>;
}

/** Asks, and waits. Gives the answer if the person copies it, and fails as the step did if they leave for long. */
export async function askPerson(
  visit: Visit,
  { cause, tasks, exchange, until }: Handover,
): Promise<string | undefined> {
  const { run, site, page, stepMs } = visit;
  const copies = await watchCopies(page);
  const [fact] = cause.message.split(/(?<=\.) If its page/);
  const list = tasks.map((task, index) => `  ${index + 1}. ${task}`);
  copies.take();
  run.person?.ask([`${fact} Please go on by hand in the ${site.title} window, and leave it open:`, ...list].join('\n'));
  let doubted: string | undefined;
  try {
    for (let lastSeen = Date.now(); Date.now() - lastSeen < stepMs * PATIENCE; await look(visit)) {
      if (run.person?.isThere()) lastSeen = Date.now();
      if (await until?.()) return undefined;
      const text = copies.take().at(-1)?.trimEnd();
      if (!text) continue;
      if (isSame(text, messageOf(run).typed)) run.note(`That was the question. ${PRESS_COPY}`);
      else if (isPageError(text)) run.note(`That was the page's error. Retry there. ${PRESS_COPY}`);
      else if (text !== doubted && (await isOneCodeBlock(visit, text)))
        run.note(`That was one code block. ${PRESS_COPY}`);
      else if (text === doubted || !exchange.includes(`## Your answer\n\n${text.trim()}\n\n## Follow-up`)) return text;
      else run.note('That was an earlier answer. Press Copy under the new one, even if it reads the same.');
      doubted = text;
    }
    throw cause;
  } finally {
    run.person?.ask('');
  }
}
