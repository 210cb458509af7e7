// Tells an answer from what only looks like one.
import { codeIn } from './code';
import { toMarkdown } from './markdown';
import { findAll, isWritingBlock } from './nodes';
import type { PageNode } from './snapshot';

const NOTE_AT_MOST = 400;
const DEEP_THINK = /deep[\s-]?think/i;
/** What Gemini's Markdown has in place of the card that says it is still working. */
const WORKING_CARD = /^\s*https?:\/\/googleusercontent\.com\/agentic_processing_chip\/\d+\s*$/m;
const LATER = `check back, come back, take some time, take a while, später, plus tard, más tarde, mais tarde, più tardi,
  позже, później, daha sonra, nanti, 稍后, 稍後, 後で, 後ほど, しばらく, 나중에, 잠시 후, बाद में, لاحق`.split(/,\s+/);
const THINKING_LABEL = /pro thinking|pro 思考中|answer now|立即回答|(?:thinking|正在思考)(?=…|\.{3})/;
const ONLY_THINKING_LABELS = new RegExp(`^(?:(?:${THINKING_LABEL.source})[\\s.…•·]*)+$`, 'i');
/** A whole text, so that an answer may still speak of these. */
const PAGE_ERROR =
  /^(thinking failed|error in message stream|message delivery timed out|(hmm\W+)?something (seems to have gone|went) wrong( while generating the response)?|there was an error generating a response|思考失败|无法思考|消息流中的错误)[.!。]?\s*(please try again( later)?\.?|if this issue persists.{0,90}|\(\d+\))?$/i;

/**
 * Whether Gemini's `text` only says to check back later. The name Deep Think is the same in every language, so a
 * short text that brings it up unasked counts, whatever else it says.
 */
export function isCheckBackNote(text: string, asked: { prompt: string; model: string }): boolean {
  if (text.length > NOTE_AT_MOST || text.includes('```')) return false;
  if (WORKING_CARD.test(text.replaceAll('\\', ''))) return true;
  const speaksOfLater = LATER.some((phrase) => text.toLowerCase().includes(phrase));
  if (DEEP_THINK.test(text)) return speaksOfLater || !DEEP_THINK.test(asked.prompt);
  return DEEP_THINK.test(asked.model) && /check back (later|in a bit)/i.test(text);
}

export function isThinkingLabel(text: string): boolean {
  return ONLY_THINKING_LABELS.test(text);
}

/** In a turn that the page marks as failed, any short text may be the error, in whatever language. */
export function isPageError(text: string, hasFailed = false): boolean {
  return PAGE_ERROR.test(text.trim()) || (hasFailed && text.length <= NOTE_AT_MOST);
}

export function lacksWriting(answers: PageNode[]): boolean {
  return findAll(answers, isWritingBlock).some((block) => !toMarkdown([block]));
}

/** Leaves out what a copy and the page spell differently: fences, addresses, sources, tags and list numbers. */
function wordsOf(markdown: string): string[] {
  const prose = markdown.replace(/```.*|~~~.*|^\[[^\]\n]+\]: .*|\]\([^)\n]*\)|<\/?(br|su[bp])>|^\s*\d+\. /gm, ' ');
  return prose.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether `copy` has all the code that the page shows, most of each paragraph, and not much else. */
export function isCopyOf(copy: string, answers: PageNode[]): boolean {
  const code = codeIn(answers);
  if (code.length > 0 && !/```|~~~/.test(copy)) return false;
  // An editor's signs are not in the copy, and a spacer may stand in the middle of a line.
  const exactLines = code.flatMap(({ text, isExact }) => (isExact ? text.split('\n') : []));
  let position = 0;
  for (const line of exactLines) {
    position = copy.indexOf(line, position);
    if (position < 0) return false;
  }
  const page = toMarkdown(answers);
  const copied = wordsOf(copy);
  const shown = wordsOf(page);
  if (shown.length === 0) return copy.trim() === page;
  if (code.every(({ isExact }) => isExact) && copied.length > shown.length * 1.5 + 1) return false;
  const unused = new Map<string, number>();
  for (const word of copied) unused.set(word, (unused.get(word) ?? 0) + 1);
  const isMissing = (word: string): boolean => {
    const count = unused.get(word) ?? 0;
    unused.set(word, count - 1);
    return count <= 0;
  };
  const paragraphs = page.split('\n\n').map(wordsOf);
  const missing = paragraphs.map((words) => words.filter(isMissing).length);
  return (
    paragraphs.every((words, index) => (missing[index] ?? 0) <= words.length / 2) &&
    missing.reduce((sum, count) => sum + count, 0) <= shown.length / 10
  );
}
