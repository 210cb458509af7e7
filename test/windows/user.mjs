import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join, resolve } from 'node:path';

assert.equal(process.platform, 'win32', 'Run these with: npm run test:windows');

const MODULES = join(import.meta.dirname, 'node_modules');
export const PACKAGE = join(MODULES, 'answer-oracle');
export const CLI = join(PACKAGE, 'dist', 'oracle.cjs');
export const SYSTEM = join(process.env.SystemRoot, 'System32');
export const ANSWER = 'Look at 第3行.\n';

export const lines = (text) => text.split('\n').slice(0, -1);
export const scratch = (drive) => fs.mkdtempSync(`${drive}:\\oracle-`);

/** A scratch profile, with a space and Chinese in its name, and a clean environment that has no HOME. */
export function user(extraEnv = {}) {
  const top = scratch('C');
  const home = join(top, 'Li 明');
  fs.mkdirSync(home);
  const path = (...parts) => resolve(home, ...parts);
  const env = {
    SystemRoot: process.env.SystemRoot,
    PATH: [join(MODULES, '.bin'), dirname(process.execPath), SYSTEM].join(';'),
    PATHEXT: '.COM;.EXE;.BAT;.CMD',
    USERPROFILE: home,
    HOMEDRIVE: 'C:',
    HOMEPATH: home.slice(2),
    APPDATA: path('AppData', 'Roaming'),
    LOCALAPPDATA: path('AppData', 'Local'),
    TEMP: top,
    ...extraEnv,
  };

  /** Standard input is NUL, unless there is `input`. */
  async function run(program, args, { input, cwd = '', ...options } = {}) {
    const child = spawn(program, args, {
      ...options,
      cwd: path(cwd),
      env: { ...env, ...options.env },
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
      timeout: 90_000,
    });
    child.stdin?.end(input);
    const textOf = async (stream) => Buffer.concat(await stream.toArray()).toString();
    const [stdout, stderr, [status]] = await Promise.all([
      textOf(child.stdout),
      textOf(child.stderr),
      once(child, 'close'),
    ]);
    return { status, stdout, stderr };
  }
  const oracle = (args, options) => run(process.execPath, [CLI, ...args], options);
  const json = async (args, options) => JSON.parse((await oracle([...args, '--json'], options)).stdout);

  return {
    home,
    path,
    run,
    oracle,
    json,
    read: (name) => fs.readFileSync(path(name), 'utf8'),
    exists: (name) => fs.existsSync(path(name)),
    write(name, data) {
      fs.mkdirSync(dirname(path(name)), { recursive: true });
      fs.writeFileSync(path(name), data);
      return path(name);
    },
    ok: async (args, options) => outputOf(await oracle(args, options)),
    /** A line as it is typed in cmd.exe, where `oracle` is the launcher that npm wrote. */
    cmd: (line) => run(join(SYSTEM, 'cmd.exe'), [`/d /s /c "${line}"`], { windowsVerbatimArguments: true }),
  };
}

export function outputOf({ status, stdout, stderr }) {
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

/** A user whose default provider is a stand-in on loopback. `prompts` holds what was sent. */
export async function consultUser(test) {
  const prompts = [];
  const server = createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray()).toString();
    const isNew = request.method === 'POST';
    if (isNew) prompts.push(JSON.parse(text).input);
    const output = isNew ? [] : [{ type: 'message', content: [{ type: 'output_text', text: ANSWER }] }];
    response.writeHead(200, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ id: 'resp_1', status: isNew ? 'queued' : 'completed', output }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  test.after(() => {
    server.close();
    server.closeAllConnections();
  });
  const OPENAI_BASE_URL = `http://127.0.0.1:${server.address().port}/v1`;
  return { ...user({ OPENAI_BASE_URL, OPENAI_API_KEY: 'made-up-key-0123456789' }), prompts };
}
