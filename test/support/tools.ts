import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { describe } from 'vitest';

export const ROOT = join(import.meta.dirname, '..', '..');
export const CLI = join(ROOT, 'dist', 'oracle.cjs');
/** What .ci/run installs from conda-forge. It stays off PATH, where it would shadow the system's programs. */
export const CONDA = join(ROOT, '.tools/conda/bin');
export const SYSTEM_PATH = [dirname(process.execPath), process.env.PATH, '/usr/bin', '/bin'].join(delimiter);

/** prek or an agent's client is only ever the copy that .ci/run installed, never one that the machine's owner uses. */
export function which(name) {
  const folders = ['claude', 'codex', 'prek'].includes(name)
    ? [join(ROOT, '.tools/node_modules/.bin')]
    : [...SYSTEM_PATH.split(delimiter), CONDA];
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
}

const canMount = () => spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', tmpdir()]).status === 0;

/** A suite that is skipped, by name, where one of its programs is missing. `mounts` is the right to mount. */
export function describeWith(tools, name, body) {
  const missing = tools.filter((tool) => (tool === 'mounts' ? !canMount() : !which(tool)));
  if (missing.length > 0) describe.skip(`${name} (needs ${missing.join(', ')})`, body);
  else describe(name, body);
}
