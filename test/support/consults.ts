// Consults for the quick tier: the command line on a thread, and the worker inside the test.

import { onTestFinished, vi } from 'vitest';
import { contextFor } from '../../src/consult/context';
import { jobOf, planConsult } from '../../src/consult/plan/plan';
import { failureOf } from '../../src/consult/sessions/follow';
import { startSessions } from '../../src/consult/sessions/start';
import { readSession, withAnswer } from '../../src/consult/sessions/store';
import { work } from '../../src/consult/sessions/worker';
import { recordOf } from '../../src/platform/machine';
import { consultUser } from './providers';

/** No system gives out a process ID this high. */
export const DEAD_PID = 2 ** 30;

/** An engine that runs inside the test takes the proxy of `env`, never this machine's. */
export function useProxyOf(env) {
  for (const name of ['http_proxy', 'no_proxy']) {
    vi.stubEnv(name, undefined);
    vi.stubEnv(name.toUpperCase(), env[name.toUpperCase()]);
  }
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Of this user's commands, only those that send something start a process: the detached worker. */
export function inProcess(user) {
  const { box } = user;
  const run = (args, options) => box.call(args, options);
  const json = async (args, options) => JSON.parse((await run([...args, '--json'], options)).stdout);

  /** Plans a consult and stores its sessions, as if the process `pid` were their worker. */
  function store(request, { env = {}, pid = process.pid } = {}) {
    const context = contextFor({ ...box.env, ...env, ORACLE_HOME_DIR: box.path('.oracle') }, box.home);
    const job = jobOf(planConsult({ prompt: 'Why?', ...request }, context));
    return startSessions(context, job, () => recordOf(pid));
  }

  /** A whole consult. Gives its first session, with the answer and the failure that a user would be shown. */
  async function consult(request, env = {}) {
    useProxyOf(env);
    const sessions = store(request, { env });
    const workerEnv = { ...box.env, ...env, ORACLE_HOME_DIR: box.path('.oracle') };
    await Promise.all(sessions.map(({ folder }) => work(folder, workerEnv)));
    const first = readSession(sessions[0].folder);
    return { ...withAnswer(first), failure: failureOf(first) };
  }

  const session = async (args, options) => (await json(args, options)).sessions[0];
  return { ...user, run, json, session, store, consult };
}

export const quickUser = async (handle) => inProcess(await consultUser(handle));
