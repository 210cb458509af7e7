// Turns an entry of several lines into one.
import { splitLines, toSafeLine } from '../../platform/text';

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the sequences to drop
const ESCAPES = /\x1b(?:\[[0-9;?]*[a-zA-Z]?|\(B)|\^\[\[[0-9;]*m/g;
const WIDE = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60]/g;
const ATTRIBUTION = /^(?:--|—|―)/;
const LABEL = /^(?:[QA]:|(?:作者|题目|題目|出处|出處)[:：]|[*•·-] |\d{1,2}[.)] )/;
/** Prose is wrapped later than this column, so a line that stops before it was ended on purpose. */
const WRAP = 56;

/** Drops colours, and applies backspaces as a terminal would. */
export function unstyle(text: string): string {
  const plain = text.replace(ESCAPES, '');
  if (!plain.includes('\b')) return plain;
  const kept: string[] = [];
  for (const character of plain) {
    if (character !== '\b') kept.push(character);
    else if (kept.at(-1) !== '\n') kept.pop();
  }
  return kept.join('');
}

function isDrawn(line: string): boolean {
  const marks = line.match(/[|/\\_=+*#~^<>()[\]`'.:@-]/g)?.length ?? 0;
  return marks >= 3 && marks > line.replace(/\s/g, '').length * 0.6 && !/^[.*\s]+$/.test(line);
}

export function isArt(text: string): boolean {
  const lines = splitLines(text)
    .map((line) => line.trim())
    .filter(Boolean);
  const count = (test: (line: string) => boolean): number => lines.filter(test).length;
  return (
    /[│┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛▀-▟]|\+-{3,}\+/.test(text) ||
    count((line) => /^\|.*\|$/.test(line)) >= Math.min(2, lines.length) ||
    count(isDrawn) >= Math.min(2, lines.length) ||
    count((line) => /\S(?: {4}|\t)\s*\S/.test(line.replace(/^\S{0,8}[:.]/, ''))) >= Math.max(3, lines.length / 2)
  );
}

function joint(above: string, below: string): string {
  if (ATTRIBUTION.test(below)) return ' ';
  const width = above.length + (above.match(WIDE)?.length ?? 0);
  const isShort = width < WRAP;
  if (LABEL.test(below) || (isShort && (ATTRIBUTION.test(above) || /^(?:作者|https?:)/.test(above)))) return ' / ';
  const endsChinese = above.slice(-2).search(WIDE) >= 0;
  const startsChinese = below.slice(0, 2).search(WIDE) >= 0;
  if (!endsChinese && !startsChinese) {
    return width + below.search(/ |$/) < WRAP && /^["'“‘(]?\p{Lu}/u.test(below) && !/^I\b/.test(below) ? ' / ' : ' ';
  }
  if (/[，、；：]$/.test(above)) return '';
  if (isShort && (width < 40 || /[。！？》」”）)]$/.test(above))) return ' / ';
  return endsChinese && startsChinese ? '' : ' ';
}

/** Wrapped prose is joined. Verse, a title and an author keep a visible break. */
export function toOneLine(text: string): string {
  const lines = splitLines(text).map(toSafeLine).filter(Boolean);
  return lines.map((line, at) => (at === 0 ? line : joint(lines[at - 1] ?? '', line) + line)).join('');
}
