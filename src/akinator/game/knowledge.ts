import { join } from 'node:path';
import { OracleError } from '../../platform/errors';
import type { Lang } from '../../platform/language';
import { namesIn, readText } from '../../platform/read';
import { toSafeLines } from '../../platform/text';
import { type Domain, MAX_STATE_BYTES } from '../state';

// The format is described in skills/akinator/knowledge/README.md.

/** From no (0) through "either way" (2) to yes (4). */
export type Grade = 0 | 1 | 2 | 3 | 4;

/** How people answer a question: for each grade in the table, the percentage who give each of the five answers. */
export type Calibration = number[][];

export interface Question {
  calibration?: Calibration;
  id: string;
  reliability: number;
  text: Record<Lang, string>;
  keywords: string[];
  /** The game brings it up only in this language. It answers it in any. */
  onlyIn?: Lang;
  /** A fact is true of a few entries, and lists them. Its keywords are whole other ways to ask it. */
  isFact?: boolean;
}

export interface Entry {
  name: Record<Lang, string>;
  aliases: string[];
  /** From 1, for what few people would think of, to 5 for what many think of first; up to 7 for their own circle. */
  popularity: number;
  /** A grade for each question, in their order. */
  cells: Uint8Array;
}

export interface Table {
  questions: Question[];
  entries: Entry[];
  implications?: Implication[];
  /** The language of the game. */
  lang?: Lang;
}

/** Traits, each `ID` or `!ID`, of which everything has at least one. "A snake is a reptile" is `!snake` and `reptile`. */
export type Implication = string[];

export function opposite(trait: string): string {
  return trait.startsWith('!') ? trait.slice(1) : `!${trait}`;
}

export function eachLine(
  text: string,
  path: string,
  read: (line: string, fail: (fact: string) => never) => void,
): void {
  toSafeLines(text).forEach((line, index) => {
    const fail = (fact: string): never => {
      throw new OracleError('knowledge', `${path}, line ${index + 1}: ${fact}. Mend or delete that line.`);
    };
    if (line && !line.startsWith('#')) read(line, fail);
  });
}

export function columns(text: string): string[] {
  return text.split('|').map((column) => column.trim());
}

export function listed(text: string): string[] {
  return text.split(/\s*[,，]\s*/).filter(Boolean);
}

export function parseQuestions(text: string, path: string): Question[] {
  const questions: Question[] = [];
  eachLine(text, path, (line, fail) => {
    const [id = '', marks = '', en, zh, keywords = ''] = columns(line);
    const [, reliability, onlyIn] = /^([123])(?: (en|zh))?$/.exec(marks) ?? [];
    if (!/^[a-z][a-z0-9-]*$/.test(id) || !reliability || !en || !zh) return fail('it is not ID | 1-3 | English | 中文');
    if (questions.some((question) => question.id === id)) fail(`"${id}" is there twice`);
    questions.push({
      id,
      reliability: Number(reliability),
      text: { en, zh },
      keywords: listed(keywords),
      onlyIn: onlyIn as Lang | undefined,
    });
  });
  return questions;
}

const GRADES: Record<string, Grade> = { '': 4, '~': 3, '?': 2, '!~': 1, '!': 0 };

export function formatTrait(id: string, grade: Grade): string {
  return [`!${id}`, `!${id}~`, `${id}?`, `${id}~`, id][grade] as string;
}

type Kinds = Map<string, [position: number, grade: Grade][]>;

const POPULARITY = /(?:^| )\*([1-7])(?: |$)/;
const USUAL_POPULARITY = 3;

/** `isOwn` is for the user's file, which may name questions that a later release has dropped. `kinds` gains those defined. */
export function parseEntries(
  text: string,
  path: string,
  questions: Question[],
  isOwn: boolean = false,
  kinds: Kinds = new Map(),
): Entry[] {
  const positions = new Map(questions.map(({ id }, position) => [id, position]));
  const entries: Entry[] = [];
  eachLine(text, path, (line, fail) => {
    const [, head = '', body = ''] = /^(.+)=([^=]*)$/.exec(line) ?? fail('it has no = before the traits');
    const traits = body
      .split(' ')
      .filter((word) => word && !POPULARITY.test(word))
      .flatMap((word): [number, Grade][] => {
        if (word.startsWith('@')) return kinds.get(word) ?? fail(`the kind ${word} is not defined above`);
        const [, not = '', id = '', doubt = ''] = /^(!?)(.*?)([~?]?)$/.exec(word) ?? [];
        const position = positions.get(id);
        const grade = GRADES[not + doubt];
        if (position !== undefined && grade !== undefined) return [[position, grade]];
        return isOwn && grade !== undefined ? [] : fail(`"${word}" is no trait`);
      });
    if (head.startsWith('@')) {
      kinds.set(head.trim(), traits);
      return;
    }
    const [en = '', zh, aliases = ''] = columns(head);
    // A learned entry is known only by the questions that came up.
    const cells = new Uint8Array(questions.length).fill(isOwn ? 2 : 0);
    for (const [position, grade] of traits) cells[position] = grade;
    const popularity = Number(POPULARITY.exec(body)?.[1] ?? USUAL_POPULARITY);
    entries.push({
      name: { en: en || fail('the name is empty'), zh: zh || en },
      aliases: listed(aliases),
      popularity,
      cells,
    });
  });
  return entries;
}

const FACT_RELIABILITY = 3;

/** The table with each fact as one more question. */
export function withFacts(table: Table, files: [text: string, path: string][]): Table {
  const questions = [...table.questions];
  const held = new Map(table.entries.map(({ name }): [string, [number, Grade][]] => [name.en, []]));
  for (const [text, path] of files) {
    eachLine(text, path, (line, fail) => {
      const [, en = '', zh = '', others = '', holders = ''] =
        /^(.+?) \| (.+?) \|(.*?) = (.+)$/.exec(line) ?? fail('it is not English | 中文 | OTHER WAYS = ENTRIES');
      for (const holder of listed(holders)) {
        const [, name = '', doubt = ''] = /^(.*?)([~?]?)$/.exec(holder) ?? [];
        (held.get(name) ?? fail(`"${name}" is no entry`)).push([questions.length, GRADES[doubt] as Grade]);
      }
      const id = `fact-${en
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join('-')}`;
      const keywords = listed(others.trim());
      questions.push({ id, reliability: FACT_RELIABILITY, text: { en, zh }, keywords, isFact: true });
    });
  }
  const entries = table.entries.map((entry) => {
    const cells = new Uint8Array(questions.length);
    cells.set(entry.cells);
    for (const [position, grade] of held.get(entry.name.en) ?? []) cells[position] = grade;
    return { ...entry, cells };
  });
  return { ...table, questions, entries };
}

export function parseImplications(text: string, path: string): Implication[] {
  const implications: Implication[] = [];
  eachLine(text, path, (line, fail) => {
    const [, left = '', right = ''] = /^(.+) > (.+)$/.exec(line) ?? fail('it is not TRAITS > TRAITS');
    const premises = left.split(' ');
    if (right === 'at least one') {
      implications.push(premises);
      return;
    }
    const conclusions = right === 'only one' ? premises.map(opposite) : right.split(' ');
    for (const denied of premises.map(opposite))
      for (const conclusion of conclusions) if (conclusion !== denied) implications.push([denied, conclusion]);
  });
  return implications;
}

export function parseCalibrations(text: string, path: string): Map<string, Calibration> {
  const calibrations = new Map<string, Calibration>();
  eachLine(text, path, (line, fail) => {
    const [id = '', ...rows] = columns(line);
    if (rows.length !== 5 || !rows.every((row) => /^\d+( \d+){4}$/.test(row) && /[1-9]/.test(row)))
      fail('it is not an ID and five rows of five percentages');
    calibrations.set(
      id,
      rows.map((row) => row.split(' ').map(Number)),
    );
  });
  return calibrations;
}

export function loadTable(skill: string, domain: Domain): Table {
  const read = (name: string): [text: string, path: string] => {
    const path = join(skill, 'knowledge', domain, name);
    const text = readText(path, MAX_STATE_BYTES)?.text;
    if (!text) throw new OracleError('knowledge', `${path} is missing or empty. Install oracle again.`);
    return [text, path];
  };
  const questions = parseQuestions(...read('questions.txt'));
  const kinds: Kinds = new Map();
  parseEntries(...read('kinds.txt'), questions, false, kinds);
  const filesIn = (folder: string): string[] =>
    namesIn(join(skill, 'knowledge', domain, folder))
      .filter((name) => name.endsWith('.txt'))
      .sort()
      .map((name) => join(folder, name));
  const files = filesIn('entries');
  // With no file at all, the pattern is reported as missing.
  const entries = (files.length > 0 ? files : [join('entries', '*.txt')]).flatMap((name) =>
    parseEntries(...read(name), questions, false, new Map(kinds)),
  );
  // No ratings of characters are public, so that domain has no such file.
  const calibrations = domain === 'character' ? undefined : parseCalibrations(...read('calibration.txt'));
  const table = {
    questions: questions.map((question) => ({ ...question, calibration: calibrations?.get(question.id) })),
    entries,
    implications: parseImplications(...read('implications.txt')),
  };
  return withFacts(table, filesIn('facts').map(read));
}
