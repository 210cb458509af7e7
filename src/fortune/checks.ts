import type { Check } from '../platform/check';
import { LANGS } from '../platform/language';
import { canWriteUnder } from '../platform/write';
import { loadPool, type Places } from './banks';
import { loadSettings } from './settings';

function unlessBroken(name: string, problems: string[], detail: string): Check {
  if (problems.length === 0) return { name, status: 'ok', detail };
  return { name, status: 'problem', detail: problems.join(' '), fix: 'edit that file' };
}

function checkGreeting(greeting: string, env: NodeJS.ProcessEnv): Check {
  const name = 'greeting';
  if (env.ORACLE_QUIET && env.ORACLE_QUIET !== '0') {
    return { name, status: 'off', detail: 'ORACLE_QUIET silences it and the hook', fix: 'unset ORACLE_QUIET' };
  }
  if (greeting === 'off') return { name, status: 'off', detail: 'turned off', fix: 'oracle config greeting always' };
  return { name, status: 'ok', detail: greeting };
}

export function drawChecks(places: Places, env: NodeJS.ProcessEnv): Check[] {
  const { settings, problems } = loadSettings(places.config);
  const pools = LANGS.map((lang) => ({ lang, ...loadPool(places, lang) }));
  const sizes = pools.map(({ lang, lines }) => `${lines.length} ${lang}`).join(', ');
  return [
    unlessBroken('settings', problems, 'readable'),
    unlessBroken(
      'answers',
      pools.flatMap((pool) => pool.problems),
      sizes,
    ),
    canWriteUnder(places.cache)
      ? { name: 'deck', status: 'ok', detail: 'writable' }
      : {
          name: 'deck',
          status: 'problem',
          detail: `${places.cache} cannot be written, so lines may repeat and the greeting is slow`,
          fix: 'make it writable, or set ORACLE_CACHE_DIR',
        },
    checkGreeting(settings.greeting, env),
  ];
}
