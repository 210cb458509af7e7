import { join } from 'node:path';
import { editText } from '../platform/edit';
import { OracleError } from '../platform/errors';
import { readText } from '../platform/read';
import { appendLines, toSafeLines } from '../platform/text';
import { loadTable, type Table } from './game/knowledge';
import { withoutPersonal } from './game/personal';
import { type Domain, type GameFolders, MAX_STATE_BYTES, MAX_TEXT_LENGTH } from './state';

const WELL_KNOWN = 3;

export function entryKey(entry: string): string {
  return entry.normalize('NFKC').toLowerCase().replaceAll('’', "'");
}

function parseList(text: string): string[] {
  return toSafeLines(text).filter((line) => line !== '' && !line.startsWith('#'));
}

/** The entries that are not among `known`, in any letter case, each once. */
function newEntries(entries: string[], known: string[]): string[] {
  const keys = new Set(known.map(entryKey));
  return entries.filter((entry) => !keys.has(entryKey(entry)) && keys.add(entryKey(entry)));
}

/** A secret must be something that the player has heard of. */
export function wellKnownNames(table: Table): string[] {
  const { entries } = withoutPersonal(table);
  return entries.filter(({ popularity }) => popularity >= WELL_KNOWN).map(({ name }) => name.en);
}

function bundledEntries({ skill }: GameFolders, domain: Domain): string[] {
  return wellKnownNames(loadTable(skill, domain));
}

export function ownListPath({ stateFolder }: GameFolders, domain: Domain): string {
  return join(stateFolder, 'secrets', `${domain}s.txt`);
}

export function loadList(folders: GameFolders, domain: Domain): { entries: string[]; ownCount: number } {
  const path = ownListPath(folders, domain);
  const bundled = bundledEntries(folders, domain);
  const own = newEntries(parseList(readText(path, MAX_STATE_BYTES)?.text ?? ''), bundled);
  if (own.some((entry) => entry.length > MAX_TEXT_LENGTH)) {
    throw new OracleError('too-large', `${path} has a line over ${MAX_TEXT_LENGTH} characters. Keep one entry a line.`);
  }
  return { entries: bundled.concat(own), ownCount: own.length };
}

/** Appends the entries that are new and returns them. */
export function addEntries(folders: GameFolders, domain: Domain, entries: string[]): string[] {
  let added: string[] = [];
  editText(ownListPath(folders, domain), MAX_STATE_BYTES, (text) => {
    added = newEntries(entries, bundledEntries(folders, domain).concat(parseList(text)));
    return appendLines(text, added);
  });
  return added;
}
