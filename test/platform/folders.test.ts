import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { sandbox } from '../support/sandbox';
import { CLI } from '../support/tools';

// These are where every release has kept its files.
it.each([
  ['linux', { XDG_CACHE_HOME: '' }, '.config/@', '.cache/@', '.local/share/@'],
  ['freebsd', { XDG_CONFIG_HOME: 'a', XDG_CACHE_HOME: 'b', XDG_DATA_HOME: 'c' }, 'a/@', 'b/@', 'c/@'],
  ['darwin', { XDG_CONFIG_HOME: 'a' }, 'Library/Preferences/@', 'Library/Caches/@', 'Library/Application Support/@'],
  ['win32', { APPDATA: 'r', LOCALAPPDATA: 'l' }, 'r/@/Config', 'l/@/Cache', 'l/@/Data'],
  ['linux', { ORACLE_CONFIG_DIR: 'x', ORACLE_CACHE_DIR: 'y', ORACLE_DATA_DIR: 'z' }, 'x', 'y', 'z'],
])('finds the folders on %s with %j', (platform, env, ...paths) => {
  const box = sandbox(env);
  const pretend = box.write('os.cjs', `Object.defineProperty(process, 'platform', { value: '${platform}' })`);
  const { folders } = JSON.parse(box.run(process.execPath, ['-r', pretend, CLI, 'doctor', '--json']).stdout);
  expect([folders.config, folders.cache, folders.data].map((folder) => resolve(box.home, folder))).toEqual(
    paths.map((path) => box.path(path.replace('@', 'answer-oracle'))),
  );
});
