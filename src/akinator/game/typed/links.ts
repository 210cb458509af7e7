// Whether the small words of a typed question suit a phrase that has the same main words.
import { anyOf } from '../matching';
import type { Phrase } from './phrasebook';
import { framed } from './terms';

/** `kind` is "is it a farm?", `quality` is "is it wet?", `action` is "does it cut?", and `other` is "wheels?". */
export type Form = 'kind' | 'quality' | 'action' | 'other';

/** From the best to the worst. */
export const FITS = ['exact', 'good', 'doubtful', 'wrong'] as const;
export type Fit = (typeof FITS)[number];

const ASKS_TOPIC = anyOf([
  /\b(item|object|thing|related)$/,
  /\b(famous|known) for\b/,
  /\b(related to|associated with)\b/,
  /(东西|的)$/,
]);

const isPlace = (link: string): boolean => ['in', 'on', 'for', 'from'].includes(link);
const isPart = (link: string): boolean => ['have', 'of', 'need', 'with'].includes(link);

export function formOf(text: string): Form {
  const question = framed(text);
  if (ASKS_TOPIC.test(question)) return 'other';
  if (/\bused (to|for)\b/.test(question)) return 'action';
  if (/^((is|was|are|am) (it|this|he|she|they|you|i)|it is|its) (an?|the) |^是/.test(question)) return 'kind';
  if (/^((is|was|are) (it|this|he|she|they)|it is|its) /.test(question)) return 'quality';
  return /^(does|do|did|can|could|will) (it|this|he|she|they) /.test(question) ? 'action' : 'other';
}

export function fitOf(form: Form, typed: string[], { links: phrase, wordingLinks, namesKind }: Phrase): Fit {
  // "Does it drink?" is not "Is it a drink?".
  if (form === 'action' && namesKind && typed.length === 0) return 'doubtful';
  const known = [...phrase, ...wordingLinks];
  // "Used for sport" is "used in sport", but "in a car" is not "a car".
  const added = (link: string): Fit => {
    if (link === 'things' || known.includes(link) || (isPlace(link) && known.some(isPlace))) return 'good';
    if (link === 'have') return known.some(isPart) ? 'doubtful' : 'wrong';
    return link === 'of' || link === 'need' || (link === 'with' && known.length > 0) ? 'doubtful' : 'wrong';
  };
  const leftOut = (link: string): Fit => {
    if (link === 'it') return form === 'action' ? 'wrong' : 'good';
    if (link === 'or' || link === 'things' || (isPlace(link) && typed.some(isPlace))) return 'good';
    if (link === 'have' || link === 'of') return form === 'kind' ? 'doubtful' : 'good';
    return form === 'other' && typed.length === 0 ? 'good' : 'doubtful';
  };
  const fits = [
    ...typed.filter((link) => !phrase.includes(link)).map(added),
    ...phrase.filter((link) => !typed.includes(link)).map(leftOut),
  ];
  return FITS.findLast((fit) => fits.includes(fit)) ?? 'exact';
}
