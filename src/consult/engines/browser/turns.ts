// Finds one turn among those of a conversation. Nothing here touches a page.
import type { Turn } from '../../types';
import type { Question, Snapshot } from './snapshot';

const OPENING_LETTERS = 40;
/** Of a long conversation, ChatGPT draws only about six turns. With fewer than these, all are drawn. */
const FEWEST_DRAWN = 4;

/** A turn's answer is `snapshot.answers.slice(from, to)`. There is a `to` only if later turns follow. */
export interface Span {
  from: number;
  to?: number;
  hasFailed?: boolean;
}

/** A page may lay a question out as Markdown, which changes all but its letters. */
function lettersOf(text: string): string {
  return text.replace(/\P{L}+/gu, '');
}

export function openingOf(typed: string): string {
  // A fence's language and a link's address are not shown either.
  const [line = ''] = typed.trim().split(/\n|```|\]\(/);
  return [...lettersOf(line)].slice(0, OPENING_LETTERS).join('');
}

export function hasOpening(text: string | undefined, opening: string): boolean {
  return text !== undefined && lettersOf(text).includes(opening);
}

export function isOnSite(url: string, siteUrl: string): boolean {
  return URL.canParse(url) && /^https?:/.test(url) && new URL(url).origin === new URL(siteUrl).origin;
}

function spanOf(questions: Question[], own: Question | undefined): Span | undefined {
  return (
    own && {
      from: own.answersBefore,
      to: questions[questions.indexOf(own) + 1]?.answersBefore,
      hasFailed: own.hasFailed,
    }
  );
}

/** The turn that was asked since `before`. Counting is not enough, as an old turn may go when a new one comes. */
export function newTurn({ questions }: Snapshot, before: Snapshot, opening: string): Span | undefined {
  const isNew = ({ key }: Question, index: number): boolean =>
    key ? !before.questions.some((earlier) => earlier.key === key) : index >= before.questions.length;
  const own = questions.findLast((question, index) => isNew(question, index) && hasOpening(question.text, opening));
  return spanOf(questions, own);
}

/** The turn of an earlier run, in its conversation. */
export function storedTurn({ questions, answers }: Snapshot, { index, opening }: Turn): Span | undefined {
  // Where questions cannot be told, only a lone answer is certain.
  if (questions.length === 0) return index === 0 && answers.length === 1 ? { from: 0 } : undefined;
  if (hasOpening(questions[index]?.text, opening)) return spanOf(questions, questions[index]);
  const [own, ...others] = questions.filter(({ text }) => hasOpening(text, opening));
  return questions.length >= FEWEST_DRAWN && others.length === 0 ? spanOf(questions, own) : undefined;
}
