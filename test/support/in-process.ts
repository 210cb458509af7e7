import { once } from 'node:events';
import { join } from 'node:path';
import { MessageChannel, receiveMessageOnPort, SHARE_ENV, Worker } from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { CLI } from './tools';

const TIMEOUT_MS = 60_000;
let thread: ReturnType<typeof startThread> | undefined;
let undo: (() => void) | undefined;

function startThread() {
  const { port1, port2 } = new MessageChannel();
  const finished = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { cli: CLI, port: port2, finished };
  const worker = new Worker(join(import.meta.dirname, 'cli-thread.cjs'), {
    workerData,
    transferList: [port2],
    env: SHARE_ENV,
    execArgv: ['--no-warnings'],
  });
  worker.unref();
  return { worker, port: port1, finished };
}

/** The working folder and the environment belong to the whole process, so it holds one call at a time. */
export const isFree = () => undo === undefined;

function begin(args, { cwd, env }) {
  const before = { cwd: process.cwd(), env: { ...process.env } };
  process.chdir(cwd);
  undo = () => {
    undo = undefined;
    process.chdir(before.cwd);
    for (const name of Object.keys(process.env)) delete process.env[name];
    Object.assign(process.env, before.env);
  };
  thread ??= startThread();
  thread.finished[0] = 0;
  thread.port.postMessage({ args, env });
}

function abandon() {
  void thread.worker.terminate();
  thread = undefined;
  undo();
}

/** Runs the built CLI without starting a process. It has no input, no terminal and no signals. */
export function callSync(args, options) {
  begin(args, options);
  if (Atomics.wait(thread.finished, 0, 0, TIMEOUT_MS) === 'timed-out') {
    abandon();
    throw new Error(`oracle ${args.join(' ')} did not end`);
  }
  undo();
  return receiveMessageOnPort(thread.port).message;
}

/** Like `callSync`, but leaves this thread free to serve. */
export async function call(args, options) {
  begin(args, options);
  const mine = undo;
  onTestFinished(() => void (undo === mine && abandon()));
  const [result] = await once(thread.port, 'message');
  Atomics.wait(thread.finished, 0, 0, TIMEOUT_MS);
  undo();
  return result;
}
