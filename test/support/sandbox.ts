import { spawn, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { call, callSync, isFree } from './in-process';
import { CLI, ROOT, SYSTEM_PATH, which } from './tools';

export const quote = (word) => `'${word.replaceAll("'", `'\\''`)}'`;
export const lines = (text) => text.split('\n').slice(0, -1);
export const bank = (lang, kind = 'answers') =>
  lines(fs.readFileSync(join(ROOT, `skills/oracle/${kind}-${lang}.txt`), 'utf8'));

/** Config, cache and data, as each system's own guidelines place them. */
const FOLDERS = {
  darwin: ['Preferences', 'Caches', 'Application Support'].map((folder) => `Library/${folder}/answer-oracle`),
  win32: ['Roaming/answer-oracle/Config', 'Local/answer-oracle/Cache', 'Local/answer-oracle/Data'].map(
    (folder) => `AppData/${folder}`,
  ),
}[process.platform] ?? ['.config/answer-oracle', '.cache/answer-oracle', '.local/share/answer-oracle'];

const windowsEnv = (home, top) => ({
  SystemRoot: process.env.SystemRoot,
  USERPROFILE: home,
  APPDATA: join(home, 'AppData', 'Roaming'),
  LOCALAPPDATA: join(home, 'AppData', 'Local'),
  TEMP: top,
});

/** A scratch HOME, with a space in its name, and a clean environment. It is removed when the test ends. */
export function sandbox(extraEnv = {}) {
  const top = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'oracle-')));
  const home = join(top, 'my home');
  fs.mkdirSync(home);
  // A shell that was just hung up on may still be writing its history.
  onTestFinished(() => vi.waitFor(() => fs.rmSync(top, { recursive: true, force: true }), 10_000));
  const env = {
    HOME: home,
    PATH: SYSTEM_PATH,
    TMPDIR: top,
    GIT_CONFIG_NOSYSTEM: '1',
    ...(process.platform === 'win32' && windowsEnv(home, top)),
    // Without it, macOS gives each process the language of the real user, whatever HOME is.
    ...(process.platform === 'darwin' && { __CF_USER_TEXT_ENCODING: `${process.getuid?.()}:0:0` }),
    ...extraEnv,
  };
  const path = (...parts) => resolve(home, ...parts);
  const settle = (options) => ({ ...options, cwd: path(options.cwd ?? ''), env: { ...env, ...options.env } });

  const needsProcess = ({ cwd, env, ...others } = {}) =>
    Object.values(others).some((value) => value !== undefined) || !isFree();

  const box = {
    top,
    home,
    env,
    path,
    config: path(FOLDERS[0]),
    cache: path(FOLDERS[1]),
    data: path(FOLDERS[2]),
    read: (name) => fs.readFileSync(path(name), 'utf8'),
    exists: (name) => fs.existsSync(path(name)),
    write(name, data, mode) {
      fs.mkdirSync(dirname(path(name)), { recursive: true });
      fs.writeFileSync(path(name), data, { mode });
      return path(name);
    },
    run(command, args, options = {}) {
      const { status, stdout, stderr, error } = spawnSync(which(command) ?? command, args, {
        encoding: 'utf8',
        timeout: 60_000,
        maxBuffer: 1 << 28,
        ...settle(options),
      });
      if (error && error.code !== 'EPIPE') throw error;
      return { status, stdout, stderr };
    },
    /** Like `run`, but leaves this process free to serve or to start others. The promise carries `child`. */
    start(command, args, options = {}) {
      const child = spawn(which(command) ?? command, args, settle(options));
      const output = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr']) {
        child[stream].setEncoding('utf8').on('data', (text) => {
          output[stream] += text;
        });
      }
      child.stdin.on('error', () => {}).end(options.input);
      onTestFinished(() => void child.kill('SIGKILL'));
      const ended = new Promise((done) => child.on('close', (status) => done({ status, ...output })));
      return Object.assign(ended, { child, output });
    },
    /** Runs a command that must succeed, and gives its output. */
    ok(command, args, options) {
      const result = box.run(command, args, options);
      expect(result.status, result.stdout + result.stderr).toBe(0);
      return result.stdout;
    },
    /** The built CLI, inside this process unless it is given input. */
    oracle: (args, options = {}) =>
      needsProcess(options) ? box.run(process.execPath, [CLI, ...args], options) : callSync(args, settle(options)),
    /** Like `oracle`, but leaves this thread free to serve. */
    call: (args, options = {}) =>
      needsProcess(options) ? box.startOracle(args, options) : call(args, settle(options)),
    startOracle: (args, options) => box.start(process.execPath, [CLI, ...args], options),
    json: (args, options) => JSON.parse(box.oracle([...args, '--json'], options).stdout),
    git: (args, options) => box.ok('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], options),
    /** Everything that a command shows on a real terminal. */
    onTerminal(words, options = {}) {
      const terminalEnv = { TERM: 'xterm', ...options.env, SHELL: '/bin/sh' };
      const result = box.run('script', ['-E', 'never', '-qec', words.map(quote).join(' '), '/dev/null'], {
        ...options,
        env: terminalEnv,
      });
      return result.stdout.replaceAll('\r\n', '\n');
    },
    /** A PATH that holds only these programs; an entry is a name, or a name and the program to stand for it. */
    pathWith(entries) {
      const folder = fs.mkdtempSync(join(top, 'bin-'));
      for (const [name, program = name] of entries.map((entry) => [entry].flat())) {
        if (which(program)) fs.symlinkSync(which(program), join(folder, name));
      }
      return folder;
    },
    /** A repository of the files that git would commit, so that nothing ignored can hide a missing one. */
    cleanClone() {
      const clone = path('oracle clone');
      const listed = box.git(['-c', 'safe.directory=*', 'ls-files', '-coz', '--exclude-standard'], { cwd: ROOT });
      for (const file of listed.split('\0').filter((name) => name && fs.existsSync(join(ROOT, name)))) {
        fs.cpSync(join(ROOT, file), join(clone, file), { verbatimSymlinks: true });
      }
      for (const args of [
        ['init', '-qb', 'main'],
        ['add', '-A'],
        ['commit', '-qm', 'Copy'],
      ])
        box.git(args, { cwd: clone });
      return clone;
    },
  };
  return box;
}

/** What the fallback may call, apart from `shuf` and `awk`. */
export const POSIX_TOOLS = ['sh', 'cat', 'head', 'iconv', 'od', 'sed', 'sort', 'tr', 'uname', 'uniq', 'wc'];
