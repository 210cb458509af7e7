// The ways to ask each question. The files are described in skills/akinator/knowledge/README.md.
import { join } from 'node:path';
import { readText } from '../../../platform/read';
import { type Domain, MAX_STATE_BYTES } from '../../state';
import { columns, eachLine, listed, type Question, type Table } from '../knowledge';
import { indexNames, plain } from '../matching';
import { type Mark, type Scale, thingKey } from './sizes';
import { type Terms, termsOf } from './terms';

export interface Phrase extends Terms {
  question: number;
  /** A keyword may be only the question's topic; a `near` phrase is known to ask something a little different. */
  source: 'wording' | 'paraphrase' | 'keyword' | 'near';
  isOpposite: boolean;
  /** The small words of the question's own wording. */
  wordingLinks: string[];
  /** It is worded as "Is it a …?". */
  namesKind: boolean;
}

export interface Phrasebook extends Scale {
  /** By each of their words. */
  phrases: Map<string, Phrase[]>;
  /** Each question by its own `plain` text. */
  wordings: Map<string, number>;
  /** The noun that is true of every secret, at the end of a question. */
  subject: RegExp;
}

const ASIDE = /[(（].*?[)）]|, (like|such as) .*/g;
const SUBJECTS: Record<Domain, RegExp> = {
  animal: / (animal|creature|species|beast)$|(动物|生物)$/,
  object: / (product|device|material|substance|equipment)$|(物品|物体|用品|产品|材质|材料)$/,
  character: / (person|character|figure|individual)$|(人物|角色|人)$/,
};

/** "have red fur/skin" is two phrases. */
export function spelledOut(item: string): string[] {
  const choice = /[^ !?]+\/[^ ]+/.exec(item)?.[0];
  if (!choice) return [item.replace(/(?<=[^ -~]) /g, '')];
  return choice.split('/').flatMap((word) => spelledOut(item.replace(choice, word)));
}

function rowsOf(text: string): [key: string, items: string[]][] {
  const rows: [string, string[]][] = [];
  eachLine(text, '', (line) => {
    const [key = '', ...rest] = columns(line);
    rows.push([key, rest.flatMap(listed)]);
  });
  return rows;
}

export function parsePhrasebook(domain: Domain, questions: Question[], paraphrases: string, sizes: string): Phrasebook {
  const rows = rowsOf(paraphrases);
  const marks: Mark[] = [];
  const phrases = questions.flatMap(({ id, text, keywords, isFact }, question): Phrase[] => {
    const wordings = [text.en, text.zh].flatMap((wording) => [wording, wording.replace(ASIDE, '')]);
    const wordingLinks: string[] = [];
    const phraseOf = (item: string, source: Phrase['source']): Phrase =>
      // Spreading the terms is several times slower, and there are tens of thousands.
      Object.assign(termsOf(item), {
        question,
        source: item.startsWith('?') ? 'near' : source,
        isOpposite: item.startsWith('!'),
        wordingLinks,
        namesKind: /^Is it an? /.test(item),
      } as const);
    const own = [...new Set(wordings)].map((wording) => phraseOf(wording, 'wording'));
    wordingLinks.push(...own.flatMap(({ links }) => links));
    for (const item of isFact ? keywords : rows.flatMap(([key, items]) => (key === id ? items : []))) {
      const [, sign, amount, unit] = /^([<>])([\d.]+)(cm|kg)$/.exec(item) ?? [];
      if (sign) marks.push({ question, amount: Number(amount), isWeight: unit === 'kg', isMore: sign === '>' });
      else own.push(...spelledOut(item).map((each) => phraseOf(each, 'paraphrase')));
    }
    return isFact ? own : own.concat(keywords.map((keyword) => phraseOf(keyword, 'keyword')));
  });
  const things = rowsOf(sizes).flatMap(([size, names]) =>
    names.map((name): [string, number] => [thingKey(name), Number(size)]),
  );
  const byWord = new Map<string, Phrase[]>();
  for (const phrase of phrases)
    for (const word of phrase.words) byWord.get(word)?.push(phrase) ?? byWord.set(word, [phrase]);
  const wordings = new Map(questions.flatMap(({ text }, at) => Object.values(text).map((it) => [plain(it), at])));
  return { phrases: byWord, wordings, subject: SUBJECTS[domain], marks, things: new Map(things) };
}

export function loadPhrasebook(skill: string, domain: Domain, table: Table): Phrasebook {
  indexNames(table);
  const read = (...path: string[]): string => readText(join(skill, 'knowledge', ...path), MAX_STATE_BYTES)?.text ?? '';
  return parsePhrasebook(domain, table.questions, read(domain, 'paraphrases.txt'), read('sizes.txt'));
}
