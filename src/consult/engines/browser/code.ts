// Reads a code block from the page, in each shape that the sites give it.
import { findAll, hasClass, rawText, without } from './nodes';
import type { PageElement, PageNode } from './snapshot';

export interface Code {
  language: string;
  text: string;
  /** False when the page may hold other text than the model wrote. */
  isExact: boolean;
}

const isEditor = (node: PageElement): boolean => hasClass(node, 'cm-content');
const isLine = (node: PageElement): boolean => hasClass(node, 'cm-line');
const isHeader = (node: PageElement): boolean => node.attributes['data-markdown-copy'] === 'exclude';
const isWrapper = (node: PageElement): boolean =>
  node.attributes['data-markdown-copy'] === 'code-block' || node.attributes['data-d-component'] === 'code_block';

export function isCodeBlock(node: PageElement): boolean {
  if (node.tag === 'code' || node.tag === 'samp') return rawText(node).includes('\n');
  return (
    node.tag === 'pre' || node.tag === 'code-block' || isWrapper(node) || hasClass(node, 'cm-editor') || isEditor(node)
  );
}

/** An editor draws only what is near the screen, with spacers for the rest, and signs for folds and odd characters. */
function standsForText(node: PageElement): boolean {
  const isSpacer = /\b(width|height)\s*:/.test(node.attributes.style ?? '') && !isLine(node) && !rawText(node).trim();
  return isSpacer || ['cm-gap', 'cm-foldPlaceholder', 'cm-specialChar'].some((name) => hasClass(node, name));
}

// Most sites name the language only in a header, beside a button.
function languageOf(block: PageElement, body: PageElement): string {
  const [header] = findAll([block], isHeader);
  const [label = header] = findAll(header?.children ?? [], (node) => hasClass(node, 'truncate'));
  const title = (label ? label.children : without([block], body)).map(rawText).join('');
  const name =
    /\blanguage-(\S+)/.exec(body.attributes.class ?? '')?.[1] ||
    body.attributes['data-language'] ||
    title.trim().toLowerCase();
  return /^[\w+#.-]+$/.test(name) ? name : '';
}

export function readCode(block: PageElement): Code {
  const [editor] = findAll([block], isEditor);
  const codes = findAll([block], ({ tag }) => tag === 'code' || tag === 'samp');
  const [pre] = findAll([block], ({ tag }) => tag === 'pre');
  const body = editor ?? codes[0] ?? pre ?? block;
  const lines = findAll([body], isLine);
  const withoutLastBreak = (node: PageElement): string => rawText(node).replace(/\n$/, '');
  // In `pre`, a last line break only ends the last line. So does one that an element makes.
  const keepsLastBreak = !pre && findAll(body.children, ({ tag }) => tag === 'div').length === 0 && body.tag === 'code';
  const wholeText = keepsLastBreak ? rawText(body) : withoutLastBreak(body);
  return {
    language: languageOf(block, body),
    text: lines.length > 0 ? lines.map(withoutLastBreak).join('\n') : wholeText,
    isExact: editor ? findAll(editor.children, standsForText).length === 0 : codes.length === 1 || body === pre,
  };
}

export function codeIn(answers: PageNode[]): Code[] {
  return findAll(answers, isCodeBlock).map(readCode);
}
