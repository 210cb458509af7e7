import type { Context, Destination, RunSettings } from '../types';
import { type EngineName, HOUR_MS } from '../vocabulary';
import { takesReasoning } from './model-checks';

/** The settings that were given, over those of an earlier run or else the defaults. */
export function withGiven(usual: RunSettings, given: Partial<RunSettings> = {}): RunSettings {
  return { ...usual, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}

export function usualSettings(engine: EngineName, { config }: Context): RunSettings {
  return { timeoutMs: (engine === 'browser' && config.browser.timeoutMs) || HOUR_MS, zombieTimeoutMs: HOUR_MS };
}

/** What a follow-up keeps of its run. No option unsets a setting, so one that a new model lacks is dropped, with a word. */
export function keptSettings(
  destinations: Destination[],
  earlier: Partial<RunSettings> = {},
  given: Partial<RunSettings> = {},
): { settings: Partial<RunSettings>; warnings: string[] } {
  const settings: Partial<RunSettings> = { maxOutput: earlier.maxOutput };
  const warnings: string[] = [];
  for (const name of ['reasoningEffort', 'reasoningMode'] as const) {
    const value = earlier[name];
    if (!value || given[name]) continue;
    const refuser = destinations.find((destination) => !takesReasoning(destination, name, value));
    if (refuser)
      warnings.push(`${refuser.model} cannot take the earlier run's "${value}", so the follow-up goes without it.`);
    else settings[name] = value;
  }
  return { settings, warnings };
}
