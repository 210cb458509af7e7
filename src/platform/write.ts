import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { errorCode, fileError, OracleError } from './errors';
import { refuseIfLockLost } from './held-locks';
import { errorText } from './messages';
import { isDeviceName, pathBelow } from './paths';
import { leftoversIn, uniqueName } from './processes';
import { sleepSync } from './time';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;
const STAGING_ENDING = '.oracle.tmp';

/** Where a write to `path` lands, also through a link whose target does not exist yet. */
export function followLinks(path: string): string {
  let target = path;
  for (let hops = 0; hops < 40 && lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink(); hops++) {
    target = resolve(realpathSync(dirname(target)), readlinkSync(target));
  }
  return target;
}

function stage(path: string, data: string | Buffer, mode: number, original: Stats | undefined): void {
  const descriptor = openSync(path, 'wx', original ? 0o600 : mode);
  try {
    writeFileSync(descriptor, data);
    if (original) {
      const staged = fstatSync(descriptor);
      if (staged.uid !== original.uid || staged.gid !== original.gid) {
        fchownSync(descriptor, original.uid, original.gid);
      }
      fchmodSync(descriptor, original.mode & 0o7777);
    }
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

// A rename would cut a hard link, or lose an owner or group that we may not give, so such a file is rewritten in
// place. Growing it first means that a full disk fails before any of its bytes has changed.
function overwrite(path: string, data: Buffer, oldSize: number): void {
  refuseIfLockLost();
  const descriptor = openSync(path, 'r+');
  try {
    try {
      for (let at = oldSize; at < data.length; ) at += writeSync(descriptor, data, at, data.length - at, at);
    } catch (error) {
      ftruncateSync(descriptor, oldSize);
      throw error;
    }
    writeFileSync(descriptor, data);
    ftruncateSync(descriptor, data.length);
  } finally {
    closeSync(descriptor);
  }
}

/** False for a file without a write bit even under root, who could write it but was plainly not meant to. */
export function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return (statSync(path).mode & 0o222) !== 0;
  } catch {
    return false;
  }
}

/** Whether files can be made in `folder`, which need not exist yet. */
export function canWriteUnder(folder: string): boolean {
  if (isInForeignHome(folder)) return false;
  return existsSync(folder) ? statSync(folder).isDirectory() && isWritable(folder) : canWriteUnder(dirname(folder));
}

/** Deletes what killed writes left beside `target`. Version 0.1 used a plain `.tmp`, which is ours only with this name. */
export function clearStaging(target: string): void {
  const isStaging = (before: string, after: string): boolean =>
    after === STAGING_ENDING || (before === `.${basename(target)}` && after === '.tmp');
  for (const path of leftoversIn(dirname(target), isStaging)) rmSync(path, { force: true });
}

function replace(target: string, data: string | Buffer, mode: number, original: Stats | undefined): void {
  makeFolder(dirname(target));
  clearStaging(target);
  const staging = join(dirname(target), `.${basename(target)}.${uniqueName()}${STAGING_ENDING}`);
  try {
    stage(staging, data, mode, original);
    refuseIfLockLost();
    retryWhileBusy(() => renameSync(staging, target));
  } finally {
    rmSync(staging, { force: true });
  }
}

/** Replaces a file in one step, keeping its links, mode and owner. `mode` is for a new file. */
export function writeAtomically(path: string, data: string | Buffer, mode: number = 0o666): void {
  if (isDeviceName(basename(path))) throw new OracleError('file', errorText.deviceName(path));
  try {
    refuseForeignHome(path);
    const target = followLinks(path);
    const original = statSync(target, { throwIfNoEntry: false });
    // The system's own refusal comes first, as it tells a read-only file system from a permission.
    if (original) accessSync(target, constants.W_OK);
    if (original && !(original.isFile() && isWritable(target))) throw Object.assign(new Error(), { code: 'EACCES' });
    if (original && original.nlink > 1) {
      overwrite(target, Buffer.from(data), original.size);
      return;
    }
    try {
      replace(target, data, mode, original);
    } catch (error) {
      if (!original || (error as NodeJS.ErrnoException).syscall !== 'fchown') throw error;
      overwrite(target, Buffer.from(data), original.size);
    }
  } catch (error) {
    throw fileError('write', path, error);
  }
}

const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1280];

/** Windows refuses to rename or delete a file while a reader or a virus scanner has it open. Elsewhere a refusal is final. */
export function retryWhileBusy(change: () => void): void {
  for (const pause of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      change();
      return;
    } catch (error) {
      if (!['EPERM', 'EBUSY', 'EACCES'].includes(errorCode(error) ?? '')) throw error;
      sleepSync(pause);
    }
  }
  change();
}

/** Whether root, having kept another user's HOME (`sudo -E`, `su -m`), is about to write there. */
export function isInForeignHome(path: string): boolean {
  const home = process.env.HOME;
  if (process.getuid?.() !== 0 || !home || pathBelow(home, path) === undefined) return false;
  return (statSync(home, { throwIfNoEntry: false })?.uid ?? 0) !== 0;
}

/** What root makes in that home would lock its owner out. */
export function refuseForeignHome(path: string): void {
  if (!isInForeignHome(path)) return;
  throw new OracleError('foreign-home', errorText.foreignHome(path));
}

export function makeFolder(path: string, mode?: number): void {
  refuseForeignHome(path);
  try {
    mkdirSync(path, { recursive: true, mode });
  } catch (error) {
    // Node reports a read-only file system as a missing folder. Asked about the folder above, the system says why.
    try {
      if (errorCode(error) === 'ENOENT') accessSync(nearestExisting(path), constants.W_OK);
    } catch (reason) {
      throw Object.assign(reason as Error, { path });
    }
    throw error;
  }
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
