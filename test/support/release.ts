import * as fs from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { consultUser } from './providers';
import { sendJson } from './server';
import { ROOT } from './tools';

const FIRST = '0.1.0';
const HOUR_MS = 3_600_000;

export const OLD_TOKEN = 'made-up-bridge-token';
export const RUNTIME = '.local/share/answer-oracle/runtime';

const fixture = (version, ...parts) => fs.readFileSync(join(ROOT, `test/fixtures/release-${version}`, ...parts));
export const recorded = (name, version = FIRST) => JSON.parse(fixture(version, `${name}.json`).toString());

/** The bytes of a file in the recorded home. Its name has no leading dots there, as git cannot track a `.git`. */
export const oldBytes = (name, version = FIRST) => fixture(version, 'home', name.replace(/(^|\/)\./g, '$1dot-'));

function answerAsRecorded({ url, headers, body }, response) {
  if (body?.model === 'claude-refused') return sendJson(response, { error: { message: 'Refused' } }, 400);
  if (url !== '/health') return undefined;
  const isPaired = headers.authorization === `Bearer ${OLD_TOKEN}`;
  return isPaired ? sendJson(response, { ok: true, version: '0.1.0', busy: false }) : sendJson(response, {}, 401);
}

/** A user whose home is as a release left it an hour ago. One stand-in plays every server that the files name. */
export async function oldUser(version = FIRST) {
  const user = await consultUser(answerAsRecorded);
  const { box } = user;
  const then = Date.now() - HOUR_MS;
  const values = {
    HOME: box.home,
    NODE: process.execPath,
    // Only the package's banks are named, and the runtime has copies of them.
    PACKAGE: box.path(RUNTIME),
    HOSTNAME: hostname(),
    SERVER: new URL(user.url).host,
    RECENTLY: new Date(then).toISOString(),
  };
  // In JSON, the backslashes of a Windows path are doubled.
  const spell = (value, file) => (file.endsWith('.json') ? JSON.stringify(value).slice(1, -1) : value);
  const fill = (text, file) =>
    text.replace(/\{\{([A-Z]+)\}\}/g, (_, name) => Buffer.from(spell(values[name], file)).toString('latin1'));
  const files = Object.entries(recorded('files', version));
  for (const [name, { mode, link, text, cards = [] }] of files) {
    const path = box.path(name);
    fs.mkdirSync(dirname(path), { recursive: true });
    if (link) fs.symlinkSync(link, path);
    else if (name.endsWith('/')) fs.mkdirSync(path, { mode });
    else {
      const bytes = text === undefined ? oldBytes(name, version) : Buffer.from(text);
      fs.writeFileSync(path, fill(bytes.toString('latin1'), name), { encoding: 'latin1', mode });
    }
    for (const [position, card] of cards.entries()) fs.writeFileSync(join(path, `card-${position}`), card);
  }
  // Afterwards, since filling a folder changes its time.
  for (const [name, { ageMs }] of files) {
    if (ageMs !== undefined) fs.utimesSync(box.path(name), (then - ageMs) / 1000, (then - ageMs) / 1000);
  }
  return user;
}

/** The helpers above, for one release. */
export const release = (version) => ({
  version,
  recorded: (name) => recorded(name, version),
  oldBytes: (name) => oldBytes(name, version),
  oldUser: () => oldUser(version),
});

export const RELEASES = [FIRST, '0.2.0'].map(release);

/** Starts a command that serves, and gives the JSON that it prints once it listens. */
export async function listening(box, args, options) {
  const { output } = box.startOracle([...args, '--json'], options);
  await expect.poll(() => output.stdout, { timeout: 30_000, interval: 20 }).toMatch(/\}\n$/);
  return JSON.parse(output.stdout);
}

function keysIn(value, path) {
  if (Array.isArray(value)) return [`${path}: array`, ...value.flatMap((entry) => keysIn(entry, `${path}[]`))];
  if (value === null || typeof value !== 'object') return [`${path}: ${value === null ? 'null' : typeof value}`];
  return [`${path}: object`, ...Object.entries(value).flatMap(([key, inner]) => keysIn(inner, `${path}.${key}`))];
}

/** Runs a command with `--json`. `keys` lists each path with each type that it has, as `.sessions[].id: string`. */
export async function outcomeOf(box, { args, serves }) {
  const result = serves ? undefined : await box.call([...args, '--json']);
  const body = serves ? await listening(box, args) : JSON.parse(result.stdout);
  const keys = [...new Set(keysIn(body, '').slice(1))];
  return { status: result?.status, schema: body.schema, code: body.error?.code, keys };
}

/** The options, variables, settings and commands that a message names. Its wording is free to change. */
const namesIn = (text) => [
  ...new Set(text.match(/(?<![\w-])--?[a-z][\w-]*|\b[A-Z]+(_[A-Z]+)+|browser\.\w+|oracle (login|status|session|mcp)/g)),
];

/** What a command line with `--json` chose to do. `env` gives `null` for a variable that is unset. */
export async function effectOf({ box, meta, url }, { args, env = {} }) {
  const variables = Object.entries(env).map(([name, value]) => [name, value ?? undefined]);
  const { status, stdout, stderr } = await box.call([...args, '--json'], { env: Object.fromEntries(variables) });
  const body = JSON.parse(stdout.replaceAll(new URL(url).host, '{{SERVER}}'));
  // Whether standard input is mentioned depends on how the command was started.
  const said = [stderr.replace(/^.*standard input.*$/gim, ''), body.error?.message, ...(body.warnings ?? [])].join(
    '\n',
  );
  const given = Object.entries(body.settings ?? {}).filter(([, value]) => value !== null);
  const effect = {
    status,
    code: body.error?.code,
    isUnknown: /unknown option/i.test(said),
    gives: ['bundle', 'checks', 'sessions'].filter((key) => key in body).join(),
    engine: body.engine,
    to: body.recipients?.map(({ model, server, key }) => [model, server, key?.variable, key?.state].join(' ').trim()),
    settings: given.length > 0 ? Object.fromEntries(given) : undefined,
    files: body.files?.length > 0 ? body.files.map(({ path }) => path) : undefined,
    bundle: body.bundle,
    timeoutsMs: args.includes('-p') ? body.sessions?.map(({ id }) => meta(id).settings.timeoutMs) : undefined,
    names: namesIn(said),
  };
  return JSON.parse(JSON.stringify(effect));
}
