import { foldersLoadedBy } from '../platform/dotfiles';
import { OracleError } from '../platform/errors';
import { blockOffset, instantPromptOffset, type Made, scriptStartOffset, withBlock, withoutBlock } from './block';
import { type Host, scriptsFolder } from './host';
import { setupText } from './messages';
import { isLinkToScripts } from './script-links';
import { SHELL_NAMES, SHELLS, type ShellName, sourceLine } from './shells';
import { readUserFile } from './user-files';

export const TARGETS = [...SHELL_NAMES, 'hook'] as const;
export type Target = (typeof TARGETS)[number];

/** Which line goes into which file of the user's, inside our marked block. */
export interface Placement {
  target: Target;
  file: string;
  line: string;
  /** git runs a `hook` itself, so it needs a #! line and a mode. In it and in a `script` the block comes first. */
  form?: 'hook' | 'script';
  /** Where the block goes, if neither at the top nor at the end. */
  offset?: number;
  /** Why we cannot edit the file and what to add to it, worded to follow its name. */
  byHand?: string;
}

export function shellPlacements(shell: ShellName, host: Host): Placement[] {
  const home = SHELLS[shell].isNative ? host.nativeHome : host.home;
  return SHELLS[shell].rcFiles(host).map((file) => {
    // A synced line that works here stays, or two machines would rewrite it in turn.
    const synced = foldersLoadedBy(file, home).find((folder) => isLinkToScripts(folder, host));
    return { target: shell, file, line: sourceLine(shell, synced ?? scriptsFolder(host), home) };
  });
}

export function hasBlock(file: string): boolean {
  return blockOffset(readUserFile(file) ?? '') !== undefined;
}

export function isBelowInstantPrompt(text: string): boolean {
  return (blockOffset(text) ?? 0) > (instantPromptOffset(text) ?? text.length);
}

/** The file's text with the placement's block in it. A block that is right already stays where the user left it. */
export function installedText(placement: Placement, text: string, made: Made[]): string {
  if (/^(\xff\xfe|\xfe\xff)/.test(text)) {
    throw new OracleError('encoding', setupText.utf16(placement.file));
  }
  const line = Buffer.from(placement.line).toString('latin1');
  const offset = isBelowInstantPrompt(text) ? undefined : blockOffset(text);
  if (offset !== undefined && text.includes(line, offset)) return text;
  const bare = withoutBlock(text);
  // Only the top and the end of a script are sure to lie between two commands.
  const goesOnTop =
    placement.form !== undefined || (placement.target !== 'hook' && instantPromptOffset(bare.text) !== undefined);
  const usualOffset = goesOnTop ? scriptStartOffset(bare.text) : (placement.offset ?? Infinity);
  const stillMade = [...made, ...bare.made.filter((thing) => thing !== 'newline')];
  return withBlock(bare.text, Math.min(offset ?? usualOffset, bare.text.length), line, stillMade);
}
