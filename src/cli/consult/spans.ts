// Styled text for a terminal, and breaking it into lines.
import stringWidth from 'fast-string-width';
import { toSafeText } from '../../platform/text';

export interface Span {
  text: string;
  /** SGR codes. */
  style: readonly number[];
}

const WIDE = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
const OPENING = '（「『《【';
const CLOSING = '，。、；：！？）」』》】';
/** Chinese has no blanks, so each character is a word, with the punctuation that clings to it. */
const WORD = new RegExp(`\\n| +|[${OPENING}]?[${WIDE}][${CLOSING}]*|[^ \\n${WIDE}][^ \\n${WIDE}${OPENING}]*`, 'gu');
const MAY_BEGIN_LINE = new RegExp(`^[${OPENING}${WIDE}]`, 'u');
const MAY_END_LINE = new RegExp(`[ ${CLOSING}]$`, 'u');

/** The only place that makes an escape code, and all text passes it. A pager forgets styles at a line's end. */
export function paint(spans: readonly Span[], hasColour: boolean): string {
  return spans
    .map(({ text, style }) => {
      const safe = toSafeText(text);
      return hasColour && style.length > 0 ? safe.replace(/[^\n]+/g, `\x1b[${style.join(';')}m$&\x1b[0m`) : safe;
    })
    .join('');
}

export function widthOf(spans: readonly Span[]): number {
  return stringWidth(paint(spans, false));
}

/** Runs that no line break may part, such as a piece of code and the comma after it. */
function unbreakableRuns(spans: readonly Span[]): Span[][] {
  const runs: Span[][] = [];
  let previous = '\n';
  for (const { text, style } of spans) {
    for (const word of text.match(WORD) ?? []) {
      const mayBreak = previous === '\n' || word === '\n' || MAY_END_LINE.test(previous) || MAY_BEGIN_LINE.test(word);
      if (mayBreak) runs.push([]);
      runs.at(-1)?.push({ text: word, style });
      previous = word;
    }
  }
  return runs;
}

function append(line: Span[], span: Span): void {
  const last = line.at(-1);
  if (last?.style === span.style) last.text += span.text;
  else line.push(span);
}

/** A word longer than the line, such as an address, stays whole. */
export function wrap(spans: readonly Span[], columns: number): Span[][] {
  let line: Span[] = [];
  const lines = [line];
  let used = 0;
  for (const run of unbreakableRuns(spans)) {
    const isBreak = run[0]?.text === '\n';
    const width = widthOf(run);
    if (isBreak || (used > 0 && used + width > columns)) {
      line = [];
      lines.push(line);
      used = 0;
    }
    if (isBreak) continue;
    for (const span of run) append(line, span);
    used += width;
  }
  return lines;
}
