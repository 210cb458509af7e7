// `npm run models` writes the table. A model that is not in it is still asked, and its provider has the last word.
import { editDistance } from '../../platform/text';
import table from './model-table.json';

/** US dollars a million tokens, for the whole of a request whose input is over `above` tokens. */
export interface Price {
  above: number;
  input: number;
  cachedInput: number;
  output: number;
}

/** A missing fact is unknown; an empty list means that the model takes none. */
export interface ModelFacts {
  /** Less than the context window, where the provider keeps a part of that for the answer. */
  maxInputTokens?: number;
  maxOutputTokens?: number;
  /** By rising `above`, from 0. */
  prices?: Price[];
  efforts?: string[];
  modes?: string[];
  pictures: boolean;
  pdfs: boolean;
}

export interface Retirement {
  /** The day on which its maker shuts it down, which may be yet to come. */
  date: string;
  /** The newest model of its class. */
  successor: string;
}

export const MODEL_TABLE_DATE: string = table.date;

export const MODELS: ReadonlyMap<string, ModelFacts> = new Map<string, ModelFacts>(Object.entries(table.models));
const RETIREMENTS = new Map<string, Retirement>(Object.entries(table.retirements));
const VENDOR = /^(openai|google|anthropic|x-ai|deepseek)\//;
const SNAPSHOT = /-(\d{4}-\d\d-\d\d|\d{8}|\d{4})$/;

const rowOf = (id: string): ModelFacts | undefined => MODELS.get(id) ?? MODELS.get(id.replace(SNAPSHOT, ''));

/** The short names that `-m` takes, each with the IDs of its family, which hold a major and a minor version. */
export const FAMILIES: ReadonlyMap<string, RegExp> = new Map([
  ['opus', /^claude-opus-(\d+)(?:-(\d\d?))?$/],
  ['sonnet', /^claude-sonnet-(\d+)(?:-(\d\d?))?$/],
  ['gemini', /^gemini-(\d+)(?:\.(\d+))?-pro(?:-preview)?$/],
]);

/** The newest model of the family so named. Any other name is given back. */
export function newestOf(name: string, ids: Iterable<string> = MODELS.keys()): string {
  const family = FAMILIES.get(name.toLowerCase());
  if (!family) return name;
  const version = (id: string): number => {
    const [, major, minor = 0] = family.exec(id) ?? [];
    return Number(major) * 100 + Number(minor);
  };
  const members = [...ids].filter((id) => family.test(id));
  // Of one version, the shorter ID is the one that is no preview.
  return members.sort((one, other) => version(other) - version(one) || one.length - other.length)[0] ?? name;
}

/** The model that has Pro as a mode, for an ID that spells the mode as a suffix. */
export function proModeBase(id: string): string | undefined {
  const base = id.replace(/-pro$/, '');
  return base !== id && MODELS.get(base)?.modes?.includes('pro') ? base : undefined;
}

export function modelFacts(model: string): ModelFacts | undefined {
  if (!model.includes('/')) return rowOf(model);
  // OpenRouter writes Claude's versions with dots, Pro mode as `-pro`, and a route after a colon.
  const name = model.replace(/^.*\/|:.*$/g, '');
  return rowOf(name.startsWith('claude') ? name.replaceAll('.', '-') : (proModeBase(name) ?? name));
}

/** By the maker's own ID only, since a router may go on serving the model from another cloud. */
export function retirementOf(model: string): Retirement | undefined {
  return RETIREMENTS.get(model) ?? RETIREMENTS.get(model.replace(SNAPSHOT, ''));
}

export function isRetired(model: string, now: number = Date.now()): boolean {
  const retirement = retirementOf(model);
  return retirement !== undefined && Date.parse(retirement.date) <= now;
}

/** From GPT-5.6 on, OpenAI caches a prompt unasked, and charges a quarter more for it. */
export function chargesForCaching(model: string): boolean {
  const [, major = 0, minor = 0] = /^(?:openai\/)?gpt-(\d)(?:\.(\d+))?(?!\d)/.exec(model) ?? [];
  return Number(major) * 100 + Number(minor) >= 506;
}

export function inputLimit(model: string): number | undefined {
  return modelFacts(model)?.maxInputTokens;
}

/** The known ID that an unknown one may be a slip for. */
export function closeModel(model: string): string | undefined {
  const vendor = VENDOR.exec(model)?.[0] ?? '';
  if (modelFacts(model) || (!vendor && model.includes('/'))) return undefined;
  const core = (id: string): string => id.toLowerCase().replace(/[-._ ]|preview$/g, '');
  const typed = core(model.slice(vendor.length).replace(SNAPSHOT, ''));
  const allowed = Math.min(2, Math.floor(typed.length / 4));
  const [closest] = [...MODELS.keys()]
    .filter((id) => !retirementOf(id))
    .map((id) => ({ id, distance: editDistance(typed, core(id)) }))
    .filter(({ distance }) => distance <= allowed)
    .sort((one, other) => one.distance - other.distance);
  return closest && vendor + (vendor === 'anthropic/' ? closest.id.replace(/(\d)-(\d)\b/, '$1.$2') : closest.id);
}

// Anthropic publishes no tokenizer, so these are others' figures: docs/performance.md#token-estimate has the sources.
const OLDER_CLAUDE = 1.2;
const NEWER_CLAUDE = OLDER_CLAUDE * 1.3;

/** Up to Claude 4.6, however a gateway spells it: `claude-3-5-haiku`, `claude-opus-4.6`, `claude-sonnet-4-20250514`. */
const HAS_OLDER_TOKENIZER = /claude-(?:[a-z]+-)?v?(?:[1-3]|4(?![-.](?:[7-9]|\d\d)(?!\d)))(?!\d)/i;

/** What `model` would count, given an estimate for OpenAI's o200k tokenizer. Only Claude is known to differ. */
export function tokensFor(model: string, estimate: number): number {
  if (!/claude/i.test(model)) return estimate;
  return Math.round(estimate * (HAS_OLDER_TOKENIZER.test(model) ? OLDER_CLAUDE : NEWER_CLAUDE));
}
