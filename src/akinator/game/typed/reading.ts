// Decides whether typed words are a question or a guess, and whether to check with the player first.
import type { Question, Table } from '../knowledge';
import { findEntries, isNamed, plain } from '../matching';
import { formOf } from './links';
import type { Phrasebook } from './phrasebook';
import { findQuestions, type Match } from './questions';
import { termsOf } from './terms';

export type Meaning = ({ kind: 'question' } & Match) | { kind: 'guess'; entry: number };

export interface Reading {
  meanings: Meaning[];
  /** There is one meaning, to be played without asking. */
  isClear: boolean;
  isGuess: boolean;
}

const KIND_OF = /\b(an?|some) (kind|type|sort) of /i;

const asking = ({ question, isOpposite }: Match): Meaning => ({ kind: 'question', question, isOpposite });

/** `asked` are the questions that have been answered. */
export function readTyped(
  table: Table,
  book: Phrasebook,
  typed: string,
  mustGuess: boolean = false,
  asked: number[] = [],
): Reading {
  const [, announced] = /^(?:(?:i |my )?guess(?: is)?:?\s+|我?猜[:：]?)(.+)/i.exec(typed) ?? [];
  const names = findEntries(table, announced ?? (mustGuess ? typed : typed.replace(KIND_OF, '')));
  const guesses = names.positions.map((entry): Meaning => ({ kind: 'guess', entry }));
  if (announced !== undefined || mustGuess) {
    // A short near miss may be another name altogether: a beagle is no eagle.
    const isClearName = names.isExact || /[a-z]{7}/i.test(announced ?? typed);
    return { meanings: guesses, isClear: guesses.length === 1 && isClearName, isGuess: true };
  }
  const clearly = (match: Match): Reading => ({ meanings: [asking(match)], isClear: true, isGuess: false });
  const question = book.wordings.get(plain(typed));
  if (question !== undefined) return clearly({ question, isOpposite: false });

  const { matches, certainty } = findQuestions(book, typed);
  const [best] = matches;
  const entry = table.entries[names.positions[0] ?? -1];
  const isBareName = entry !== undefined && isNamed(entry, typed) && !/[?？]/.test(typed);
  const isProperName = /^\p{Lu}/u.test(entry?.name.en ?? '');
  if (best && certainty === 'sure') {
    // "Is it orange?" asks about a colour and "Is it a bear?" about a kind, but "Is it an orange?" names a thing.
    const { text, isFact } = table.questions[best.question] as Question;
    const asksKind = KIND_OF.test(typed) || (/^Is it an? /.test(text.en) && text.en.includes(entry?.name.en ?? ''));
    const namesThing = isBareName || isProperName || ((isFact || formOf(typed) === 'kind') && !asksKind);
    if (!names.isExact || !(namesThing || asked.includes(best.question))) return clearly(best);
  }
  // "Related to elephants" comes down to one word, which stays a name. A prince may still be no Prince.
  const isOnlyName = isBareName || (names.isExact && !isProperName);
  // Whoever picks a question from a list has read its wording, so its answer is not turned round.
  const questions = matches
    .filter(({ question }) => !(isOnlyName && table.questions[question]?.isFact))
    .map(({ question }) => asking({ question, isOpposite: false }));
  // A known word is no misspelt name, and without "a" only a proper name can be: "is it scary?" is not about a scarf.
  const isKnown = questions.length > 0 || termsOf(typed).words.every((word) => book.phrases.has(word));
  const isSlip = !isKnown && (isProperName || formOf(typed) !== 'quality');
  // A name that shares a topic with a question does not ask it.
  const meanings = [
    ...(names.isExact || isSlip ? guesses : []),
    ...(names.isExact && certainty === 'loose' ? [] : questions),
  ];
  // A name by itself, which asks no question, was typed as a guess.
  const isGuess = isBareName && meanings.length === 1;
  return { meanings, isClear: isGuess, isGuess };
}
