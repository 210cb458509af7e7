import { readFileSync } from 'node:fs';
import { sha256 } from '../platform/crypto';
import { writeAtomically } from '../platform/write';

/**
 * The line for one `occasion` (a person, a language and a day). A hash picks it, so it outlives a cleared cache;
 * the file at `memory` keeps it, so it outlives lines added during the day.
 */
export function lineOfTheDay(lines: readonly string[], occasion: string, memory: string): string {
  const key = sha256(occasion);
  try {
    const [savedKey, saved = ''] = readFileSync(memory, 'utf8').split('\n');
    if (savedKey === key && lines.includes(saved)) return saved;
  } catch {
    // Nothing is remembered yet.
  }
  const line = lines[Number.parseInt(key.slice(0, 12), 16) % lines.length] as string;
  try {
    writeAtomically(memory, `${key}\n${line}\n`);
  } catch {
    // The hash gives the same line next time.
  }
  return line;
}
