/// <reference lib="dom" />
import type { Selectors } from './layouts';

export type PageNode = string | PageElement;

export interface PageElement {
  tag: string;
  attributes: Record<string, string>;
  children: PageNode[];
}

export interface Question {
  text: string;
  /** Tells it from another with the same text, where the page gives one. */
  key: string | undefined;
  answersBefore: number;
  /** The page marks this question's turn as failed. */
  hasFailed?: boolean;
}

/** One consistent look at the page. */
export interface Snapshot {
  title: string;
  hasComposer: boolean;
  isSignedOut: boolean;
  isBusy: boolean;
  /** A placeholder shows, so any text is only an opening remark. */
  isThinking: boolean;
  /** Action buttons follow the last answer. The user's turn has such buttons too, but before it. */
  isDone: boolean;
  notices: string[];
  /** None, on a page whose questions we cannot tell. */
  questions: Question[];
  answers: PageNode[];
}

/** Runs inside the page, so it can use nothing from outside itself. */
export function takeSnapshot(selectors: Selectors): Snapshot {
  const all = (selector: string): HTMLElement[] =>
    selector ? Array.from(document.querySelectorAll<HTMLElement>(selector)) : [];
  const shown = (selector: string): HTMLElement[] =>
    all(selector).filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const copy = (node: Node): PageNode => {
    if (!(node instanceof Element)) return node.nodeType === Node.TEXT_NODE ? (node.textContent ?? '') : '';
    const attributes = Object.fromEntries(Array.from(node.attributes, ({ name, value }) => [name, value]));
    return { tag: node.localName, attributes, children: Array.from(node.childNodes, copy) };
  };
  const outermost = (selector: string): HTMLElement[] =>
    all(selector).filter((element) => !element.parentElement?.closest(selector));
  const answers = outermost(selectors.answer);
  const questions = outermost('[data-message-author-role="user"], [data-chatgpt-search-unit-key$=":user"], user-query');
  // Text for screen readers takes up one pixel, and may repeat an answer that speaks of limits or errors.
  const notices = shown(selectors.notice).filter(({ offsetWidth }) => offsetWidth !== 1);
  const comesAfter = (one: Node, other: Node): boolean =>
    Boolean(other.compareDocumentPosition(one) & Node.DOCUMENT_POSITION_FOLLOWING);
  const textOf = (node: Node): string => node.textContent?.trim() ?? '';
  const questionOf = (part: Node): HTMLElement | undefined =>
    questions.findLast((question) => part.contains(question) || comesAfter(part, question));
  // A message may use an error's colour for some of its words, and an answer may follow a step that failed.
  const isOnlyPart = (mark: Node): boolean =>
    [...questions, ...answers].some((message) => message.contains(mark) && textOf(message) !== textOf(mark));
  const isOvercome = (mark: Node): boolean =>
    answers.some(
      (answer) =>
        textOf(answer) && comesAfter(answer, mark) && !mark.contains(answer) && questionOf(answer) === questionOf(mark),
    );
  const failed = shown(selectors.failed)
    .filter((mark) => !isOnlyPart(mark) && !isOvercome(mark))
    .map(questionOf);
  const last = answers.at(-1);
  const offersAnswerNow = all('button').some(
    (button) => /^(answer now|立即回答)$/i.test(button.textContent?.trim() ?? '') && button.checkVisibility(),
  );
  return {
    title: document.title,
    hasComposer: shown(selectors.composer).length > 0,
    isSignedOut: shown(selectors.signIn).length > 0,
    isBusy: shown(selectors.busy).length > 0,
    isThinking: offersAnswerNow || shown(selectors.placeholder).length > 0,
    isDone: all(selectors.done).some(
      (button) => last && last.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING,
    ),
    notices: notices.map((element) => element.textContent ?? ''),
    questions: questions.map((element) => ({
      text: element.textContent ?? '',
      key: element.closest<HTMLElement>('[data-turn-key]')?.dataset.turnKey,
      answersBefore: answers.filter((each) => element.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_PRECEDING)
        .length,
      hasFailed: failed.includes(element) || undefined,
    })),
    answers: answers.map(copy),
  };
}
