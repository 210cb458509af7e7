// Finds the table's question that a player's words ask. Only a phrase that accounts for every word is answered at once.
import { editDistance } from '../../../platform/text';
import { FITS, type Form, fitOf, formOf } from './links';
import type { Phrase, Phrasebook } from './phrasebook';
import { readComparison } from './sizes';
import { framed, type Terms, termsOf } from './terms';

const MOST_CHOICES = 5;
const LEAST_OVERLAP = 0.25;
/** No phrase explains a longer text, and trying would be slow. */
const MOST_CHARACTERS = 120;
const SOURCES: Phrase['source'][] = ['wording', 'paraphrase', 'near', 'keyword'];
const NOT_YES_OR_NO =
  /^(what|whats|which|who|whos|where|when|why|how)\b|什么|哪|谁|(?<![好十])几|多少|多[大高重长]$|怎/;

export interface Match {
  question: number;
  /** A yes to the table's question is a no to the player's. */
  isOpposite: boolean;
}

export interface Matches {
  matches: Match[];
  /** The player picks from `near` ones, and from `loose` ones, which share only a topic with the words. */
  certainty: 'sure' | 'near' | 'loose';
}

const holds = (all: string[], some: string[]): boolean => some.every((word) => all.includes(word));
const isFirm = ({ source }: Phrase): boolean => source === 'wording' || source === 'paraphrase';
const letters = (word: string): string => [...word].sort().join('');

function offer(matches: Match[], certainty: Matches['certainty']): Matches | undefined {
  const distinct = matches.filter(({ question }, at) => matches.findIndex((each) => each.question === question) === at);
  return distinct.length > 0 ? { matches: distinct.slice(0, MOST_CHOICES), certainty } : undefined;
}

/** A short word can only have swapped letters, or lost one: "planet" is no "plant". */
function respelled({ phrases }: Phrasebook, word: string): string {
  if (phrases.has(word) || word.length < 5) return word;
  const couldBe = (known: string): boolean =>
    known.length === word.length
      ? word.length > 6 || letters(known) === letters(word)
      : Math.abs(known.length - word.length) === 1 && Math.max(known.length, word.length) > 6;
  const near = [...phrases.keys()].filter(
    (known) => known[0] === word[0] && couldBe(known) && editDistance(word, known) === 1,
  );
  return near.length === 1 ? (near[0] as string) : word;
}

function typedTerms(book: Phrasebook, text: string): Terms {
  const terms = termsOf(text);
  return { ...terms, words: [...new Set(terms.words.map((word) => respelled(book, word)))] };
}

function matchOf(typed: Terms, { question, isOpposite, isNegated }: Phrase): Match {
  return { question, isOpposite: isOpposite !== (typed.isNegated !== isNegated) };
}

/** The questions with a phrase of just the typed words. */
function whole(book: Phrasebook, text: string, form: Form = formOf(text)): Matches | undefined {
  const typed = typedTerms(book, text);
  const found = (book.phrases.get(typed.words[0] ?? '') ?? [])
    .filter(({ words }) => words.length === typed.words.length && holds(words, typed.words))
    .flatMap((phrase) => {
      const fit = fitOf(form, typed.links, phrase);
      const isSure = fit !== 'doubtful' && isFirm(phrase);
      // A phrase that was written for these very words counts for more than one that merely suits them.
      const rank =
        (phrase.source === 'keyword' ? 100 : 0) +
        FITS.indexOf(fit) * 10 +
        SOURCES.indexOf(phrase.source) +
        (phrase.isNegated === typed.isNegated ? 0 : 0.5);
      return fit === 'wrong' ? [] : { ...matchOf(typed, phrase), rank, isSure, isLoose: rank >= 20 };
    })
    .sort((a, b) => a.rank - b.rank);
  const [best] = found;
  if (!best) return undefined;
  const isTied = found.some(({ question, rank }) => question !== best.question && rank === best.rank);
  if (best.isSure && !isTied) return { matches: [best], certainty: 'sure' };
  return best.isLoose
    ? offer(found, 'loose')
    : offer(
        found.filter(({ isLoose }) => !isLoose),
        'near',
      );
}

/** "Is it a desert animal?" asks only about the desert. */
function withoutSubject(book: Phrasebook, text: string): Matches | undefined {
  const question = framed(text);
  const rest = question.replace(book.subject, '');
  // Chinese may leave out its "is it a".
  const asksKind = formOf(text) === 'kind' || /[^ -~]/.test(text);
  return rest !== question && asksKind ? whole(book, rest, 'other') : undefined;
}

/** Phrases of one question may share the work: "long tongue" and "sticky tongue" account for "long sticky tongue". */
function joined(book: Phrasebook, text: string): Matches | undefined {
  const typed = typedTerms(book, text);
  const byWord = typed.words.map((word) => (book.phrases.get(word) ?? []).filter((it) => isFirm(it) && !it.isOpposite));
  const found = byWord
    .flat()
    .filter(({ words }) => words.length < typed.words.length && holds(typed.words, words))
    .filter(({ question }) => byWord.every((phrases) => phrases.some((each) => each.question === question)))
    .filter((phrase) => ['exact', 'good'].includes(fitOf(formOf(text), typed.links, phrase)));
  const matches = found.map((phrase) => matchOf(typed, phrase));
  return offer(matches, new Set(matches.map(keyOf)).size === 1 ? 'sure' : 'near');
}

function comparison(book: Phrasebook, text: string): Matches | undefined {
  const found = readComparison(book, text);
  if (!found) return undefined;
  const matches = found.marks.map(({ question, isMore }) => ({ question, isOpposite: isMore !== found.isMore }));
  return found.isClose ? offer(matches.slice(0, 1), 'sure') : offer(matches, 'near');
}

/** Several questions in one, as in "red or blue". A turn answers one of them. */
function parts(book: Phrasebook, text: string): Matches | undefined {
  const pieces = framed(text).split(/ (?:and|or|but) |还是|或者?|而且|并且/);
  if (pieces.length === 1) return undefined;
  const sure = (part: string): Match[] => {
    const found = whole(book, part, 'other') ?? comparison(book, part);
    return found?.certainty === 'sure' ? found.matches : [];
  };
  // In "does it eat fish or insects" the opening belongs to both.
  const opening = pieces[0]?.replace(/\S+$/, '');
  const each = pieces.slice(0, MOST_CHOICES).map((part, at) => {
    const shared = at > 0 ? sure(`${opening}${part}`) : [];
    return shared.length > 0 ? shared : sure(part);
  });
  const found = offer(each.flat(), 'near');
  const isOne = each.flat().length === pieces.length && new Set(each.flat().map(keyOf)).size === 1;
  return found && isOne ? { ...found, certainty: 'sure' } : found;
}

const keyOf = ({ question, isOpposite }: Match): string => `${question} ${isOpposite}`;

/** The questions that share the rarest words with the text, the nearest first. `preferred` ones win a tie. */
export function nearestQuestions(book: Phrasebook, text: string, preferred: number[]): number[] {
  const phrasesWith = (word: string): Phrase[] => book.phrases.get(word) ?? [];
  const weightOf = (words: string[]): number =>
    words.reduce((sum, word) => sum + 1 / Math.log(phrasesWith(word).length + 4), 0);
  const typed = typedTerms(book, text.slice(0, MOST_CHARACTERS)).words;
  const ranks = new Map(preferred.map((question, rank) => [question, rank]));
  const near = typed
    .flatMap(phrasesWith)
    .map(({ question, words }) => ({
      question,
      overlap: weightOf(words.filter((word) => typed.includes(word))) / weightOf([...new Set([...words, ...typed])]),
      rank: ranks.get(question) ?? preferred.length,
    }))
    .filter(({ overlap }) => overlap >= LEAST_OVERLAP)
    .sort((a, b) => b.overlap - a.overlap || a.rank - b.rank);
  return [...new Set(near.map(({ question }) => question))];
}

export function findQuestions(book: Phrasebook, text: string): Matches {
  const none: Matches = { matches: [], certainty: 'loose' };
  if (text.length > MOST_CHARACTERS || NOT_YES_OR_NO.test(framed(text))) return none;
  const readings = [whole(book, text), comparison(book, text), withoutSubject(book, text)];
  const sure = readings.find((found) => found?.certainty === 'sure');
  return sure ?? readings.find(Boolean) ?? joined(book, text) ?? parts(book, text) ?? none;
}
