// Markdown as a terminal shows it. What is not understood is shown as written, so that no word is lost.
import type { MarkedToken, Token, Tokens } from 'marked';
import { backticksAround, toSafeText } from '../../platform/text';
import { paint, type Span, widthOf, wrap } from './spans';

export interface Look {
  columns: number;
  /** Without it, Markdown's own marks stay wherever a style would stand for them. */
  hasColour: boolean;
}

const STYLE = { bold: 1, dim: 2, italic: 3, underline: 4, struck: 9, red: 31, green: 32, magenta: 35, cyan: 36 };
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00a0' };
const LAST_CODE_POINT = 0x10ffff;
/** CommonMark finds no emphasis in `**注意：**这`, as no blank follows the punctuation. */
const CHINESE_BOLD = /\*\*([^*\n]+[：。，！？；）」”》])\*\*/;
const DIFF_STYLES: Record<string, number> = { '-': STYLE.red, '+': STYLE.green };
const COLUMN_GAP = ' │ ';

function decodeEntities(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d+|x[\da-fA-F]+));/g, (whole, name, number) => {
    if (name) return ENTITIES[name] ?? whole;
    const code = Number(`0${number}`);
    return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : whole;
  });
}

function inline(tokens: Token[], look: Look, style: readonly number[] = []): Span[] {
  const span = (text: string, ...more: number[]): Span => ({ text, style: [...style, ...more] });
  const marked = (mark: string, inner: Token[], code: number): Span[] =>
    look.hasColour ? inline(inner, look, [...style, code]) : [span(mark), ...inline(inner, look), span(mark)];
  return (tokens as MarkedToken[]).flatMap((token): Span[] => {
    switch (token.type) {
      case 'text':
        return decodeEntities(token.raw)
          .split(CHINESE_BOLD)
          .flatMap((raw, at) => (at % 2 ? marked('**', [{ type: 'plain', raw }], STYLE.bold) : span(raw)));
      case 'escape':
        return [span(token.text)];
      case 'br':
        return [span('\n')];
      case 'strong':
        // In talk about code, __init__ is a name.
        return /^__\w+__$/.test(token.raw) ? [span(token.raw)] : marked('**', token.tokens, STYLE.bold);
      case 'em':
        return marked(token.raw.charAt(0), token.tokens, STYLE.italic);
      case 'del':
        // One tilde marks a range, as in 3~5. Not every terminal can strike through, so the marks stay.
        return [token.raw.startsWith('~~') ? span(token.raw, STYLE.struck) : span(token.raw)];
      case 'codespan':
        return [span(look.hasColour ? token.text : token.raw, STYLE.cyan)];
      case 'link':
      case 'image': {
        // The target is always in sight, so a label cannot pass for another address.
        const label = inline(token.tokens, look, [...style, STYLE.underline]);
        if (!/^!?\[/.test(token.raw) || token.text === token.href) return label;
        return [...label, span(` (${token.href}${token.title ? ` "${token.title}"` : ''})`, STYLE.dim)];
      }
      default:
        return [span(token.raw)];
    }
  });
}

function wrapped(spans: Span[], { columns, hasColour }: Look): string[] {
  return wrap(spans, columns).map((line) => paint(line, hasColour).trimEnd());
}

function verbatim(text: string, { hasColour }: Look, ...style: number[]): string[] {
  return paint([{ text, style }], hasColour).split('\n');
}

const narrowed = (look: Look, by: number): Look => ({ ...look, columns: look.columns - by });

function list({ items, ordered, start, loose }: Tokens.List, look: Look): string[] {
  return items.flatMap((item, index) => {
    const box = item.task ? `[${item.checked ? 'x' : ' '}] ` : '';
    const marker = `${ordered ? `${Number(start) + index}.` : '•'} ${box}`;
    const [first = '', ...rest] = blocks(item.tokens, narrowed(look, marker.length), loose);
    const lines = [marker + first, ...rest.map((line) => line && ' '.repeat(marker.length) + line)];
    return loose && index > 0 ? ['', ...lines] : lines;
  });
}

/** The lexer drops the cells that a row has too many, as when its code holds a bar. */
function hasSpareCells({ raw, header }: Tokens.Table): boolean {
  const cellsOf = (row: string): string[] =>
    row
      .replace(/\\./g, '_')
      .trim()
      .replace(/^\||\|$/g, '')
      .split('|');
  return raw.split('\n').some((row) => cellsOf(row).length > header.length);
}

function table(token: Tokens.Table, look: Look): string[] {
  if (hasSpareCells(token)) return verbatim(token.raw.trimEnd(), look);
  const header = token.header.map(({ tokens }) => inline(tokens, look, [STYLE.bold]));
  const rows = token.rows.map((row) => row.map(({ tokens }) => inline(tokens, look)));
  const widths = header.map((title, at) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[at] ?? [])), widthOf(title)),
  );
  const rule = widths.map((width) => '─'.repeat(width)).join('─┼─');
  if (rule.length > look.columns && rows.length > 0) {
    // Too wide for a grid: each row becomes a paragraph of named values.
    const named = (cell: Span[], at: number): string[] =>
      wrapped([...(header[at] ?? []), { text: ': ', style: [] }, ...cell], look);
    return rows.flatMap((row) => ['', ...row.flatMap(named)]).slice(1);
  }
  const padded = (cell: Span[], at: number): string => {
    const spare = (widths[at] ?? 0) - widthOf(cell);
    const before = { left: 0, center: Math.floor(spare / 2), right: spare }[token.align[at] ?? 'left'];
    return ' '.repeat(before) + paint(cell, look.hasColour) + ' '.repeat(spare - before);
  };
  const line = (row: Span[][]): string => row.map(padded).join(COLUMN_GAP).trimEnd();
  return [line(header), rule, ...rows.map(line)];
}

function block(token: MarkedToken, look: Look): string[] {
  switch (token.type) {
    case 'space':
    case 'checkbox':
      return [];
    case 'heading': {
      const style = [STYLE.bold, STYLE.magenta, ...(token.depth <= 2 ? [STYLE.underline] : [])];
      const marks = look.hasColour ? [] : [{ text: `${'#'.repeat(token.depth)} `, style }];
      return wrapped([...marks, ...inline(token.tokens, look, style)], look);
    }
    case 'paragraph':
    case 'text': {
      const words = (token.tokens ?? [token]).filter(({ type }) => type !== 'checkbox');
      return wrapped(inline(words, look), look);
    }
    case 'code': {
      // Neither wrapped nor given a margin, so that it can be copied.
      const fence = backticksAround(token.text, 3);
      const styleOf = (line: string): number => (token.lang === 'diff' && DIFF_STYLES[line.charAt(0)]) || STYLE.cyan;
      return [
        ...verbatim(fence + (token.lang ?? ''), look, STYLE.dim),
        ...token.text.split('\n').flatMap((line: string) => verbatim(line, look, styleOf(line))),
        ...verbatim(fence, look, STYLE.dim),
      ];
    }
    case 'blockquote':
      return blocks(token.tokens, narrowed(look, 2)).map((line) => `│ ${line}`.trimEnd());
    case 'list':
      return list(token, look);
    case 'table':
      return table(token, look);
    case 'hr':
      return ['─'.repeat(Math.max(3, look.columns))];
    default:
      return verbatim(token.raw.trimEnd(), look);
  }
}

function blocks(tokens: Token[], look: Look, isSpaced: boolean = true): string[] {
  return (tokens as MarkedToken[])
    .map((token) => block(token, look))
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (isSpaced && index > 0 ? ['', ...lines] : lines));
}

export async function renderMarkdown(markdown: string, look: Look): Promise<string[]> {
  const text = toSafeText(markdown);
  try {
    const { lexer } = await import('marked');
    return blocks(lexer(text), look);
  } catch {
    // Nesting can be deeper than the stack, and the answer is paid for.
    return text.split('\n');
  }
}
