// The pages that a web search led to, as the list that ends the answer.
import { toSafeLine } from '../../platform/text';
import type { Source } from '../types';

/** A page chose its own title and address, so neither may break out of its link. */
function linkTo(url: URL, title: string | null | undefined): string {
  const words = toSafeLine(title ?? '').trim() || url.host;
  const address = url.href.replace(/[()\\]/g, '\\$&');
  return `- [${words.replace(/[\\[\]<>`*_]/g, '\\$&')}](${address})\n`;
}

/** What to add to `answer`: each web page once, in the order of citing. Empty if there is none. */
export function sourceList(answer: string, sources: readonly Source[]): string {
  const links = new Map<string, string>();
  for (const { url = '', title } of sources) {
    if (!/^https?:/i.test(url) || !URL.canParse(url)) continue;
    const page = new URL(url);
    if (!links.has(page.href)) links.set(page.href, linkTo(page, title));
  }
  if (links.size === 0) return '';
  return `${answer.endsWith('\n') ? '' : '\n'}\n## Sources\n\n${[...links.values()].join('')}`;
}
