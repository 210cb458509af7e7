import { existsSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { OracleError } from '../platform/errors';
import { canWriteUnder, followLinks, isWritable } from '../platform/write';
import { blockOffset, type Made, withoutBlock } from './block';
import { countMissing, removeIfEmpty } from './folders';
import { CALLING_HOOK, canHoldBlock, isPresent, keepHook, keptPath, NEW_HOOK, restoreHook } from './kept-hook';
import { setupText } from './messages';
import { installedText, type Site } from './site';
import { readSiteText, writeSiteText } from './site-file';

/** One step of an install or uninstall: planned first, so that `--dry-run` shows exactly what would happen. */
export interface Change {
  /** `manual` is a step that the user has to take, as the file is read-only. */
  action: 'create' | 'edit' | 'move' | 'remove' | 'copy' | 'manual';
  path: string;
  detail: string;
  apply?: () => void;
}

function isReadOnly(path: string): boolean {
  return (existsSync(path) && !isWritable(path)) || !canWriteUnder(dirname(followLinks(path)));
}

function planKeeping(site: Site): Change[] {
  const kept = keptPath(site.file);
  if (isPresent(kept)) {
    throw new OracleError('hook-conflict', setupText.olderHook(kept, site.file));
  }
  const apply = (): void => {
    keepHook(site.file);
    try {
      writeSiteText(site.file, installedText(site, CALLING_HOOK, ['file']), 0o777);
    } catch (error) {
      restoreHook(site.file);
      throw error;
    }
  };
  return [
    { action: 'move', path: site.file, detail: setupText.movedAside(kept), apply },
    { action: 'create', path: site.file, detail: setupText.withLine(site.line) },
  ];
}

export function planInstall(site: Site): Change[] {
  const { file, line } = site;
  const before = readSiteText(file);
  const isGitHook = site.form === 'hook';
  if (site.byHand) return before?.includes(line) ? [] : [{ action: 'manual', path: file, detail: site.byHand }];
  if (isGitHook && isPresent(file) && blockOffset(before ?? '') === undefined && !canHoldBlock(file, before ?? '')) {
    return planKeeping(site);
  }
  const folders = Array<Made>(countMissing(dirname(followLinks(file)))).fill('folder');
  const after = installedText(
    site,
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
  const apply = (): void => writeSiteText(file, after, site.form ? 0o777 : 0o666);
  const [action, detail] =
    before === undefined ? (['create', setupText.withLine] as const) : (['edit', setupText.addLine] as const);
  return [{ action, path: file, detail: detail(line.replaceAll('\n', '\n  ')), apply }];
}

export function planUninstall(file: string): Change[] {
  const before = readSiteText(file) ?? '';
  const { text, made } = withoutBlock(before);
  if (text === before) return [];
  if (isReadOnly(file)) return [{ action: 'manual', path: file, detail: setupText.removeFromReadOnly() }];
  if (text === CALLING_HOOK && isPresent(keptPath(file))) {
    return [
      { action: 'move', path: keptPath(file), detail: setupText.movedBack(file), apply: () => restoreHook(file) },
    ];
  }
  if (!made.includes('file') || !['', NEW_HOOK, CALLING_HOOK].includes(text)) {
    return [{ action: 'edit', path: file, detail: setupText.removeBlock(), apply: () => writeSiteText(file, text) }];
  }
  const apply = (): void => {
    const target = followLinks(file);
    rmSync(target);
    removeIfEmpty(dirname(target), made.filter((thing) => thing === 'folder').length);
  };
  return [{ action: 'remove', path: file, detail: setupText.heldNothingElse(), apply }];
}
