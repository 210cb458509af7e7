import { wishOf } from '../engines/browser/wish';
import { currentKeyName, keyFrom } from '../providers/keys';
import { isRetired, tokensFor } from '../providers/models';
import { type Cost, costOf, describeCost, RETIRED_COST, ratesAt } from '../providers/price';
import { providerAt } from '../providers/records';
import type { Context, Destination, Endpoint, RunSettings } from '../types';

/** What can be known of the price before there is an answer. */
export interface Quote {
  /** As this model counts them. */
  estimatedTokens: number;
  inputCost: Cost;
  outputUsdPerMillion: number | null;
  /** All of this in words, with what comes on top. */
  priceNote: string;
}

export interface KeyUse {
  variable: string;
  /** `unset` is no fault: a server of the user's own is asked without a key. */
  state: 'set' | 'missing' | 'unset';
}

/** Who gets the bundle, and who pays. It names the variable that holds the key, never the key. */
export interface Recipient extends Quote {
  model: string;
  /** What will be chosen on ChatGPT's page, where that is not plain from `model`. */
  onPage?: string;
  /** No model was named, and `model` is only the fallback. */
  newest?: boolean;
  /** Null for the browser on this machine. */
  server: string | null;
  key: KeyUse | null;
}

export function serverOf(target: Destination): string | undefined {
  if (target.engine === 'paste') return undefined;
  return target.engine === 'api' ? target.endpoint.baseUrl : target.remoteUrl;
}

export function quoteFor(target: Destination, estimate: number, { reasoningMode, search }: RunSettings): Quote {
  const estimatedTokens = tokensFor(target.model, estimate);
  const isGone = target.engine === 'api' && providerAt(target.endpoint.baseUrl) && isRetired(target.model);
  const inputCost = isGone ? RETIRED_COST : costOf(target, { inputTokens: estimatedTokens, outputTokens: 0 });
  const output = isGone ? undefined : ratesAt(target, estimatedTokens)?.output;
  const sentences = [`${describeCost(inputCost, ' for the input')}.`];
  if (output !== undefined) {
    sentences.push(`The answer and its thinking add $${output} a million tokens, and may cost more than the input.`);
    if (reasoningMode === 'pro') sentences.push('Pro mode does more work, and may cost several times as much.');
  }
  if (search) sentences.push('Web search costs extra: a fee for the searches, and often tokens for the pages read.');
  return { estimatedTokens, inputCost, outputUsdPerMillion: output ?? null, priceNote: sentences.join(' ') };
}

function keyUseAt({ keyName, needsKey }: Endpoint, env: NodeJS.ProcessEnv): KeyUse {
  const variable = currentKeyName(keyName, env);
  return { variable, state: keyFrom(env, variable) ? 'set' : needsKey ? 'missing' : 'unset' };
}

function choiceOnPage(target: Destination, settings: RunSettings, { config }: Context): string | undefined {
  if (target.engine !== 'browser' || /^gemini/i.test(target.model)) return undefined;
  const { model, level } = wishOf(target, settings, config.browser.modelLabels);
  return level && `${model ? `the model ${model}` : "the site's newest model"}, at ${level}`;
}

export function recipientAt(target: Destination, estimate: number, settings: RunSettings, context: Context): Recipient {
  const key = target.engine === 'api' ? keyUseAt(target.endpoint, context.env) : null;
  return {
    model: target.model,
    onPage: choiceOnPage(target, settings, context),
    ...(target.engine === 'browser' && { newest: target.newest }),
    server: serverOf(target) ?? null,
    key,
    ...quoteFor(target, estimate, settings),
  };
}
