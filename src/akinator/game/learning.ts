import { join } from 'node:path';
import { editText } from '../../platform/edit';
import { readText } from '../../platform/read';
import { appendLines } from '../../platform/text';
import { type Domain, MAX_STATE_BYTES } from '../state';
import { beliefByGrade, beliefsAfter, contradicts } from './beliefs';
import { type Entry, formatTrait, type Grade, parseEntries, type Table } from './knowledge';
import type { Answered } from './rules';

/** What this player has thought of once, they are likely to think of again. */
const LEARNED_POPULARITY = 5;

export function learnedPath(stateFolder: string, domain: Domain): string {
  return join(stateFolder, 'learned', `${domain}s.txt`);
}

/** Adds a line in the table's own format, holding the player's answers. */
export function learn(
  stateFolder: string,
  domain: Domain,
  { questions }: Table,
  name: string,
  answers: Answered[],
): void {
  const traits = answers.map(({ question, answer }) => formatTrait(questions[question]?.id ?? '', answer));
  const line = `${name.replaceAll('|', ' ').replace(/^[#@]/, (mark) => (mark === '#' ? '＃' : '＠'))} = ${traits.join(' ')}`;
  editText(learnedPath(stateFolder, domain), MAX_STATE_BYTES, (text) => appendLines(text, [line]));
}

/** What did not come up in the game is borrowed, with doubt, from the entries that it resembles. */
function completed(table: Table, entry: Entry): Entry {
  const answers = [...entry.cells].flatMap((grade, question): Answered[] =>
    grade === 2 ? [] : [{ kind: 'question', question, answer: grade as Grade }],
  );
  const beliefs = beliefsAfter(table, answers);
  const borrowed = (question: number): Grade => {
    // A fact is what sets a neighbour apart, so it cannot be borrowed.
    if (table.questions[question]?.isFact) return 2;
    const mean = beliefByGrade(table, beliefs, question).reduce((sum, mass, grade) => sum + mass * grade, 0);
    return mean < 0.5 ? 1 : mean > 3.5 ? 3 : 2;
  };
  return { ...entry, cells: entry.cells.map((grade, question) => (grade === 2 ? borrowed(question) : grade)) };
}

/** The table with the user's lessons: new entries, and known ones leaning the way that the user answered. */
export function withLearned(table: Table, stateFolder: string, domain: Domain): Table {
  const path = learnedPath(stateFolder, domain);
  const lessons = parseEntries(readText(path, MAX_STATE_BYTES)?.text ?? '', path, table.questions, true);
  const entries = new Map(table.entries.map((entry) => [entry.name.en.toLowerCase(), entry]));
  for (const lesson of lessons) {
    const key = lesson.name.en.toLowerCase();
    const known = entries.get(key);
    const corrected = (grade: number, question: number): number => {
      const taught = lesson.cells[question] as number;
      return contradicts(grade, taught)
        ? taught > 2
          ? 3
          : 1
        : Math.abs(taught - 2) > Math.abs(grade - 2)
          ? taught
          : grade;
    };
    const entry = known ? { ...known, cells: known.cells.map(corrected) } : completed(table, lesson);
    entries.set(key, { ...entry, popularity: Math.max(entry.popularity, LEARNED_POPULARITY) });
  }
  return { ...table, entries: [...entries.values()] };
}
