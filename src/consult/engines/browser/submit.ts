import type { Locator } from 'playwright-core';
import type { Run } from '../../types';
import { look, PATIENCE, pageChanged, refuseIfCapped, use, type Visit } from './visit';

const LONGEST_TYPED_PROMPT = 60_000;
const CONVERSATION_PATH = /\/(c|app|gem\/[^/]+)\/[\w-]+\/?$/;
/** Gemini's chip shortens a file's name, and gives none for a picture. */
const GEMINI_CHIP = 'uploader-file-preview';

interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

/** What goes in the composer, and what goes up as files. */
export function messageOf({ text, attachments }: Pick<Run, 'text' | 'attachments'>): {
  typed: string;
  files: Upload[];
} {
  const files = attachments.map(({ name, mediaType, bytes }) => ({
    name: name.replace(/.*[\\/]/, ''),
    mimeType: mediaType,
    buffer: bytes,
  }));
  if (text.length <= LONGEST_TYPED_PROMPT) return { typed: text, files };
  return {
    typed: 'My request and its files are in the attached prompt.md. Read all of it, and answer it.',
    files: [{ name: 'prompt.md', mimeType: 'text/markdown', buffer: Buffer.from(text) }, ...files],
  };
}

/** The site adds "(1)" to a name that the account has used before. */
function chipPattern(name: string): RegExp {
  const escaped = name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return new RegExp(escaped.replace(/(\\\.[^.]*)?$/, ' ?(\\(\\d+\\))?$1'));
}

export async function attach(visit: Visit): Promise<void> {
  const { page, site } = visit;
  for (const file of messageOf(visit.run).files) {
    const pattern = chipPattern(file.name);
    const chips = page.getByText(pattern).or(page.getByLabel(pattern)).or(page.locator(GEMINI_CHIP));
    // An earlier turn, or another folder's file, may show the same name.
    const earlier = await chips.count();
    if (site.selectors.uploadMenu) await use(visit, 'uploadMenu', (menu) => menu.first().click());
    await use(visit, 'fileInput', (input) => input.first().setInputFiles(file));
    if (site.selectors.uploadMenu) await page.keyboard.press('Escape');
    await use(visit, 'fileInput', () => chips.nth(earlier).waitFor({ state: 'attached' }));
  }
}

function draftIn(composer: Locator): Promise<string> {
  return composer.evaluateAll(([element]) => (element as HTMLTextAreaElement)?.value ?? element?.textContent ?? '');
}

export async function typePrompt(visit: Visit): Promise<void> {
  const { typed } = messageOf(visit.run);
  const shown = await use(visit, 'composer', async (composer) => {
    await composer.first().fill(typed);
    return draftIn(composer);
  });
  if (shown.replace(/\s/g, '') !== typed.replace(/\s/g, ''))
    throw pageChanged(visit, 'did not take the whole prompt, so nothing was sent', 'composer');
}

/** Presses Send once, and watches for a refusal until the page shows that it took the message. */
export async function send(visit: Visit): Promise<void> {
  const before = await look(visit);
  const timeout = visit.stepMs * (messageOf(visit.run).files.length > 0 ? PATIENCE : 1);
  // A site shows an upload by a spinner on its chip, or by a disabled Send.
  const spinner = visit.page.locator(`${GEMINI_CHIP} [role="progressbar"]`).filter({ visible: true }).first();
  await use(visit, 'fileInput', () => spinner.waitFor({ state: 'hidden', timeout }));
  await use(visit, 'send', async (button) => {
    await button.first().waitFor();
    // Found afresh after the wait, in which the same button may have become the one for a voice chat.
    await button.first().click({ timeout, trial: true });
    await button.first().click();
  });
  const { chosen } = visit;
  const record = (): void =>
    chosen && visit.run.answeredBy(chosen.effort ? `${chosen.model} (${chosen.effort})` : chosen.model);
  // Silence is no failure here: the message may have gone, and must not be sent twice.
  for (const end = Date.now() + visit.stepMs; Date.now() < end; ) {
    const snapshot = await look(visit);
    if (!snapshot) continue;
    if (snapshot.answers.length > (before?.answers.length ?? 0)) return record();
    if (!(await use(visit, 'composer', draftIn).catch(() => '')).trim()) return record();
    // A banner that was there before may be about something else.
    refuseIfCapped(visit, { ...snapshot, notices: snapshot.notices.filter((text) => !before?.notices.includes(text)) });
  }
  if (before) refuseIfCapped(visit, before);
  record();
}

/** The page's address, if that is a conversation's. */
export function conversationUrl({ page }: Visit): string | undefined {
  const { origin, pathname } = new URL(page.url());
  return CONVERSATION_PATH.test(pathname) ? origin + pathname : undefined;
}
