import { OracleError, usageError } from '../platform/errors';

export type Protocol = 'openai' | 'anthropic' | 'gemini' | 'compatible';

/** Where a model is asked. It names the variable that holds the key, never the key. */
export interface Endpoint {
  protocol: Protocol;
  baseUrl: string;
  keyName: string;
  /** A server of the user's own choosing may need no key. */
  needsKey: boolean;
}

const PROVIDERS = {
  openai: { prefix: 'OPENAI', url: 'https://api.openai.com/v1', model: 'gpt-5.5-pro' },
  gemini: { prefix: 'GEMINI', url: 'https://generativelanguage.googleapis.com', model: 'gemini-3.1-pro-preview' },
  anthropic: { prefix: 'ANTHROPIC', url: 'https://api.anthropic.com', model: 'claude-opus-5-6' },
  compatible: { prefix: 'OPENROUTER', url: 'https://openrouter.ai/api/v1', model: 'openai/gpt-5.5-pro' },
} as const;

export const DEFAULT_MODEL: string = PROVIDERS.openai.model;
export const KEY_NAMES: string[] = Object.values(PROVIDERS).map(({ prefix }) => `${prefix}_API_KEY`);

export function keyFrom(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

/** The Pro model of the first provider whose key is set. */
export function reachableModel(env: NodeJS.ProcessEnv): string | undefined {
  return Object.values(PROVIDERS).find(({ prefix }) => keyFrom(env, `${prefix}_API_KEY`))?.model;
}

// Input limits in tokens. A model that is not listed has none here, and its provider has the last word.
const INPUT_LIMITS: [RegExp, number][] = [
  [/^gpt-5\.[45](-pro)?(-\d|$)/, 922_000],
  [/^gpt-5(\.[12])?(-|$)/, 272_000],
  [/^gemini-3[\d.]*-pro(-preview)?$/, 1_048_576],
  [/^claude-opus-(4-[6-9]|5)/, 1_000_000],
  [/^claude-opus-4/, 200_000],
];

export function inputLimit(model: string): number | undefined {
  return INPUT_LIMITS.find(([pattern]) => pattern.test(model.replace(/^.*\//, '')))?.[1];
}

function checkedUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // The address is stored and shown, so it must hold no credentials; nor is it repeated here.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw usageError(
      'The base URL is not a plain http(s) address. Write it like https://host/v1, with no password or query.',
    );
  }
  return url.href.replace(/\/+$/, '');
}

function protocolOf(model: string, env: NodeJS.ProcessEnv, hasOwnServer: boolean): Protocol {
  if (model.includes('/')) return 'compatible';
  if (/^claude/i.test(model)) return 'anthropic';
  if (/^gemini/i.test(model)) return 'gemini';
  if (/^(gpt-(?!oss)|o\d|chatgpt|codex)/i.test(model)) return 'openai';
  return !hasOwnServer && (env.OPENAI_API_KEY || !env.OPENROUTER_API_KEY) ? 'openai' : 'compatible';
}

/** `flagUrl` is `--base-url`, for any protocol; `configUrl` is `apiBaseUrl`, for OpenAI's two. */
export function endpointFor(model: string, env: NodeJS.ProcessEnv, flagUrl?: string, configUrl?: string): Endpoint {
  const ownServer = flagUrl || env.OPENAI_BASE_URL || configUrl;
  const protocol = protocolOf(model, env, Boolean(ownServer));
  const hosted = (name: Protocol, url?: string): Endpoint => {
    const { prefix, url: usual } = PROVIDERS[name];
    const baseUrl = checkedUrl(url || env[`${prefix}_BASE_URL`] || usual);
    return { protocol: name, baseUrl, keyName: `${prefix}_API_KEY`, needsKey: baseUrl === usual };
  };
  if (protocol === 'anthropic' || protocol === 'gemini') return hosted(protocol, flagUrl);
  if (ownServer && new URL(checkedUrl(ownServer)).hostname === 'openrouter.ai') return hosted('compatible', ownServer);
  if (protocol === 'openai') return hosted('openai', ownServer);
  // Local models have slashes in their names too, so the user's own server comes before OpenRouter.
  return ownServer ? { ...hosted('openai', ownServer), protocol } : hosted('compatible');
}

export function requireKey({ keyName, needsKey }: Endpoint, model: string, env: NodeJS.ProcessEnv): void {
  if (needsKey && !keyFrom(env, keyName)) {
    throw new OracleError(
      'no-key',
      `${model} needs ${keyName}, which is not set. Set it, or pick another model or engine.`,
    );
  }
}

/** Providers quote a wrong key back in their errors. */
export function withoutKeys(text: string, env: NodeJS.ProcessEnv): string {
  const keys = KEY_NAMES.flatMap((name) => keyFrom(env, name) ?? []).filter((key) => key.length >= 6);
  return keys.reduce((clean, key) => clean.replaceAll(key, '[key]'), text);
}
