// What the command line needs before any consult runs, kept apart so that it loads nothing else.
import { usageError } from '../platform/errors';

export const ENGINES = ['api', 'browser', 'paste'] as const;
export type EngineName = (typeof ENGINES)[number];

export const SITE_NAMES = ['chatgpt', 'gemini'] as const;
export type SiteName = (typeof SITE_NAMES)[number];

export const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const;
export const REASONING_MODES = ['standard', 'pro'] as const;
export const HOUR_MS = 3_600_000;

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: HOUR_MS };

/** `90`, `90s`, `10m`, `1.5h` or `500ms`, as milliseconds. */
export function parseDuration(name: string, text: string): number {
  const [, amount, unit = 's'] = /^(\d+(?:\.\d+)?)(ms|s|m|h)?$/.exec(text.trim()) ?? [];
  const milliseconds = Math.round(Number(amount) * (UNIT_MS[unit] ?? 1));
  if (!(milliseconds > 0 && milliseconds <= 168 * HOUR_MS)) {
    throw usageError(`${name} cannot be "${text}". Write a time such as 90s, 10m or 2h, up to 168h.`);
  }
  return milliseconds;
}

export function parseAmount(name: string, text: string): number {
  if (!/^\d{1,15}$/.test(text.trim()) || Number(text) < 1)
    throw usageError(`${name} cannot be "${text}". Use a whole number above 0.`);
  return Number(text);
}

export function formatDuration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}

export const TRY_PASTE = 'To carry it to a chat yourself, with no key and no automation, ask with: -e paste';
