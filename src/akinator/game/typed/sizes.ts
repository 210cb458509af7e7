// Turns "smaller than a toaster" into the nearest of the table's size questions.
import { anyOf, pattern } from '../matching';
import { framed, termsOf } from './terms';

/** The size in centimetres, or weight in kilograms, that a question asks about. */
export interface Mark {
  question: number;
  amount: number;
  isWeight: boolean;
  isMore: boolean;
}

export interface Scale {
  marks: Mark[];
  /** Everyday things, by `thingKey`, and their size in centimetres. */
  things: Map<string, number>;
}

export interface Comparison {
  /** The nearest first. */
  marks: Mark[];
  isMore: boolean;
  /** The first mark is close enough to stand in for what was typed. */
  isClose: boolean;
}

const CLOSE_RATIO = 1.5;
const CHINESE_LESS = /(小|轻|矮|短)(一?点|一些)?$|小于|[放装塞]得?进|不到/;
const ENGLISH_ASIDE = 'adult|full grown|grown|fully|regular|common|sized?|weigh[st]?|tall|long|high|put';
const COMPARATIVE = 'bigg?er|larger|taller|longer|wider|heavier|greater|smaller|lighter|shorter|tinier';
const UNIT = 'pounds?|lbs?|kg|kilo\\w*|tons?|f[eo]+t|ft|inch\\w*|met[er]+s?|cm';

const LESS = anyOf([/\b(smaller|lighter|shorter|tinier|less|under|fits?)\b/, CHINESE_LESS]);
/** What may stand beside a comparison without changing it. */
const ASIDES = anyOf([pattern`\b(${ENGLISH_ASIDE})\b`, /体[型积重]|个头|重量|尺寸|长度|高度|普通|成年/], 'g');
const FORMS = [
  pattern`\b(?:${COMPARATIVE}|weighs? (?:more|less))(?: in size)? (?:th[ae]n|that) (.+)`,
  /\bfits? (?:it |this )?(?:in|into|inside|within)(?: of)? (?!it$)(.+)/,
  pattern`\b(?:over|under|more than|less than) (\w+ ?(?:${UNIT})\b.*)`,
  /比(.+?)[还更要]*[大小重轻高矮长短](?:一?点|一些)?$/,
  /(?:大于|小于|[放装塞]得?进|超过|不到)(.+?)里?$/,
];
const ALIKE = anyOf([
  /\b(?:size of|as (?:big|large|small|tall|heavy) as|same size as) (.+)/,
  /[和跟有](.+?)(?:一样|差不多|那么)大/,
]);
const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');
const UNITS: [name: RegExp, factor: number, isWeight: boolean][] = [
  [/^(pound|lb)/, 0.45, true],
  [/^(kg|kilo|公斤|千克)/, 1, true],
  [/^斤/, 0.5, true],
  [/^(ton|吨)/, 1000, true],
  [/^(foot|feet|ft)/, 30, false],
  [/^inch/, 2.5, false],
  [/^(cm|centim|厘米)/, 1, false],
  [/^(met|米)/, 100, false],
];

export function thingKey(name: string): string {
  const named = name
    .replace(ASIDES, '')
    .trim()
    .replace(/\b(human|persons|mans) (?=hand|head|fist|foot|finger|baby)/, '')
    .replace(/^(me|you|i am|i|us)$/, 'person')
    .replace(/^(an?|the|[我你])?$/, '人')
    .replace(/^一[辆头张台本条栋座颗枚部]/, '');
  return termsOf(named).words.join(' ');
}

function measureOf(text: string): { amount: number; isWeight: boolean } | undefined {
  const [, count = '', rest = ''] = /^(\d+|[a-z]+\b|[一两二三四五六七八九十]) ?(.*)/.exec(text) ?? [];
  const number =
    Number(count) ||
    Math.max(
      NUMBERS.indexOf(count),
      '零一二三四五六七八九十'.indexOf(count.replace('两', '二')),
      Number(count === 'a'),
    );
  const unit = UNITS.find(([name]) => name.test(rest) && !rest.startsWith('football'));
  return unit && number > 0 ? { amount: number * unit[1], isWeight: unit[2] } : undefined;
}

/** A rough fit through a mouse, a cat, a person and a car. */
function sizeOfWeight(kilograms: number): number {
  return 24 * kilograms ** 0.42;
}

export function readComparison({ marks, things }: Scale, typed: string): Comparison | undefined {
  const text = framed(typed);
  const compared = FORMS.map((form) => form.exec(text)).find(Boolean);
  const found = compared ?? ALIKE.exec(text);
  const thing = found?.slice(1).find(Boolean);
  if (!found || !thing || marks.length === 0) return undefined;
  // "Are its ears bigger than a hand?" is not about its size.
  if (termsOf(text.replace(found[0], '').replace(ASIDES, '')).words.length > 0) return undefined;
  const isMore = LESS.test(text) === termsOf(text.replace('不到', '')).isNegated;
  const nearest = (amount: number, isWeight: boolean): Comparison => {
    const ratio = (mark: Mark): number => Math.max(mark.amount / amount, amount / mark.amount);
    const sorted = marks.filter((mark) => mark.isWeight === isWeight).sort((a, b) => ratio(a) - ratio(b));
    const isClose = !!compared && !!sorted[0] && ratio(sorted[0]) <= CLOSE_RATIO;
    return { marks: sorted.slice(0, 2), isMore, isClose };
  };
  const measure = measureOf(thing);
  if (measure?.isWeight) {
    const byWeight = nearest(measure.amount, true);
    const bySize = nearest(sizeOfWeight(measure.amount), false);
    return byWeight.isClose
      ? byWeight
      : { ...bySize, marks: bySize.isClose ? bySize.marks : [...byWeight.marks, ...bySize.marks] };
  }
  const size = measure?.amount ?? things.get(thingKey(thing));
  return size
    ? nearest(size, false)
    : { marks: marks.filter((mark) => mark.isMore && !mark.isWeight), isMore, isClose: false };
}
