// Where a request may not go as the user expects: a mistyped model, or a setting that only other tools follow.
import type { Config } from '../config';
import { keyFrom, keyNamesOf, providerOfKey } from '../providers/keys';
import { closeModel, isRetired, MODEL_TABLE_DATE, modelFacts, proModeBase, retirementOf } from '../providers/models';
import { ALL_PROVIDERS, PROVIDERS, type Provider, providerOfModel } from '../providers/records';
import type { Context, Destination } from '../types';
import { earlierDestination } from './destinations';

/** With these, the older oracle chose a browser or an account. */
const BROWSER_VARIABLES = [
  'ORACLE_BROWSER_PROFILE_DIR',
  'ORACLE_BROWSER_COOKIES_FILE',
  'ORACLE_BROWSER_COOKIES_JSON',
  'ORACLE_BROWSER_PORT',
  'ORACLE_BROWSER_DEBUG_PORT',
];

function switchedOn(names: string[], env: NodeJS.ProcessEnv): string[] {
  return names.filter((name) => !/^(0|false|)$/i.test(env[name]?.trim() ?? ''));
}

export function unusedVariables(env: NodeJS.ProcessEnv): string[] {
  return switchedOn([...ALL_PROVIDERS.flatMap(({ unused = [] }) => unused), ...BROWSER_VARIABLES], env);
}

function unusedAt(provider: Provider | undefined, env: NodeJS.ProcessEnv, { ignoredKeys = [] }: Config): string[] {
  const keys = ignoredKeys.filter(
    (key) => key === 'modelOverrides' || (key === 'azure' && provider === PROVIDERS.openai),
  );
  return [...switchedOn(provider?.unused ?? [], env), ...keys.map((key) => `"${key}" in config.json`)];
}

function warningsFor(target: Destination, { env, config }: Context): string[] {
  if (target.engine === 'paste') return [];
  if (target.engine === 'browser')
    return switchedOn(BROWSER_VARIABLES, env).map((name) => `${name} is not used. Sign in with: oracle login`);
  const { baseUrl, keyName } = target.endpoint;
  const provider = providerOfKey(keyName);
  const unused = unusedAt(provider, env, config).join(', ');
  const service = /azure/i.test(unused) ? 'Azure is not used' : 'Not used';
  const key = keyFrom(env, keyName);
  const rivals = (provider && key ? keyNamesOf(provider) : []).filter((name) => (keyFrom(env, name) ?? key) !== key);
  return [
    ...(unused ? [`${service}: ${unused}. The request goes to ${baseUrl}; --base-url names another server.`] : []),
    ...rivals.map((name) => `${keyName} is used, and ${name} is not. Unset the one that you do not mean.`),
  ];
}

/** A private follow-up stays at its server even when the model's name points elsewhere. */
function stayWarnings(target: Destination, earlierTargets: Destination[]): string[] {
  const earlier = earlierDestination(target.model, earlierTargets);
  if (target.engine !== 'api' || earlier?.engine !== 'api' || target.endpoint !== earlier.endpoint) return [];
  const provider = providerOfModel(target.model);
  if (!provider || provider === providerOfModel(earlier.model)) return [];
  return [`The consult stays at ${target.endpoint.baseUrl}. To move it, add: --base-url ${provider.url}`];
}

export function routingWarnings(targets: Destination[], earlier: Destination[], context: Context): string[] {
  return [...new Set(targets.flatMap((target) => [...warningsFor(target, context), ...stayWarnings(target, earlier)]))];
}

/** A warning for each ID that is retired or looks mistyped. A server of the user's own names its models as it likes. */
export function modelWarnings(destinations: Destination[]): string[] {
  return destinations.flatMap((destination) => {
    const { model } = destination;
    if (destination.engine !== 'api' || !destination.endpoint.needsKey) return [];
    const retirement = retirementOf(model);
    if (retirement)
      return `${model} ${isRetired(model) ? 'was' : 'will be'} retired on ${retirement.date}. The newest of its class is ${retirement.successor}.`;
    if (modelFacts(model)) return [];
    const base = proModeBase(model);
    const meant = base ? `${base} with --reasoning-mode pro` : closeModel(model);
    return meant
      ? `${model} is not in oracle's model table of ${MODEL_TABLE_DATE}, and goes out as typed. Did you mean ${meant}?`
      : [];
  });
}
