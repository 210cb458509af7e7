import type { Check } from '../platform/errors';
import { consultCheckText as text } from './check-messages';
import { chooseDestinations } from './plan/destinations';
import type { Request } from './plan/request';
import { keyFrom } from './providers/keys';
import type { Context } from './types';

/** The server and the key that each model would use over an API. No server is asked, so a key may still be wrong. */
export function routeChecks(asked: Pick<Request, 'models' | 'baseUrl'>, context: Context): Check[] {
  const request = { ...asked, prompt: '' };
  const destinations = chooseDestinations({ ...request, engine: 'api' }, [], context);
  const checks = destinations.flatMap((destination): Check[] => {
    if (destination.engine !== 'api') return [];
    const { baseUrl, keyName, needsKey } = destination.endpoint;
    const name = destination.model;
    if (keyFrom(context.env, keyName)) return [{ name, status: 'ok', detail: text.routeWithKey(baseUrl, keyName) }];
    const detail = text.routeWithoutKey(baseUrl);
    return [needsKey ? { name, status: 'problem', detail, fix: text.setKey(keyName) } : { name, status: 'ok', detail }];
  });
  const usesBrowser = chooseDestinations(request, [], context)[0]?.engine === 'browser';
  return usesBrowser ? [...checks, { name: 'engine', status: 'off', detail: text.browserByDefault() }] : checks;
}
