import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Expands `*` in a file's name, for shells that leave it to us: Windows, and zsh under our `noglob` alias. */
export function expandWildcard(path: string): string[] {
  if (!basename(path).includes('*') || existsSync(path) || !existsSync(dirname(path))) return [path];
  const pattern = new RegExp(
    `^(?!\\.)${basename(path)
      .replace(/[^\w*]/g, '\\$&')
      .replace(/\*+/g, '.*')}$`,
  );
  const names = readdirSync(dirname(path)).filter((name) => pattern.test(name));
  return names.length > 0 ? names.sort().map((name) => join(dirname(path), name)) : [path];
}
