// Turns a rendered answer back into Markdown. The libraries for this bring a DOM, which would double the install.
import type { PageElement, PageNode } from './snapshot';

const DROPPED = new Set(['button', 'svg', 'script', 'style']);
const MARKS: Record<string, string> = { strong: '**', b: '**', em: '*', i: '*', del: '~~', s: '~~' };
const BLOCKS = /^(p|div|section|article|h[1-6]|pre|ul|ol|table|blockquote|hr)$/;

function isElement(node: PageNode): node is PageElement {
  return typeof node !== 'string';
}

/** The outermost elements under `node` with one of these tags. */
function find(node: PageElement, ...tags: string[]): PageElement[] {
  return node.children
    .filter(isElement)
    .flatMap((child) => (tags.includes(child.tag) ? [child] : find(child, ...tags)));
}

function rawText(node: PageNode): string {
  if (!isElement(node)) return node;
  return node.tag === 'br' ? '\n' : DROPPED.has(node.tag) ? '' : node.children.map(rawText).join('');
}

function backticksAround(text: string, atLeast: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), atLeast));
}

function holdsBlock(node: PageNode): boolean {
  return isElement(node) && (BLOCKS.test(node.tag) || node.children.some(holdsBlock));
}

function inline(node: PageNode): string {
  if (!isElement(node)) return node.replace(/[ \t\r\n]+/g, ' ');
  const { tag, attributes, children } = node;
  if (DROPPED.has(tag)) return '';
  if (tag === 'br') return '\n';
  if (tag === 'img') return `![${attributes.alt ?? ''}](${attributes.src ?? ''})`;
  if (tag === 'input') return attributes.type === 'checkbox' ? ('checked' in attributes ? '[x]' : '[ ]') : '';
  if (tag === 'code') {
    const [code, ticks] = [rawText(node), backticksAround(rawText(node), 1)];
    return ticks.length > 1 ? `${ticks} ${code} ${ticks}` : ticks + code + ticks;
  }
  // A formula is rendered twice over, and carries its source.
  const [source] = attributes.class?.startsWith('katex') ? find(node, 'annotation') : [];
  if (source) return `$${rawText(source)}$`;
  const text = children.map(inline).join('');
  if (tag === 'a' && attributes.href) return `[${text}](${attributes.href})`;
  return Object.hasOwn(MARKS, tag) && text.trim() ? MARKS[tag] + text + MARKS[tag] : text;
}

// The sites put a header with the language and a copy button around the code, so only `code` counts.
function codeBlock(node: PageElement, header: string = ''): string {
  const [code = node] = find(node, 'code');
  const language =
    /\blanguage-(\S+)/.exec(code.attributes.class ?? '')?.[1] ??
    /^[\w+#-]+$/.exec(header.trim().toLowerCase())?.[0] ??
    '';
  const text = rawText(code).replace(/\n$/, '');
  return `${backticksAround(text, 3)}${language}\n${text}\n${backticksAround(text, 3)}`;
}

function list({ tag, attributes, children }: PageElement): string {
  const items = children.filter(isElement).map((item, index) => {
    const marker = tag === 'ol' ? `${Number(attributes.start ?? 1) + index}. ` : '- ';
    const text = blocks(item.children).reduce(
      (joined, next) => (joined ? joined + (/^(-|1\.) /.test(next) ? '\n' : '\n\n') + next : next),
      '',
    );
    return marker + text.replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`);
  });
  return items.join('\n');
}

function table(node: PageElement): string {
  const cellText = (cell: PageElement): string => inline(cell).trim().replaceAll('|', '\\|').replaceAll('\n', '<br>');
  const [head = [], ...rows] = find(node, 'tr').map((row) => find(row, 'th', 'td').map(cellText));
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function block(node: PageElement): string[] {
  const { tag, children } = node;
  if (DROPPED.has(tag)) return [];
  if (tag === 'pre') return [codeBlock(node)];
  if (tag === 'code-block') return [codeBlock(node, rawText(node).replace(rawText(find(node, 'code')[0] ?? ''), ''))];
  if (tag === 'ul' || tag === 'ol') return [list(node)];
  if (tag === 'table') return [table(node)];
  if (tag === 'hr') return ['---'];
  if (tag === 'blockquote') return [blocks(children).join('\n\n').replace(/^/gm, '> ').replace(/^> $/gm, '>')];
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
