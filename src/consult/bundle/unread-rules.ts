// Windows PowerShell's `>` and `>>` write UTF-16. git reads such rules as nonsense, and says nothing.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { slashed } from '../../platform/paths';
import { statsOf } from './patterns';
import { isDenied } from './read';

/** Every line break of UTF-16 holds a zero byte, also where it was appended to UTF-8. */
function holdsUtf16(file: string): boolean {
  if (!existsSync(file) || !statsOf(file)?.isFile()) return false;
  try {
    const bytes = readFileSync(file);
    return bytes.includes(0) || ['fffe', 'feff'].includes(bytes.toString('hex', 0, 2));
  } catch (error) {
    if (isDenied(error)) return false;
    throw error;
  }
}

/** A warning for each such .gitignore above one of `paths`. */
export function unreadRulesWarnings(paths: readonly string[], cwd: string): string[] {
  const folders = new Set<string>();
  for (const parent of new Set(paths.map((path) => path.slice(0, path.lastIndexOf('/') + 1)))) {
    for (let folder = resolve(cwd, parent); !folders.has(folder); folder = dirname(folder)) folders.add(folder);
  }
  return [...folders]
    .map((folder) => join(folder, '.gitignore'))
    .filter(holdsUtf16)
    .map(
      (file) =>
        `${slashed(cwd, file)} holds UTF-16, which git cannot read, so files that it lists may be sent. Save it as UTF-8.`,
    );
}
