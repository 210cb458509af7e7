// Comparing paths. Every comparison goes through `pathBelow` or `pathKey`, which know each system's habits.
import { realpathSync } from 'node:fs';
import { basename, dirname, join, posix, resolve, win32 } from 'node:path';

type Platform = NodeJS.Platform;

export function ignoresCase(platform: Platform = process.platform): boolean {
  return platform === 'win32' || platform === 'darwin';
}

export function withSlashes(path: string, platform: Platform = process.platform): string {
  return platform === 'win32' ? path.replaceAll('\\', '/') : path;
}

/** Equal for names that the system's usual disk does not tell apart. A Mac's also overlooks how accents are composed. */
export function nameKey(name: string, platform: Platform = process.platform): string {
  if (!ignoresCase(platform)) return name;
  // The small sigma depends on its place in a word.
  const small = name.toLowerCase().replaceAll('ς', 'σ');
  return platform === 'darwin' ? small.normalize() : small;
}

/** Windows keeps these names for devices, with any ending. Node makes such a file, which Explorer then cannot delete. */
export function isDeviceName(name: string, platform: Platform = process.platform): boolean {
  return platform === 'win32' && /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i.test(name);
}

function segmentsOf(path: string, platform: Platform): string[] {
  const whole = platform === 'win32' ? win32.toNamespacedPath(path) : posix.resolve(path);
  return withSlashes(whole, platform).split('/').filter(Boolean);
}

/** Equal for two spellings of one absolute path. Links are not looked at. */
export function pathKey(path: string, platform: Platform = process.platform): string {
  return nameKey(segmentsOf(path, platform).join('/'), platform);
}

/** The way down from `folder` to `path`, with slashes: empty if they are one, and nothing if it lies elsewhere. */
export function pathBelow(folder: string, path: string, platform: Platform = process.platform): string | undefined {
  const above = segmentsOf(folder, platform);
  const segments = segmentsOf(path, platform);
  const start = segments.slice(0, above.length);
  const isBelow = nameKey(start.join('/'), platform) === nameKey(above.join('/'), platform);
  return isBelow ? segments.slice(above.length).join('/') : undefined;
}

/** The way from one path to another, with slashes. To another drive, it is the whole path. */
export function slashed(from: string, path: string, platform: Platform = process.platform): string {
  return withSlashes((platform === 'win32' ? win32 : posix).relative(from, path), platform);
}

/** With links and short names resolved, as far as the path exists and may be looked at. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const whole = resolve(path);
    return dirname(whole) === whole ? whole : join(realPath(dirname(whole)), basename(whole));
  }
}

/** Whether `path` is `folder` or lies in it, through whatever links. */
export function isWithin(path: string, folder: string | undefined): boolean {
  return folder !== undefined && pathBelow(realPath(folder), realPath(path)) !== undefined;
}

/** Equal for one entry of one folder, however that folder is reached. A link and its target stay two. */
export function entryKey(path: string): string {
  return pathKey(join(realPath(dirname(path)), basename(path)));
}

export function isSameEntry(one: string, other: string): boolean {
  return entryKey(one) === entryKey(other);
}
