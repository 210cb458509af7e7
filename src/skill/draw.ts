// What draw.sh runs when Node works. It imports nothing but Node, so draw.sh hands it the folders:
//   draw.cjs CONFIG CACHE colour|plain [--cards | draw arguments]
// Each line of output is tagged with its stream, which lets draw.sh tell it from the noise of a broken Node.
import { join } from 'node:path';
import { answer, type DrawOutput } from '../cli/draw';
import { parseDrawArguments } from '../cli/draw-arguments';
import { print } from '../cli/output';
import type { Places } from '../fortune/banks';
import { draw } from '../fortune/draw';
import { systemLang, walkLadder } from '../fortune/ladder';
import { loadSettings } from '../fortune/settings';
import { parseLang } from '../platform/language';
import { toSafeLine } from '../platform/text';

function cards(places: Places): DrawOutput {
  const { settings, problems } = loadSettings(places.config);
  const { lang, rung } = walkLadder({ saved: parseLang(settings.lang), env: process.env });
  const [en, zh] = [draw(places, 'en'), draw(places, 'zh')];
  const head = `forced: ${rung === 'forced' ? lang : 'none'}\nsystem: ${systemLang(process.env)}\n`;
  return {
    text: `${head}en: ${en.cards[0]?.answer}\nzh: ${zh.cards[0]?.answer}\n`,
    problems: problems.concat(en.problems, zh.problems),
  };
}

const [config = '', cache = '', style, ...args] = process.argv.slice(2);
const places: Places = { config, cache, banks: join(__dirname, '..') };
const { text, problems } =
  args[0] === '--cards' ? cards(places) : answer(parseDrawArguments(args), places, style === 'colour');
const warnings = problems.map((problem) => `err:oracle: ${toSafeLine(problem)}\n`);
print(`${warnings.join('')}${text.replace(/(.*)\n/g, 'out:$1\n')}end`);
