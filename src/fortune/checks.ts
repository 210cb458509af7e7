import type { Check } from '../platform/errors';
import { LANGS, type Lang } from '../platform/language';
import { GREET_ANYWAY, unattendedSign } from '../platform/unattended';
import { canWriteUnder } from '../platform/write';
import type { Places } from './banks';
import { chooseLines } from './draw';
import { drawText } from './messages';
import { plainPool } from './own-lines';
import { loadSettings } from './settings';

function unlessBroken(name: string, problems: string[], detail: string): Check {
  if (problems.length === 0) return { name, status: 'ok', detail };
  return { name, status: 'problem', detail: [...new Set(problems)].join(' '), fix: drawText.editThatFile() };
}

function checkAnswers(decks: { lang: Lang; lines: string[]; problems: string[] }[]): Check {
  const name = 'answers';
  const sizes = decks.map(({ lang, lines }) => `${lines.length} ${lang}`).join(', ');
  const problems = decks.flatMap((deck) => deck.problems);
  if (problems.length > 0 || decks.every(({ lines }) => lines.length > 0)) return unlessBroken(name, problems, sizes);
  return { name, status: 'problem', detail: `${sizes}. ${drawText.allHidden()}`, fix: 'oracle answers unhide LINE' };
}

function checkGreeting(greeting: string, env: NodeJS.ProcessEnv, root: string): Check {
  const name = 'greeting';
  if (env.ORACLE_QUIET && env.ORACLE_QUIET !== '0') {
    return { name, status: 'off', detail: drawText.quiet(), fix: 'unset ORACLE_QUIET' };
  }
  if (greeting === 'off')
    return { name, status: 'off', detail: drawText.turnedOff(), fix: 'oracle config greeting always' };
  const sign = unattendedSign(root, env);
  if (sign) return { name, status: 'off', detail: drawText.unattended(sign), fix: GREET_ANYWAY };
  return { name, status: 'ok', detail: greeting };
}

export function drawChecks(places: Places, env: NodeJS.ProcessEnv, root: string): Check[] {
  const { settings, problems } = loadSettings(places.config);
  const decks = LANGS.map((lang) => ({
    lang,
    ...chooseLines(plainPool(places, lang), { savedSeries: settings.series }),
  }));
  return [
    unlessBroken('settings', problems, drawText.readable()),
    checkAnswers(decks),
    canWriteUnder(places.cache)
      ? { name: 'deck', status: 'ok', detail: drawText.writable() }
      : { name: 'deck', status: 'problem', detail: drawText.unwritable(places.cache), fix: drawText.makeWritable() },
    checkGreeting(settings.greeting, env, root),
  ];
}
