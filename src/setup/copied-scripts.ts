import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { UNATTENDED_FILE } from '../platform/unattended';
import { copiedVersion, isOlder, VERSION } from '../platform/version';
import { writeAtomically } from '../platform/write';
import type { Change } from './changes';
import { type Host, scriptsFolder } from './host';
import { setupText } from './messages';
import { removeLinks } from './script-links';
import { SHELLS } from './shells';

// The package moves with every Node version and vanishes after npx, so rc files and hooks use a copy of these.
const COPIED_FILES = [
  ...[
    ...['en', 'zh', 'zh-hant'].flatMap((name) => [`answers-${name}.txt`, `cheers-${name}.txt`]),
    'scripts/draw.cjs',
    'settings.sh',
    'pool.sh',
    'lib.sh',
    'draw.sh',
  ].map((name) => `skills/oracle/${name}`),
  'shell/daily.bash',
  'shell/miss.ps1',
  UNATTENDED_FILE,
  ...Object.values(SHELLS).flatMap(({ extension }) => [
    `dist/completions/oracle.${extension}`,
    `shell/oracle.${extension}`,
  ]),
  'hooks/post-commit',
];

function differing(host: Host, files: [name: string, bytes: Buffer][]): [path: string, bytes: Buffer][] {
  return files
    .map(([name, bytes]): [string, Buffer] => [join(scriptsFolder(host), name), bytes])
    .filter(([path, bytes]) => !existsSync(path) || !readFileSync(path).equals(bytes));
}

function packagedFiles(host: Host): [name: string, bytes: Buffer][] {
  return COPIED_FILES.map((name) => [name, readFileSync(join(host.root, name))]);
}

export function scriptsState(host: Host): 'missing' | 'outdated' | 'current' | 'newer' {
  if (!existsSync(scriptsFolder(host))) return 'missing';
  const version = copiedVersion(host.data) ?? '';
  if (isOlder(VERSION, version)) return 'newer';
  return version !== VERSION || differing(host, packagedFiles(host)).length > 0 ? 'outdated' : 'current';
}

export function planScriptsCopy(host: Host): Change[] {
  if (scriptsState(host) === 'newer') return [];
  const files = differing(host, [
    ...packagedFiles(host),
    ['skills/oracle/node-path', Buffer.from(`${process.execPath}\n`)],
    // Last, so that a copy that was cut short still counts as older.
    ['version', Buffer.from(`${VERSION}\n`)],
  ]);
  const apply = (): void => {
    for (const [path, bytes] of files) writeAtomically(path, bytes);
  };
  return files.length > 0 ? [{ action: 'copy', path: scriptsFolder(host), detail: '', apply }] : [];
}

export function planScriptsRemoval(host: Host): Change[] {
  const path = scriptsFolder(host);
  const apply = (): void => {
    removeLinks(host);
    rmSync(path, { recursive: true, force: true });
  };
  return existsSync(path) ? [{ action: 'remove', path, detail: setupText.unused(), apply }] : [];
}
