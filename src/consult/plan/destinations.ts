import { resolve } from 'node:path';
import { usageError } from '../../platform/errors';
import { expandHome } from '../config';
import { remoteUrl } from '../engines/remote/protocol';
import { keyNameIn, keysChooseApi, reachableModel } from '../providers/keys';
import { newestOf } from '../providers/models';
import { DEFAULT_MODEL, PROVIDERS, type Provider, providerAt, providerOfModel } from '../providers/records';
import type { Context, Destination, Endpoint } from '../types';
import { ENGINES, type EngineName } from '../vocabulary';
import type { Request } from './request';

/** Stands for the model of a pasted session that names none: only the person knows which they asked. */
const ANY_CHAT = 'chat';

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

function urlIn(env: NodeJS.ProcessEnv, { urlNames }: Provider): string | undefined {
  return urlNames.map((name) => env[name]?.trim()).find(Boolean);
}

/** A provider's public server gets that provider's key and no other, whichever setting led there. */
function endpointAt(provider: Provider, env: NodeJS.ProcessEnv, ownUrl?: string): Endpoint {
  const baseUrl = checkedUrl(ownUrl || urlIn(env, provider) || provider.url);
  const owner = providerAt(baseUrl);
  const payer = owner ?? provider;
  const keyName = keyNameIn(env, payer) ?? payer.keyName;
  return { protocol: provider.protocol, baseUrl, keyName, needsKey: owner !== undefined };
}

/** With no OpenAI-style server of the user's own. */
function usualEndpoint(provider: Provider | undefined, env: NodeJS.ProcessEnv): Endpoint {
  const { openai, openrouter } = PROVIDERS;
  const fallback: Provider = keyNameIn(env, openai) || !keyNameIn(env, openrouter) ? openai : openrouter;
  if (!provider) return endpointAt(fallback, env);
  // OPENROUTER_BASE_URL may name a local server too, which keeps the IDs of a provider that is not set up.
  const isSetUp = provider === openai || keyNameIn(env, provider) || urlIn(env, provider);
  return endpointAt(!isSetUp && urlIn(env, fallback) ? fallback : provider, env);
}

/** `flagUrl` is `--base-url`, for any protocol; `configUrl` is `apiBaseUrl`, for OpenAI's two. */
export function endpointFor(model: string, env: NodeJS.ProcessEnv, flagUrl?: string, configUrl?: string): Endpoint {
  const { openai } = PROVIDERS;
  const provider = providerOfModel(model);
  if (provider && !provider.yieldsToOwnServer) return endpointAt(provider, env, flagUrl);
  const ownServer = flagUrl || urlIn(env, openai) || configUrl;
  if (!ownServer) return usualEndpoint(provider, env);
  const owner = providerAt(checkedUrl(ownServer));
  // A setting that only spells out OpenAI's address does not claim the models of others.
  if (!flagUrl && owner === openai && provider && provider !== openai) return endpointAt(provider, env);
  const speaksResponses = provider === openai && (owner ?? openai) === openai;
  return { ...endpointAt(openai, env, ownServer), protocol: speaksResponses ? 'openai' : 'compatible' };
}

/** The engine that the request names, outright or by an option that only one engine has. */
function namedEngine({ engine, baseUrl, remoteHost, cookiesFile }: Request): EngineName | undefined {
  const named = engine ?? (remoteHost || cookiesFile ? 'browser' : baseUrl ? 'api' : undefined);
  if ((named !== 'api' && baseUrl) || (named !== 'browser' && (remoteHost || cookiesFile))) {
    throw usageError(
      '--base-url is for the API, and --remote-host and --cookies are for the browser. Pick one engine.',
    );
  }
  if (remoteHost && cookiesFile) throw usageError('A remote host uses its own sign-in. Leave out --cookies.');
  return named;
}

/** The engine that the environment names, outright or by a remote host. */
export function engineIn(env: NodeJS.ProcessEnv): EngineName | undefined {
  const name = env.ORACLE_ENGINE?.trim().toLowerCase();
  if (!name) return env.ORACLE_REMOTE_HOST?.trim() ? 'browser' : undefined;
  const engine = ENGINES.find((known) => known === name);
  if (!engine) throw usageError(`ORACLE_ENGINE cannot be "${name}". Make it ${ENGINES.join(' or ')}, or unset it.`);
  return engine;
}

export function localBrowser(model: string, { config: { browser }, consultFolder }: Context): Destination {
  return {
    engine: 'browser',
    model,
    cookiesFile: browser.cookiesFile && resolve(consultFolder, expandHome(browser.cookiesFile)),
  };
}

function destinationFor(model: string, engine: EngineName, request: Request, context: Context): Destination {
  const { config, env } = context;
  if (engine === 'api') return { engine, model, endpoint: endpointFor(model, env, request.baseUrl, config.apiBaseUrl) };
  if (engine === 'paste') return { engine, model };
  if (request.cookiesFile) return { engine, model, cookiesFile: request.cookiesFile };
  const remoteHost = request.remoteHost ?? (env.ORACLE_REMOTE_HOST?.trim() || config.browser.remoteHost);
  return remoteHost ? { engine, model, remoteUrl: remoteUrl(remoteHost) } : localBrowser(model, context);
}

/** A follow-up stays where its run was, unless told otherwise: a private exchange must not move to a public server. */
function inheritedDestination(
  earlier: Destination | undefined,
  model: string,
  engine: EngineName,
  request: Request,
): Destination | undefined {
  if (earlier?.engine !== engine || request.baseUrl || request.remoteHost || request.cookiesFile) return undefined;
  if (earlier.engine !== 'api' || earlier.model === model) return { ...earlier, model };
  // Only from one public server to another does a model's name move it.
  const owner = providerAt(earlier.endpoint.baseUrl);
  return !owner || owner === providerOfModel(model) ? { ...earlier, model } : undefined;
}

/** Where `model` was asked in the run that is followed up. A model that is new to it goes by the first. */
export function earlierDestination(model: string, earlier: Destination[]): Destination | undefined {
  return earlier.find((target) => target.model === model) ?? earlier[0];
}

/** Where the request goes. `earlier` is where the run that it follows up went. */
export function chooseDestinations(request: Request, earlier: Destination[], context: Context): Destination[] {
  const { config, env } = context;
  const given = request.models ?? [];
  const named = given.length > 0 ? given : [config.model ?? []].flat();
  const engine =
    namedEngine(request) ??
    earlier[0]?.engine ??
    engineIn(env) ??
    config.engine ??
    (keysChooseApi(
      env,
      named.map((name) => newestOf(name)),
    )
      ? 'api'
      : 'browser');
  const usual = config.model ?? (engine === 'api' ? reachableModel(env) : undefined) ?? DEFAULT_MODEL;
  const known = earlier.filter((target) => target.engine !== 'paste' || target.model !== ANY_CHAT);
  const unasked = known.length > 0 ? known.map(({ model }) => model) : [engine === 'paste' ? ANY_CHAT : usual];
  if (engine === 'paste' && (given.length || unasked.length) > 1)
    throw usageError('-e paste takes one answer at a time. Name one model with -m.');
  const destinationOf = (model: string): Destination => {
    const before = earlierDestination(model, earlier);
    const target =
      inheritedDestination(before, model, engine, request) ?? destinationFor(model, engine, request, context);
    const isUnnamed = before ? given.length === 0 && before.engine === 'browser' && before.newest : named.length === 0;
    return target.engine === 'browser' ? { ...target, newest: isUnnamed || undefined } : target;
  };
  // Gemini's site, or a server of the user's own, has its own idea of what a family's name means.
  const meant = (name: string): string => {
    const target = destinationOf(name);
    const staysAsTyped = target.engine === 'api' ? !target.endpoint.needsKey : /^gemini/i.test(name);
    return staysAsTyped ? name : newestOf(name);
  };
  return [...new Set((given.length > 0 ? given : unasked).map(meant))].map(destinationOf);
}
