// Shows finished answers to a person: rendered, and through the pager when they are longer than the screen.
import { once } from 'node:events';
import stringWidth from 'fast-string-width';
import { findProgram, startProgram } from '../../platform/spawn';
import { isTerminal, print, wantsColour } from '../output';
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

/** Each part is rendered alone, so that a fence left open ends with its part. Says whether the pager showed them. */
export async function showRendered(parts: string[], mayPage: boolean): Promise<boolean> {
  const columns = process.stdout.columns || USUAL_SCREEN.columns;
  const look = { columns: Math.min(columns, WIDEST), hasColour: wantsColour() };
  const rendered = await Promise.all(parts.map((part) => renderMarkdown(part, look)));
  const lines = rendered.flatMap((part) => (part.length > 0 ? ['', ...part] : []));
  if (lines.length === 0) return false;
  const rowsOf = (line: string): number => Math.ceil(stringWidth(line) / columns) || 1;
  const isLong = lines.reduce((sum, line) => sum + rowsOf(line), 0) >= (process.stdout.rows || USUAL_SCREEN.rows);
  const text = `${lines.join('\n')}\n`;
  const wasPaged = mayPage && isLong && (await page(text));
  if (!wasPaged) print(text);
  return wasPaged;
}
