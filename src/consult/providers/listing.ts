import { keyNameIn } from './keys';
import { FAMILIES, isRetired, MODELS, newestOf, type Price, type Retirement, retirementOf } from './models';
import { PROVIDERS, providerOfModel } from './records';

/** A row of `oracle models`. It tells of the maker's public server, and null is unknown. */
export interface Listing {
  model: string;
  alias: string | null;
  maxInputTokens: number | null;
  maxOutputTokens: number | null;
  prices: Price[];
  key: { variable: string; state: 'set' | 'missing' };
  retirement: Retirement | null;
  isRetired: boolean;
}

export function listModels(env: NodeJS.ProcessEnv): Listing[] {
  const aliases = new Map([...FAMILIES.keys()].map((alias) => [newestOf(alias), alias]));
  return [...MODELS].map(([model, { maxInputTokens = null, maxOutputTokens = null, prices = [] }]) => {
    const provider = providerOfModel(model) ?? PROVIDERS.openai;
    const variable = keyNameIn(env, provider);
    return {
      model,
      alias: aliases.get(model) ?? null,
      maxInputTokens,
      maxOutputTokens,
      prices: isRetired(model) ? [] : prices,
      key: { variable: variable ?? provider.keyName, state: variable ? 'set' : 'missing' },
      retirement: retirementOf(model) ?? null,
      isRetired: isRetired(model),
    };
  });
}
