import { existsSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { OracleError } from '../platform/errors';
import { canWriteUnder, followLinks, isWritable } from '../platform/write';
import { blockOffset, hasOurGitSection, type Made, withoutBlock } from './block';
import { withGitLock } from './git-lock';
import { CALLING_HOOK, canHoldBlock, isPresent, keepHook, keptPath, NEW_HOOK, restoreHook } from './kept-hook';
import { setupText } from './messages';
import { installedText, type Placement } from './placement';
import { countMissingFolders, readUserFile, removeEmptyFolders, writeUserFile } from './user-files';

/** One step of an install or uninstall: planned first, so that `--dry-run` shows exactly what would happen. */
export interface Change {
  /** `manual` is a step that the user has to take, as the file is read-only. `keep` names a file left as it is. */
  action: 'create' | 'edit' | 'move' | 'remove' | 'copy' | 'manual' | 'keep';
  path: string;
  detail: string;
  apply?: () => void;
}

function isReadOnly(path: string): boolean {
  return (existsSync(path) && !isWritable(path)) || !canWriteUnder(dirname(followLinks(path)));
}

/** git may write its config at any moment. So that is changed under git's lock, and planned again if git came first. */
function inTurn(
  file: string,
  before: string | undefined,
  after: string,
  write: () => void,
  plan: () => Change[],
): void {
  if (!hasOurGitSection(`${before ?? ''}\n${after}`)) {
    write();
    return;
  }
  const isWritten = withGitLock(file, () => {
    const isAsPlanned = readUserFile(file) === before;
    if (isAsPlanned) write();
    return isAsPlanned;
  });
  if (!isWritten) for (const change of plan()) change.apply?.();
}

function planKeeping(placement: Placement): Change[] {
  const kept = keptPath(placement.file);
  if (isPresent(kept)) {
    throw new OracleError('hook-conflict', setupText.olderHook(kept, placement.file));
  }
  const apply = (): void => {
    keepHook(placement.file);
    try {
      writeUserFile(placement.file, installedText(placement, CALLING_HOOK, ['file']), 0o777);
    } catch (error) {
      restoreHook(placement.file);
      throw error;
    }
  };
  return [
    { action: 'move', path: placement.file, detail: setupText.movedAside(kept), apply },
    { action: 'create', path: placement.file, detail: setupText.withLine(placement.line) },
  ];
}

export function planInstall(placement: Placement): Change[] {
  const { file, line } = placement;
  const before = readUserFile(file);
  const isGitHook = placement.form === 'hook';
  if (placement.byHand)
    return before?.includes(line) ? [] : [{ action: 'manual', path: file, detail: placement.byHand }];
  if (isGitHook && isPresent(file) && blockOffset(before ?? '') === undefined && !canHoldBlock(file, before ?? '')) {
    return planKeeping(placement);
  }
  const folders = Array<Made>(countMissingFolders(dirname(followLinks(file)))).fill('folder');
  const after = installedText(
    placement,
    before ?? (isGitHook ? NEW_HOOK : ''),
    before === undefined ? ['file', ...folders] : [],
  );
  if (after === before) return [];
  if (isReadOnly(file)) {
    if (before?.includes(line)) return [];
    return [{ action: 'manual', path: file, detail: setupText.addToReadOnly(line) }];
  }
  if (before?.includes('# SIG # Begin signature block')) {
    return [{ action: 'manual', path: file, detail: setupText.addToSigned(line) }];
  }
  const write = (): void => writeUserFile(file, after, placement.form ? 0o777 : 0o666);
  const apply = (): void => inTurn(file, before, after, write, () => planInstall(placement));
  const shown = line.replaceAll('\n', '\n  ');
  if (before === undefined) return [{ action: 'create', path: file, detail: setupText.withLine(shown), apply }];
  return [{ action: 'edit', path: file, detail: setupText.addLine(shown), apply }];
}

export function planUninstall(file: string): Change[] {
  const before = readUserFile(file) ?? '';
  const { text, made } = withoutBlock(before);
  if (text === before) return [];
  if (isReadOnly(file)) return [{ action: 'manual', path: file, detail: setupText.removeFromReadOnly() }];
  if (text === CALLING_HOOK && isPresent(keptPath(file))) {
    return [
      { action: 'move', path: keptPath(file), detail: setupText.movedBack(file), apply: () => restoreHook(file) },
    ];
  }
  const change = (write: () => void): void => inTurn(file, before, text, write, () => planUninstall(file));
  if (!made.includes('file') || !['', NEW_HOOK, CALLING_HOOK].includes(text)) {
    return [
      {
        action: 'edit',
        path: file,
        detail: setupText.removeBlock(),
        apply: () => change(() => writeUserFile(file, text)),
      },
    ];
  }
  const apply = (): void => {
    const target = followLinks(file);
    change(() => rmSync(target));
    removeEmptyFolders(dirname(target), made.filter((thing) => thing === 'folder').length);
  };
  return [{ action: 'remove', path: file, detail: setupText.heldNothingElse(), apply }];
}
