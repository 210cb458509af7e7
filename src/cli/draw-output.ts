import type { Places } from '../fortune/banks';
import { draw } from '../fortune/draw';
import { savedLanguage, walkLadder } from '../fortune/ladder';
import { cardsFor } from '../fortune/pool';
import { renderDraw } from '../fortune/render';
import { loadSettings } from '../fortune/settings';
import type { Lang } from '../platform/language';
import { readInput } from '../platform/read';
import { toSafeLine } from '../platform/text';
import type { DrawArguments } from './draw-arguments';

const MAX_QUESTION_BYTES = 64 * 1024;

export interface DrawOutput {
  text: string;
  problems: string[];
}

/** One whole draw, from parsed arguments to the text to print. */
export function answer(request: DrawArguments, places: Places, colour: boolean): DrawOutput & { lang: Lang } {
  const argument = request.stdin ? readInput('-', MAX_QUESTION_BYTES) : request.words.join(' ');
  const saved = loadSettings(places.config);
  const bank = walkLadder({
    ...request,
    ...savedLanguage(saved.settings),
    argument: argument && toSafeLine(argument),
    env: process.env,
  });
  const { lang, rung, question } = bank;
  const { answers, groups, ...drawn } = draw(places, bank, { ...request, savedSeries: saved.settings.series });
  const problems = saved.problems.concat(drawn.problems);
  if (request.json) {
    const cards = cardsFor(answers, groups);
    const several = request.count === undefined ? {} : { answers: cards };
    const result = { schema: 1, ...cards[0], lang, rung, question: question ?? null, ...several };
    return { text: `${JSON.stringify(result)}\n`, problems, lang };
  }
  if (request.plain) return { text: `${answers.join('\n')}\n`, problems, lang };
  return { text: renderDraw(bank, question, answers, colour ? saved.settings.colour : 'none'), problems, lang };
}
