// Turns a rendered answer back into Markdown. The libraries for this bring a DOM, which would double the install.
import { backticksAround } from '../../../platform/text';
import { isCodeBlock, readCode } from './code';
import { BLOCKS, findAll, isDropped, isElement, isWritingBlock, rawText, without } from './nodes';
import type { PageElement, PageNode } from './snapshot';

const MARKS: Record<string, string> = { strong: '**', b: '**', em: '*', i: '*', del: '~~', s: '~~' };

/** The outermost elements under `node` with one of these tags. */
function find(node: PageElement, ...tags: string[]): PageElement[] {
  return findAll(node.children, ({ tag }) => tags.includes(tag));
}

/** Escapes what would be read as markup, and leaves `snake_case` and `2 * 3` as they are. */
function literal(text: string): string {
  return text.replace(/`|<(?=[a-z/])|\*(?! )|(?<! )\*|\b_+|_+\b|^#(?=#* )/gi, (marks) => marks.replace(/./g, '\\$&'));
}

function holdsBlock(node: PageNode): boolean {
  return (
    isElement(node) &&
    !isDropped(node) &&
    (BLOCKS.test(node.tag) || isCodeBlock(node) || node.children.some(holdsBlock))
  );
}

function inline(node: PageNode): string {
  if (!isElement(node)) return literal(node.replace(/[ \t\r\n]+/g, ' '));
  const { tag, attributes, children } = node;
  if (isDropped(node)) return '';
  if (tag === 'br') return '\n';
  if (tag === 'img') return `![${attributes.alt ?? ''}](${attributes.src ?? ''})`;
  if (tag === 'input') return attributes.type === 'checkbox' ? ('checked' in attributes ? '[x]' : '[ ]') : '';
  if (tag === 'code' || attributes['data-markdown-copy'] === 'inline-code') {
    const code = rawText(node);
    const ticks = backticksAround(code, 1);
    return ticks.length > 1 || /^ .*\S.* $/.test(code) ? `${ticks} ${code} ${ticks}` : ticks + code + ticks;
  }
  // A formula is rendered twice over, and carries its source.
  const [source] = attributes.class?.startsWith('katex') ? find(node, 'annotation') : [];
  const formula = attributes['data-math'] ?? (source && rawText(source));
  if (formula) return `$${formula}$`;
  const text = children.map(inline).join('');
  if (tag === 'a' && attributes.href) return `[${text}](${attributes.href})`;
  if (tag === 'sup' || tag === 'sub') return text && `<${tag}>${text}</${tag}>`;
  return Object.hasOwn(MARKS, tag) ? text.replace(/\S(.*\S)?/s, (core) => MARKS[tag] + core + MARKS[tag]) : text;
}

function codeBlock(node: PageElement): string {
  const { language, text } = readCode(node);
  return `${backticksAround(text, 3)}${language}\n${text}\n${backticksAround(text, 3)}`;
}

function quote(text: string): string {
  return text
    .split('\n')
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n');
}

function list({ tag, attributes, children }: PageElement): string {
  const items = children.filter(isElement).map((item, index) => {
    const marker = tag === 'ol' ? `${Number(attributes.start ?? 1) + index}. ` : '- ';
    const text = blocks(item.children).reduce(
      (joined, next) => (joined ? joined + (/^(-|1\.) /.test(next) ? '\n' : '\n\n') + next : next),
      '',
    );
    return marker + text.replace(/\n(?=[^\n])/g, `\n${' '.repeat(marker.length)}`);
  });
  return items.join('\n');
}

function table(node: PageElement): string {
  const cellText = (cell: PageElement): string =>
    blocks(cell.children).join('\n').replaceAll('|', '\\|').replaceAll('\n', '<br>');
  const [head = [], ...rows] = find(node, 'tr').map((row) => find(row, 'th', 'td').map(cellText));
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A writing block is a card, with a title and tools around its text. */
function writing({ children }: PageElement): PageNode[] {
  const marked = findAll(children, ({ attributes }) => 'data-markdown-copy-content' in attributes);
  return marked.length > 0 ? marked : findAll(children, ({ tag }) => tag === 'header').reduce(without, children);
}

function block(node: PageElement): string[] {
  const { tag, children } = node;
  if (isDropped(node)) return [];
  if (node.attributes['data-math']) return [inline(node)];
  if (isWritingBlock(node)) return blocks(writing(node));
  if (isCodeBlock(node)) return [codeBlock(node)];
  if (tag === 'ul' || tag === 'ol') return [list(node)];
  if (tag === 'table') return [table(node)];
  if (tag === 'hr') return ['---'];
  if (tag === 'blockquote') return [quote(blocks(children).join('\n\n'))];
  return /^h[1-6]$/.test(tag) ? [`${'#'.repeat(Number(tag[1]))} ${inline(node).trim()}`] : blocks(children);
}

function blocks(nodes: PageNode[]): string[] {
  const result: string[] = [];
  let line = '';
  for (const node of nodes) {
    if (isElement(node) && holdsBlock(node)) {
      result.push(line.trim(), ...block(node));
      line = '';
    } else {
      line += inline(node);
    }
  }
  return [...result, line.trim()].filter(Boolean);
}

export function toMarkdown(answers: PageNode[]): string {
  return answers.flatMap((answer) => blocks([answer])).join('\n\n');
}
