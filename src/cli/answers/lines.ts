import { answersPath, isAnswer, isTooLong, MAX_LINE_LENGTH } from '../../fortune/banks';
import { renewDecisions } from '../../fortune/decision';
import { addOwnLine, plainPool, removeOwnLine } from '../../fortune/own-lines';
import { cardsFor, groupsNamed, linesOf, loadPool } from '../../fortune/pool';
import { answersText as text } from '../../fortune/pool-messages';
import { OracleError, usageError } from '../../platform/errors';
import { LANGS, langOfText } from '../../platform/language';
import { toSafeLine } from '../../platform/text';
import { userLanguage } from '../language';
import type { LangOptions } from '../options';
import { report, tell, warn } from '../output';
import { userPlaces } from '../places';
import { undoImport } from './packs';

export function add(words: string[], options: LangOptions): void {
  const places = userPlaces();
  const line = toSafeLine(words.join(' '));
  if (!isAnswer(line)) throw usageError(text.notALine());
  if (isTooLong(line)) throw usageError(text.lineTooLong(MAX_LINE_LENGTH));
  const lang = options.lang ?? langOfText(line);
  const isNew = addOwnLine(places, lang, line);
  renewDecisions(places);
  const summary = isNew ? text.addedLine(answersPath(places.config, lang)) : text.known();
  report(options.json, { added: +isNew, known: +!isNew, skipped: 0 }, [summary]);
  if (plainPool(places, lang).hidden.has(line)) tell(text.hid(line));
}

export function remove(words: string[], options: LangOptions & { pack?: string }): void {
  if ((options.pack === undefined) === (words.length === 0)) throw usageError(text.lineOrPack());
  if (options.pack !== undefined) {
    undoImport(options.pack, options);
    return;
  }
  const line = toSafeLine(words.join(' '));
  const files = removeOwnLine(userPlaces(), line, options.lang);
  if (files.length === 0) throw new OracleError('not-found', text.notOwn(line));
  renewDecisions(userPlaces());
  report(
    options.json,
    { removed: files.length },
    files.map((file) => text.removedFrom(file)),
  );
}

export function list(words: string[], options: LangOptions & { all?: boolean }): void {
  const search = words.join(' ').toLowerCase();
  const answers = (options.lang ? [options.lang] : LANGS).flatMap((lang) => {
    const pool = loadPool(userPlaces(), userLanguage(lang));
    pool.problems.forEach(warn);
    const groups = groupsNamed(pool, [options.all ? 'all' : 'own']);
    const found = linesOf(pool, groups).filter((line) => line.toLowerCase().includes(search));
    return cardsFor(found, groups).map((card) => ({ ...card, lang }));
  });
  if (answers.length === 0 && !options.json) tell(options.all ? text.noMatch() : text.noOwnMatch());
  report(
    options.json,
    { answers },
    answers.map(({ answer }) => answer),
  );
}
