import { type LadderResult, savedLanguage, walkLadder } from '../fortune/ladder';
import { loadSettings } from '../fortune/settings';
import { parseLang, speak } from '../platform/language';
import { builtFile, userPlaces } from './places';
import type { Route } from './route';

const TRANSLATED_COMMANDS = ['answers', 'config', 'install', 'uninstall', 'doctor', '--help'];

/** The ladder for a command that has no question. */
export function userLanguage(lang?: string): LadderResult {
  return walkLadder({ ...savedLanguage(loadSettings(userPlaces().config).settings), lang, env: process.env });
}

/** JSON is for programs, and stays English. So do the commands that are not translated, rather than mix the two. */
export function chooseMessages({ to, args }: Route): void {
  if (args.includes('--json') || (to === 'program' && !TRANSLATED_COMMANDS.includes(args[0] ?? ''))) return;
  const forced = (argument: string, index: number): string[] => {
    const value =
      index === 0 || args[index - 1] === '--lang' ? argument.replace('--lang=', '') : argument.split('--lang=')[1];
    return value && parseLang(value) ? [value] : [];
  };
  speak(() => {
    const { lang, script } = userLanguage(to === 'draw' ? args.flatMap(forced)[0] : undefined);
    return { lang, phrases: script === 'traditional' ? builtFile('phrases-zh-hant.json') : undefined };
  });
}
