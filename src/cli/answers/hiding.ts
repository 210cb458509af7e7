import { chinesePairs, hiddenPath, parseAnswers, readAnswersText } from '../../fortune/banks';
import { renewDecisions } from '../../fortune/decision';
import { lastShown } from '../../fortune/last-shown';
import { hideLines, spellingsOf, unhideLines } from '../../fortune/own-lines';
import { answersText as text } from '../../fortune/pool-messages';
import { OracleError, usageError } from '../../platform/errors';
import { toSafeLine } from '../../platform/text';
import { userLanguage } from '../language';
import type { JsonOptions, LangOptions } from '../options';
import { report, tell } from '../output';
import { userPlaces } from '../places';

export function hide(words: string[], options: LangOptions & { last?: boolean }): void {
  if (Boolean(options.last) === words.length > 0) throw usageError(text.lineOrLast());
  const places = userPlaces();
  const line = options.last ? lastShown(places.cache, options.lang) : toSafeLine(words.join(' '));
  if (line === undefined) throw new OracleError('not-found', text.nothingShown());
  const spellings = spellingsOf(places, line);
  // The last line may be one that only an earlier release has.
  if (spellings.length === 0 && !options.last) throw new OracleError('not-found', text.notInDeck(line));
  const isNew = hideLines(places, spellings.length > 0 ? spellings : [line]);
  renewDecisions(places);
  report(options.json, { answer: line, hidden: +isNew }, [text.hid(line)]);
}

export function unhide(words: string[], options: JsonOptions): void {
  const line = toSafeLine(words.join(' '));
  if (!unhideLines(userPlaces(), [line, ...spellingsOf(userPlaces(), line)]))
    throw new OracleError('not-found', text.notHidden(line));
  renewDecisions(userPlaces());
  report(options.json, { answer: line, unhidden: 1 }, [text.unhid(line)]);
}

export function listHidden(options: JsonOptions): void {
  const places = userPlaces();
  const hidden = new Set(parseAnswers(readAnswersText(hiddenPath(places))));
  // A bundled Chinese line is stored in both scripts, and listed in the user's.
  const { script } = userLanguage('zh');
  for (const pair of chinesePairs(places)) {
    const other = script === 'simplified' ? pair.traditional : pair.simplified;
    if (other !== pair[script] && hidden.has(pair[script])) hidden.delete(other);
  }
  if (hidden.size === 0 && !options.json) tell(text.noneHidden());
  report(options.json, { answers: [...hidden].map((answer) => ({ answer })) }, [...hidden]);
}
