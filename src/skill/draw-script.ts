// What draw.sh runs when Node works. It imports nothing but Node, so draw.sh hands it the folders:
//   draw.cjs CONFIG CACHE colour|plain|direct [--cards | --welcome KEY | --greet KEY | draw arguments]
// Each line of output is tagged with its stream, which lets draw.sh tell it from the noise of a broken Node.
// `direct` leaves the tags out, for a shell on a machine with no sh.
import { join } from 'node:path';
import { parseDrawArguments } from '../cli/draw-arguments';
import { answer, type DrawOutput } from '../cli/draw-output';
import { print, wantsColour } from '../cli/output';
import type { Places } from '../fortune/banks';
import { type Drawn, draw } from '../fortune/draw';
import { greet } from '../fortune/greeting';
import { savedLanguage, systemLang, walkLadder } from '../fortune/ladder';
import { rememberShown } from '../fortune/last-shown';
import { loadSettings } from '../fortune/settings';
import type { Lang } from '../platform/language';
import { toSafeLine } from '../platform/text';

function cards(places: Places): DrawOutput {
  const { settings, problems } = loadSettings(places.config);
  const ladder = { ...savedLanguage(settings), env: process.env };
  const { lang, rung } = walkLadder(ladder);
  const drawIn = (name: Lang): Drawn =>
    draw(places, walkLadder({ ...ladder, lang: name }), { savedSeries: settings.series });
  const drawn = { en: drawIn('en'), zh: drawIn('zh') };
  rememberShown(places.cache, lang, drawn[lang].answers[0] ?? '');
  const rows = [
    `forced: ${rung === 'forced' ? lang : 'none'}`,
    `system: ${systemLang(process.env)}`,
    `en: ${drawn.en.answers[0]}`,
    `zh: ${drawn.zh.answers[0]}`,
    ...(walkLadder({ ...ladder, lang: 'zh' }).script === 'traditional' ? ['script: traditional'] : []),
  ];
  return {
    text: `${rows.join('\n')}\n`,
    problems: [...new Set(problems.concat(drawn.en.problems, drawn.zh.problems))],
  };
}

function run(places: Places, args: string[], colour: boolean): DrawOutput {
  const [first, key = ''] = args;
  if (first === '--cards') return cards(places);
  if (first === '--welcome' || first === '--greet') {
    return { text: greet(places, key, first === '--welcome', colour), problems: [] };
  }
  return answer(parseDrawArguments(args), places, colour);
}

const [config = '', cache = '', mode, ...args] = process.argv.slice(2);
const colour = mode === 'colour' || (mode === 'direct' && wantsColour());
const { text, problems } = run({ config, cache, banks: join(__dirname, '..') }, args, colour);
const warnings = problems.map((problem) => `err:oracle: ${toSafeLine(problem)}\n`);
print(mode === 'direct' ? text : `${warnings.join('')}${text.replace(/(.*)\n/g, 'out:$1\n')}\nend`);
