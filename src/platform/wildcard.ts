import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import picomatch from 'picomatch';

function matchesIn(folder: string, segment: string): string[] {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  if (existsSync(join(folder, segment))) return [join(folder, segment)];
  const matches = picomatch(segment, { nonegate: true });
  return readdirSync(folder)
    .filter((name) => matches(name))
    .sort()
    .map((name) => join(folder, name));
}

/** Expands `*`, `?` and `[…]` as sh does, for shells that leave it to us: Windows, and zsh under our `noglob` alias. */
export function expandWildcard(path: string): string[] {
  if (!/[*?[]/.test(path)) return [path];
  const { root } = parse(path);
  const segments = path.slice(root.length).replaceAll(sep, '/').split('/');
  const found = segments.reduce(
    (folders, segment) => folders.flatMap((folder) => matchesIn(folder, segment)),
    [root || '.'],
  );
  return found.length > 0 ? found : [path];
}
