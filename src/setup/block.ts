// The marked block in somebody else's file. Text here is Latin-1, one character a byte, so no byte is ever changed.
// The opening mark lists what else was made for the block, so that it can be undone with no other record.

export type Made = 'newline' | 'file' | 'folder';

const OPENING = /^\s*# >>> oracle >>>(?: \(made: ([a-z, ]+)\))?\s*$/;
const CLOSING = /^\s*# <<< oracle <<<\s*$/;
const OUR_LINE = /\/runtime\/(shell\/oracle\.\w+|hooks\/post-commit)/;

// Beside that line, a block in git's config or in .git/info/exclude holds these.
const SECTION = /^\[hook "oracle"\]\s*$/;
const COMPANION = /^(\s*event = post-commit|\/\S*lefthook-local\.ya?ml)\s*$/;

function rowsOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function mentionsOurScript(text: string): boolean {
  return OUR_LINE.test(text);
}

export function hasOurGitSection(text: string): boolean {
  return rowsOf(text).some((row) => SECTION.test(row));
}

export function blockOffset(text: string): number | undefined {
  const rows = rowsOf(text);
  const index = rows.findIndex((row) => OPENING.test(row));
  return index === -1 ? undefined : rows.slice(0, index).join('').length;
}

/** The text as it would be had the block never been added. Lines that the user wrote inside it stay. */
export function withoutBlock(text: string): { text: string; made: Made[] } {
  let kept = '';
  let made: Made[] = [];
  let openedAt: number | undefined;
  let awaitsOurLine = false;
  let section = '';
  for (const row of rowsOf(text)) {
    const opening = OPENING.exec(row);
    if (opening) {
      made = made.concat((opening[1]?.split(', ') ?? []) as Made[]);
      openedAt = kept.length;
      awaitsOurLine = true;
    } else if (CLOSING.test(row) || (awaitsOurLine && OUR_LINE.test(row))) {
      awaitsOurLine = false;
    } else if (awaitsOurLine && SECTION.test(row)) {
      section = row;
    } else if (!(awaitsOurLine && COMPANION.test(row))) {
      // A key that was added to our section keeps its heading, or it would join the section above.
      const isCode = /^\s*[^\s#;]/.test(row);
      kept += isCode && !/^\s*\[/.test(row) ? section + row : row;
      if (isCode) section = '';
    }
  }
  // Once the user's own lines follow, the newline is needed to keep them apart.
  const hasSpareNewline = made.includes('newline') && openedAt === kept.length;
  return { text: hasSpareNewline ? kept.replace(/\n$/, '') : kept, made };
}

/** Adds the block at `offset`, which is the start of a line or the end of the text. */
export function withBlock(text: string, offset: number, line: string, made: Made[] = []): string {
  const before = text.slice(0, offset);
  const newline = before === '' || before.endsWith('\n') ? '' : '\n';
  const notes = newline ? [...made, 'newline'] : made;
  const opening = `# >>> oracle >>>${notes.length > 0 ? ` (made: ${notes.join(', ')})` : ''}`;
  return `${before}${newline}${opening}\n${line}\n# <<< oracle <<<\n${text.slice(offset)}`;
}

/** Where powerlevel10k's instant prompt is loaded. Output below that brings a warning. */
export function instantPromptOffset(text: string): number | undefined {
  return /(?<=^|\n)[^#\n]*p10k-instant-prompt/.exec(text)?.index;
}

/** Just below the `#!` line: a hook may end in `exit` or `exec`. */
export function scriptStartOffset(text: string): number {
  return /^#!.*\n?/.exec(text.replaceAll('\r', ' '))?.[0].length ?? 0;
}
