// Dotfiles from another system name its data folder. A link from there to our scripts leaves the dotfiles as they are.
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { toJsonText } from '../platform/json';
import { writeAtomically } from '../platform/write';
import { type Host, scriptsFolder } from './host';
import { countMissingFolders, removeEmptyFolders } from './user-files';

interface Link {
  path: string;
  madeFolders: number;
}

const listPath = (host: Host): string => join(scriptsFolder(host), 'links.json');

function readLinks(host: Host): Link[] {
  try {
    return [...JSON.parse(readFileSync(listPath(host), 'utf8')).links];
  } catch {
    return [];
  }
}

export function isLinkToScripts(path: string, host: Host): boolean {
  const scripts = scriptsFolder(host);
  if (!existsSync(path) || !existsSync(scripts)) return false;
  return lstatSync(path).isSymbolicLink() && realpathSync(path) === realpathSync(scripts);
}

/** `path` is missing, or a link that leads nowhere. */
export function linkToScripts(path: string, host: Host): void {
  const links = [{ path, madeFolders: countMissingFolders(dirname(path)) }, ...readLinks(host)];
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true });
  symlinkSync(scriptsFolder(host), path, 'junction');
  writeAtomically(listPath(host), toJsonText({ version: 1, links }));
}

export function removeLinks(host: Host): void {
  for (const { path, madeFolders } of readLinks(host)) {
    if (!isLinkToScripts(path, host)) continue;
    unlinkSync(path);
    removeEmptyFolders(dirname(path), madeFolders);
  }
}
