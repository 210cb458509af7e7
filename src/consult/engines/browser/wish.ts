// From a model's ID and the reasoning options to a row and an effort on the page. Nothing here touches a page.
import type { Destination, RunSettings } from '../../types';

/** In the order of ChatGPT's slider. */
export const LEVELS = ['Instant', 'Medium', 'High', 'Extra High', 'Pro'] as const;
export type Level = (typeof LEVELS)[number];

const LEVEL_OF_EFFORT: Record<string, Level> = {
  none: 'Instant',
  minimal: 'Instant',
  low: 'Instant',
  medium: 'Medium',
  high: 'High',
  xhigh: 'Extra High',
  max: 'Extra High',
};

export interface Wish {
  /** For a picker whose rows name model and effort at once. */
  whole: string;
  /** For a picker with an effort of its own. Without one, the newest is meant. */
  model?: string;
  /** Without one, the page's effort stays. */
  level?: Level;
}

/** Letter case, hyphens and the maker's prefix aside: `gemini-3.1-pro-preview` is "3.1 Pro" and no other. */
function plain(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s\p{Pd}]+/gu, ' ')
    .trim()
    .replace(/^(chatgpt|gpt|gemini) | preview$/g, '');
}

export function isSameLabel(label: string, wanted: string): boolean {
  return plain(label) === plain(wanted);
}

function split(name: string): { model?: string; level?: Level } {
  const [, model, end = ''] = /^(?:(.*?) )??(instant|medium|extra high|high|pro)$/.exec(plain(name)) ?? [];
  return end ? { model, level: LEVELS.find((level) => isSameLabel(level, end)) } : { model: plain(name) };
}

export function wishOf(
  target: Destination,
  { reasoningEffort = '', reasoningMode }: Pick<RunSettings, 'reasoningEffort' | 'reasoningMode'>,
  labels: Record<string, string> = {},
): Wish {
  const label = Object.hasOwn(labels, target.model) ? labels[target.model] : undefined;
  const isNewest = target.engine === 'browser' && target.newest;
  const byLabel = label ? split(label) : {};
  const byId = isNewest ? {} : split(target.model);
  const byOption = reasoningMode === 'pro' ? 'Pro' : LEVEL_OF_EFFORT[reasoningEffort];
  const byName = byLabel.level ?? byId.level;
  const usual = reasoningMode === 'standard' ? 'Medium' : isNewest ? 'Pro' : undefined;
  return {
    whole: label ?? target.model,
    model: byLabel.model ?? byId.model,
    // A model that is named as Pro stays Pro at any effort, as in the API.
    level: byId.level === 'Pro' ? byName : (byOption ?? byName ?? usual),
  };
}

/** A first row without a version is the site's own "Latest", in whatever language. */
export function newestOf(labels: string[]): string | undefined {
  const version = (label: string): string => /\d+(\.\d+)*/.exec(label)?.[0] ?? '';
  if (!version(labels[0] ?? '')) return labels[0];
  return [...labels].sort((a, b) => version(b).localeCompare(version(a), 'en', { numeric: true }))[0];
}

/** The ID that `-m` takes for a row. */
export function idFor(label: string, prefix: 'gpt' | 'gemini'): string {
  const id = plain(label).replaceAll(' ', '-');
  return /^o\d/.test(id) ? id : `${prefix}-${id}`;
}
