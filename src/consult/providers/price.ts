// Prices are reported and never stop a run: the table may be out of date, and the provider's bill has the last word.
import type { Destination, Usage } from '../types';
import { MODEL_TABLE_DATE, modelFacts, type Price } from './models';
import { providerAt } from './records';

const WHY_UNKNOWN = {
  subscription: 'part of your subscription, with no price of its own',
  'own-server': 'unknown, since the server is your own choice',
  'not-listed': `unknown, since the price table of ${MODEL_TABLE_DATE} has none for this model`,
  retired: 'none, since the model is retired',
  'no-usage': 'unknown, since the server reported no usage',
};

/** As `--json` shows it. With no `usd`, `reason` says why. */
export type Cost = { tableDate: string } & (
  | { usd: number; reason: null; excludesSearches?: true }
  | { usd: null; reason: keyof typeof WHY_UNKNOWN }
);

/** The list price of a request of this length. Only a provider's public server is known to charge it. */
export function ratesAt(target: Destination, inputTokens: number): Price | undefined {
  if (target.engine !== 'api' || !providerAt(target.endpoint.baseUrl)) return undefined;
  // After a colon, OpenRouter names a route with a price of its own, such as `:free`.
  if (target.model.includes(':')) return undefined;
  return modelFacts(target.model)?.prices?.findLast(({ above }) => above === 0 || inputTokens > above);
}

function unknownCost(target: Destination, isListed: boolean): Cost {
  const unknown = { usd: null, tableDate: MODEL_TABLE_DATE };
  if (target.engine !== 'api') return { ...unknown, reason: 'subscription' };
  if (!providerAt(target.endpoint.baseUrl)) return { ...unknown, reason: 'own-server' };
  return { ...unknown, reason: isListed ? 'no-usage' : 'not-listed' };
}

export function costOf(target: Destination, usage: Usage | undefined, canSearch?: boolean): Cost {
  const rates = ratesAt(target, usage?.inputTokens ?? 0);
  // No prompt has no tokens, so a count of 0 is one that the server left out.
  if (!rates || !usage?.inputTokens) return unknownCost(target, rates !== undefined);
  const cached = Math.min(usage.cachedInputTokens ?? 0, usage.inputTokens);
  const millionths =
    (usage.inputTokens - cached) * rates.input + cached * rates.cachedInput + usage.outputTokens * rates.output;
  return {
    usd: Math.round(millionths) / 1e6,
    tableDate: MODEL_TABLE_DATE,
    reason: null,
    ...(canSearch && { excludesSearches: true }),
  };
}

export const RETIRED_COST: Cost = { usd: null, tableDate: MODEL_TABLE_DATE, reason: 'retired' };

export function describeCost(cost: Cost, forWhat: string = ''): string {
  if (cost.usd === null) return WHY_UNKNOWN[cost.reason];
  const amount = cost.usd < 0.01 ? 'under $0.01' : `about $${cost.usd.toFixed(2)}`;
  const caveat = cost.excludesSearches ? '; web searches are billed on top, and are not in this' : '';
  return `${amount}${forWhat}, at the list prices of ${cost.tableDate}${caveat}`;
}
