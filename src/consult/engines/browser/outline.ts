/// <reference lib="dom" />
// The shape of a page's controls, for a bug report. No text node is read, and every name passes outline-words.ts.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { PRIVATE_FILE, writeAtomically } from '../../../platform/write';
import { safeAttribute, safeName } from './outline-words';

const MOST_LINES = 600;
const READ_WITHIN_MS = 10_000;

interface Part {
  tag: string;
  attributes: [string, string][];
  isShown: boolean;
  parts: Part[];
}

/** Runs inside the page, so it can use nothing from outside itself. Plain wrappers are passed through. */
function readParts(): Part[] {
  const controls = 'a button input textarea select form dialog nav main aside iframe pre code'.split(' ');
  const marks = /^(role|contenteditable|inert|id)$|^data-/;
  const partsIn = (parent: ParentNode | null): Part[] =>
    Array.from(parent?.children ?? []).flatMap((element) => {
      const tag = element.localName;
      if (/^(script|style|svg|template)$/.test(tag)) return [];
      const attributes = Array.from(element.attributes, ({ name, value }): [string, string] => [name, value]);
      const parts = [...partsIn(element.shadowRoot), ...partsIn(element)];
      if (!controls.includes(tag) && !tag.includes('-') && !attributes.some(([name]) => marks.test(name))) return parts;
      return [{ tag, attributes, isShown: element.checkVisibility({ visibilityProperty: true }), parts }];
    });
  return partsIn(document.body);
}

/** Neighbours that look alike, such as the rows of a sidebar, are given once with their number. */
function linesOf(parts: Part[]): string[] {
  const groups: { lines: string[]; count: number }[] = [];
  for (const { tag, attributes, isShown, parts: inner } of parts) {
    const shown = new Set(attributes.map(([name, value]) => safeAttribute(name, value)).filter(Boolean));
    const head = `<${[safeName(tag), ...shown].join(' ')}>${isShown ? '' : ' (not shown)'}`;
    const lines = [head, ...linesOf(inner).map((line) => `  ${line}`)];
    const last = groups.at(-1);
    if (last?.lines.join('\n') === lines.join('\n')) last.count++;
    else groups.push({ lines, count: 1 });
  }
  return groups.flatMap(({ lines: [head, ...rest], count }) => [`${head}${count > 1 ? ` ×${count}` : ''}`, ...rest]);
}

/** Keeps both ends, since the composer and any open menu come after a long conversation. */
function shortened(lines: string[]): string[] {
  if (lines.length <= MOST_LINES) return lines;
  const gap = `(${lines.length - MOST_LINES} lines left out)`;
  return [...lines.slice(0, MOST_LINES / 3), gap, ...lines.slice((-MOST_LINES * 2) / 3)];
}

async function outlineOf(page: Page): Promise<string> {
  const lines = shortened(linesOf(await page.evaluate(readParts)));
  return `${lines.join('\n') || '(no controls)'}\n`;
}

/** Gives the outline, or nothing for a page that is closed or frozen: the failure itself must still be reported. */
export function outlineIfReadable(page: Page): Promise<string | undefined> {
  return Promise.race([outlineOf(page).catch(() => undefined), sleep(READ_WITHIN_MS, undefined, { ref: false })]);
}

/** Saves the outline, and gives the line that tells the user of it, if there is one. */
export async function leaveOutline(page: Page, path: string): Promise<string> {
  const outline = await outlineIfReadable(page);
  if (!outline) return '';
  try {
    writeAtomically(path, outline, PRIVATE_FILE);
    return `\nOutline of the page, with none of its text, for a bug report: ${path}`;
  } catch {
    return '';
  }
}
