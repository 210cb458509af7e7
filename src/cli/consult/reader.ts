// Shows finished answers to a person: rendered, and through the pager when they are longer than the screen.
import { once } from 'node:events';
import stringWidth from 'fast-string-width';
import { findProgram, startProgram } from '../../platform/spawn';
import { unattendedSign } from '../../platform/unattended';
import { isTerminal, print, wantsColour } from '../output';
import { PACKAGE_ROOT } from '../places';
import { renderMarkdown } from './markdown';

const USUAL_SCREEN = { columns: 80, rows: 24 };
/** Longer lines of prose are hard to follow. */
const WIDEST = 120;

/** `isTerminal` alone takes /dev/null for one. */
export function hasScreen(): boolean {
  return isTerminal(1) && process.stdout.isTTY === true;
}

/** PAGER is a line for the shell. Windows has none to give it to, so there it is a program and its words. */
function pagerCommand({ PAGER, TERM }: NodeJS.ProcessEnv): string[] {
  if (TERM === 'dumb' || PAGER?.trim() === '') return [];
  if (PAGER === undefined) return ['less'];
  if (process.platform !== 'win32') return ['/bin/sh', '-c', PAGER];
  return (PAGER.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ''));
}

/** Says whether a pager took the text and ended well. */
async function page(text: string): Promise<boolean> {
  const [name, ...args] = pagerCommand(process.env);
  const path = name && findProgram(name);
  if (!path) return false;
  // -R lets colours through, and -X leaves the text on the screen afterwards.
  const env = { LESSCHARSET: 'utf-8', ...process.env, LESS: `-R ${process.env.LESS ?? '-FX'}` };
  // Ctrl-C is the pager's; ending on it would leave the pager and the shell with one keyboard.
  const stay = (): void => {};
  process.on('SIGINT', stay);
  try {
    const pager = startProgram(path, args, { env, stdio: ['pipe', 'inherit', 'inherit'] });
    // The person may leave before the end.
    pager.stdin?.on('error', () => {}).end(text);
    const [status, signal] = await once(pager, 'exit');
    return status === 0 || signal === 'SIGINT';
  } catch {
    return false;
  } finally {
    process.off('SIGINT', stay);
  }
}

const screenColumns = (): number => process.stdout.columns || USUAL_SCREEN.columns;

/** Each part is rendered alone, so that a fence left open ends with its part. */
async function render(parts: string[]): Promise<string> {
  let text = '';
  for (const part of parts) {
    const lines = await renderMarkdown(part, { columns: Math.min(screenColumns(), WIDEST), hasColour: wantsColour() });
    if (lines.length > 0) text += `\n${lines.join('\n')}\n`;
  }
  return text;
}

function fitsScreen(text: string): boolean {
  const rows = text.split('\n').reduce((sum, line) => sum + (Math.ceil(stringWidth(line) / screenColumns()) || 1), 0);
  return rows <= (process.stdout.rows || USUAL_SCREEN.rows);
}

export async function showRendered(parts: string[]): Promise<void> {
  if (parts.length > 0) print(await render(parts));
}

/** Whatever the pager does not take is printed. */
export async function pageRendered(parts: string[]): Promise<void> {
  if (parts.length === 0) return;
  const text = await render(parts);
  // A coding agent may have a terminal, and would wait in the pager for ever.
  const wantsPager = !fitsScreen(text) && !unattendedSign(PACKAGE_ROOT, process.env);
  const wasPaged = wantsPager && (await page(text));
  if (!wasPaged) print(text);
}
