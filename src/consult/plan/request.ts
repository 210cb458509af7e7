// The first step of a consult: what the user asked for, and the settings that follow from it.

import { usageError } from '../../platform/errors';
import type { NamedText } from '../bundle/texts';
import type { Config } from '../config';
import { modelFacts } from '../providers/models';
import type { Context, Destination, Protocol, RunSettings } from '../types';
import type { EngineName } from '../vocabulary';
import { HOUR_MS } from '../vocabulary';

/** What the user asked for, from the command line, the menus or an agent. */
export interface Request {
  prompt: string;
  files?: string[];
  texts?: NamedText[];
  /** A commit or a range, or `true` for all that is uncommitted. */
  diff?: string | boolean;
  /** The diff is that of the index. Like `diffOnly`, it implies `diff`. */
  staged?: boolean;
  diffOnly?: boolean;
  models?: string[];
  engine?: EngineName;
  baseUrl?: string;
  remoteHost?: string;
  /** An absolute path. */
  cookiesFile?: string;
  followup?: string;
  /** Continues only this member of the panel. */
  followupModel?: string;
  maxInput?: number;
  /** Says how to ask again with these exclusions. `isMasked` warns that the prompt holds a secret. */
  retype?: (patterns: string[], isMasked: boolean) => string;
  keepSecrets?: boolean;
  /** The text is printed or copied, and nothing is sent. */
  textOnly?: boolean;
  settings?: Partial<RunSettings>;
  slug?: string;
  force?: boolean;
}

const REASONING_FLAGS = { reasoningEffort: '--reasoning-effort', reasoningMode: '--reasoning-mode' };
const REASONING = ['reasoningEffort', 'reasoningMode'] as const;

/** The values that may be sent. With no list, any may. */
type Choices = Partial<Record<(typeof REASONING)[number], string[]>>;

/** What each API has words for, by its official SDK. */
const API_CHOICES: Record<Protocol, Choices> = {
  openai: {},
  anthropic: { reasoningEffort: ['low', 'medium', 'high', 'xhigh', 'max'], reasoningMode: [] },
  gemini: { reasoningEffort: ['minimal', 'low', 'medium', 'high', 'xhigh'], reasoningMode: [] },
  compatible: {},
};

function choicesAt(destination: Destination): Choices {
  if (destination.engine !== 'api') return /^gemini/i.test(destination.model) ? { reasoningMode: [] } : {};
  const { model, endpoint } = destination;
  const facts = modelFacts(model);
  const api = API_CHOICES[endpoint.protocol];
  // OpenRouter turns any effort into one that the model has.
  const efforts = model.includes('/') ? undefined : facts?.efforts;
  return { reasoningEffort: efforts ?? api.reasoningEffort, reasoningMode: api.reasoningMode ?? facts?.modes };
}

/** Throws unless every model can think as the settings ask. */
export function checkReasoning(destinations: Destination[], settings: RunSettings): void {
  for (const destination of destinations) {
    for (const name of REASONING) {
      const value = settings[name];
      const taken = choicesAt(destination)[name];
      if (value === undefined || !taken || taken.includes(value)) continue;
      const cause = `${destination.model} cannot take ${REASONING_FLAGS[name]} ${value}, so nothing was sent.`;
      const without = 'It has no such setting: ask without the option, or ask another model.';
      throw usageError(`${cause} ${taken.length > 0 ? `It takes: ${taken.join(', ')}.` : without}`);
    }
  }
}

/** The settings that were given, over those of an earlier run or else the defaults. */
export function withGiven(usual: RunSettings, given: Partial<RunSettings> = {}): RunSettings {
  return { ...usual, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}

export function usualSettings(engine: EngineName, { config }: Context): RunSettings {
  return { timeoutMs: (engine === 'browser' && config.browser.timeoutMs) || HOUR_MS, zombieTimeoutMs: HOUR_MS };
}

/** Throws if a search is asked of a model that is not reached by its provider's own API. */
export function checkSearch(destinations: Destination[], { search }: RunSettings): void {
  const unable = destinations.find((target) => target.engine !== 'api' || target.endpoint.protocol === 'compatible');
  if (search && unable)
    throw usageError(
      `--search needs the API of OpenAI, Gemini or Anthropic, and ${unable.model} is not asked by one of those, so nothing was sent. Ask one of their models with -e api, give --search off, or use --copy and search on the site.`,
    );
}

/**
 * What a follow-up keeps of its run, or a new consult takes from the config. No option unsets a way of reasoning, so one
 * that a model lacks is dropped, with a word.
 */
export function keptSettings(
  destinations: Destination[],
  earlier: Partial<RunSettings> | undefined,
  { system, reasoningEffort }: Config,
  given: Partial<RunSettings> = {},
): { settings: Partial<RunSettings>; warnings: string[] } {
  const usual: Partial<RunSettings> = earlier ?? { system, reasoningEffort };
  const [origin, consult] = earlier ? ["earlier run's", 'follow-up'] : ["config's", 'consult'];
  const settings: Partial<RunSettings> = { maxOutput: usual.maxOutput, system: usual.system };
  const warnings: string[] = [];
  for (const name of REASONING) {
    const value = usual[name];
    if (!value || given[name]) continue;
    const refuser = destinations.find((destination) => choicesAt(destination)[name]?.includes(value) === false);
    if (refuser)
      warnings.push(`${refuser.model} cannot take the ${origin} "${value}", so the ${consult} goes without it.`);
    else settings[name] = value;
  }
  return { settings, warnings };
}
