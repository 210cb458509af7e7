import { type LadderResult, walkLadder } from '../fortune/ladder';
import { loadSettings } from '../fortune/settings';
import { type Lang, parseLang } from '../platform/language';
import { userPlaces } from './places';

/** The ladder for a command that has no question. */
export function userLanguage(lang?: Lang): LadderResult {
  return walkLadder({ lang, saved: parseLang(loadSettings(userPlaces().config).settings.lang), env: process.env });
}
