import { cpSync, existsSync, rmSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import timers from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { clearSessions } from '../../src/consult/sessions/control';
import { failureOf } from '../../src/consult/sessions/follow';
import { findSessions } from '../../src/consult/sessions/lookup';
import { readAnswer, readSession, updateMeta } from '../../src/consult/sessions/store';
import { work } from '../../src/consult/sessions/worker';
import { recordOf } from '../../src/platform/machine';
import { DEAD_PID, quickUser, useProxyOf } from '../support/consults';
import { ANSWER, KEY, openAiResponse } from '../support/providers';
import { sendJson } from '../support/server';

const YEAR_MS = 365 * 24 * 3_600_000;
const OTHER_KEY = 'another-account-0123456789';
const ids = ({ sessions }) => sessions.map(({ id }) => id);
const refuse = (response, status) => sendJson(response, { error: { message: 'No' } }, status);

/** A machine whose name and clock the test sets, and on which no poll waits. */
function unsteadyMachine() {
  const machine = { name: 'first', skewMs: 0 };
  const now = Date.now;
  vi.spyOn(Date, 'now').mockImplementation(() => now() + machine.skewMs);
  vi.spyOn(os, 'hostname').mockImplementation(() => machine.name);
  vi.spyOn(timers, 'setTimeout').mockImplementation(async (_, __, options) => options?.signal?.throwIfAborted());
  syncBuiltinESMExports();
  useProxyOf({});
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });
  return machine;
}

/** Is the session's next worker. */
function workOn(box, folder, key = KEY) {
  updateMeta(folder, () => ({ status: 'pending', error: undefined, worker: recordOf(process.pid) }));
  return work(folder, { ...box.env, OPENAI_API_KEY: key, ORACLE_HOME_DIR: box.path('.oracle') });
}

it('loses no paid answer and pays once, whatever happens in whatever order', async () => {
  let seed = 24;
  const pick = (items) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return items[seed % items.length];
  };
  let answerWith: (response) => unknown;
  const { box, store, posts } = await quickUser(({ url, headers }, response) => {
    if (url === '/v1/responses') return undefined;
    return headers.authorization.includes(OTHER_KEY) ? refuse(response, 404) : answerWith(response);
  });
  const machine = unsteadyMachine();
  const home = box.path('.oracle');
  const folder = box.path('.oracle/sessions/it');
  const meeting = (reply) => {
    answerWith = reply;
    return workOn(box, folder);
  };
  const rename = () => {
    // Windows takes a new name only as it restarts.
    if (process.platform !== 'win32') machine.name += '-again';
  };
  const moveClock = () => {
    machine.skewMs = pick([-YEAR_MS, 0, YEAR_MS]);
  };
  const midway = (event) => () =>
    meeting((response) => {
      event();
      return refuse(response, 401);
    });
  const requests = {
    wrongKey: () => workOn(box, folder, OTHER_KEY),
    refusal: () => meeting((response) => refuse(response, pick([400, 401, 403]))),
    notFound: () => meeting((response) => refuse(response, 404)),
    gatewayError: () => meeting((response) => sendJson(response, { status: 'error' })),
    renamedMidway: midway(rename),
    clockMovedMidway: midway(moveClock),
    clearedMidway: midway(() => clearSessions(home, Infinity)),
    // A kill leaves the folder as it was at that moment.
    async killed() {
      await midway(() => cpSync(folder, box.path('moment'), { recursive: true }))();
      rmSync(folder, { recursive: true });
      cpSync(box.path('moment'), folder, { recursive: true });
      rmSync(box.path('moment'), { recursive: true });
      updateMeta(folder, ({ worker }) => ({ worker: { ...worker, pid: DEAD_PID } }));
    },
  };
  const events = {
    ...requests,
    rename,
    moveClock,
    clear: () => clearSessions(home, Infinity),
    cancelWithWrongKey() {
      box.write('.oracle/sessions/it/cancel', '');
      return requests.wrongKey();
    },
  };
  const paid = () => posts().filter(({ url }) => url === '/v1/responses').length;
  for (let round = 1; round <= 10; round++) {
    store({ slug: 'it' });
    const story = [pick(Object.keys(requests)), ...Array.from({ length: 5 }, () => pick(Object.keys(events)))];
    for (const name of story) {
      await events[name]();
      expect(readSession(folder, Infinity), `${name} in ${story}`).toMatchObject({ resumable: true });
      expect(() => store({ slug: 'twin' })).toThrow('already');
    }
    await meeting((response) => sendJson(response, openAiResponse('completed')));
    expect([readAnswer(readSession(folder)), paid()], `${story}`).toEqual([ANSWER, round]);
    clearSessions(home, Infinity);
    expect(existsSync(folder)).toBe(false);
  }
});

it('suspects the key when the provider does not know a run', async () => {
  const { consult } = await quickUser(({ method }, response) => (method === 'GET' ? refuse(response, 404) : undefined));
  unsteadyMachine();
  const { resumable, failure } = await consult({});
  expect(resumable).toBe(true);
  expect(failure.message).toContain('OPENAI_API_KEY is of the account');
});

it('keeps a run that a remote host does not know', async () => {
  const { box, store, url } = await quickUser();
  const [{ folder }] = store({});
  updateMeta(folder, () => ({ target: { engine: 'browser', model: 'gpt-5.5', remoteUrl: url }, responseId: 'there' }));
  box.env.ORACLE_REMOTE_TOKEN = KEY;
  await workOn(box, folder);
  expect(readSession(folder).resumable).toBe(true);
  expect(failureOf(readSession(folder)).message).toContain('on that machine with: oracle session there');
});

it('warns of a bill only if the worker died after it could have sent', async () => {
  const { store } = await quickUser();
  const [{ folder }] = store({}, { pid: DEAD_PID });
  expect(failureOf(readSession(folder)).message).not.toContain('billed');
  updateMeta(folder, () => ({ status: 'running' }));
  expect(failureOf(readSession(folder)).message).toMatch(/may have been billed.*oracle restart/s);
});

it.each([{}, { order: undefined }])('puts the last one started after one from the future: %o', async (form) => {
  const { box, consult, json } = await quickUser();
  const { folder } = await consult({ models: ['a/b'], slug: 'future' });
  updateMeta(folder, () => ({ createdAt: new Date(Date.now() + YEAR_MS).toISOString(), ...form }));
  await consult({ models: ['a/b'], slug: 'now' });
  expect(findSessions(box.path('.oracle'), 'last').name).toBe('now');
  expect((await json(['status', '--clear', '--all'])).cleared).toEqual(['now', 'future']);
});

describe('a panel', () => {
  const PANEL = { models: ['claude-x', 'a/b'], slug: 'panel' };

  it('gives a restarted member its place, each time', async () => {
    const { consult, json } = await quickUser();
    await consult(PANEL);
    await json(['restart', 'panel-1', '-s', 'second']);
    expect(ids(await json(['session', 'panel']))).toEqual(['second', 'panel-2']);
    await json(['restart', 'last', '-s', 'third']);
    expect(ids(await json(['session', 'pan']))).toEqual(['third', 'panel-2']);
    expect((await json(['session', 'panel-1'])).sessions).toMatchObject([{ id: 'panel-1', answer: ANSWER }]);
  });

  it('has the first model first under its name, as in 0.1.0, and the IDs of 0.2.0, whatever the clock did', async () => {
    const { consult, json } = await quickUser();
    const { folder } = await consult(PANEL);
    updateMeta(folder, () => ({ createdAt: new Date(Date.now() + 1000).toISOString() }));
    const models = async (name) => (await json(['session', name])).sessions.map(({ model }) => model);
    expect(await models('panel')).toEqual(['claude-x', 'a/b']);
    expect([await models('panel-1'), await models('panel-2')]).toEqual([['claude-x'], ['a/b']]);
  });
});
