import { join } from 'node:path';
import { toJsonText } from '../platform/json';
import { entryKey } from '../platform/paths';
import { readText } from '../platform/read';
import { writeAtomically } from '../platform/write';
import type { Host } from './host';
import { TARGETS, type Target } from './placement';

export interface Install {
  target: Target;
  file: string;
}

/** Where blocks were installed, so that the last uninstall knows that it is the last. */
export interface Ledger {
  /** How many folders were made for the data folder to exist. */
  madeFolders: number;
  installs: Install[];
}

export function ledgerPath(host: Host): string {
  return join(host.data, 'installs.json');
}

/** Blocks carry all that is needed to undo them, so a damaged ledger only means that we look for them again. */
export function readLedger(host: Host): Ledger {
  try {
    const { madeFolders, installs } = JSON.parse(readText(ledgerPath(host), 1024 ** 2)?.text ?? '') as Ledger;
    const valid = installs.filter(({ target, file }) => TARGETS.includes(target) && typeof file === 'string');
    return { madeFolders: Number(madeFolders) || 0, installs: valid };
  } catch {
    return { madeFolders: 0, installs: [] };
  }
}

export function saveLedger(host: Host, { madeFolders, installs }: Ledger): void {
  writeAtomically(ledgerPath(host), toJsonText({ version: 1, madeFolders, installs: uniqueInstalls(installs) }));
}

export function uniqueInstalls(installs: Install[]): Install[] {
  return [...new Map(installs.map(({ target, file }) => [entryKey(file), { target, file }])).values()];
}
