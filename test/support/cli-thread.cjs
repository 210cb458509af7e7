// Runs the built CLI on a thread of the test's process. Each call evaluates the bundles afresh, as a new process would,
// but Node's start and the compiling are paid once.
const fs = require('node:fs');
const { createRequire } = require('node:module');
const { dirname } = require('node:path');
const vm = require('node:vm');
const { workerData } = require('node:worker_threads');

const { cli, port, finished } = workerData;
const compiled = new Map();
/** These read the home folder as they load. */
const LOADED_AFRESH = /[\\/](oracle\.cjs|cli\.cjs|env-paths[\\/]index\.js)$/;

function compile(file) {
  const options = { filename: file, importModuleDynamically: vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER };
  const names = ['exports', 'require', 'module', '__filename', '__dirname', 'process'];
  if (!compiled.has(file)) compiled.set(file, vm.compileFunction(fs.readFileSync(file, 'utf8'), names, options));
  return compiled.get(file);
}

function replaceEnv(env) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
}

/** The process and the file system as the CLI sees them: nothing to read, and output that is no terminal. */
function surroundings(args, output) {
  const write = (descriptor, data) => output[descriptor].push(Buffer.from(data)) && data.length;
  const stream = (descriptor) => ({ write: (data) => write(descriptor, data), listenerCount: () => 1 });
  const ignore = () => {};
  const own = {
    argv: [process.execPath, cli, ...args],
    exitCode: 0,
    stdin: {},
    stdout: stream(1),
    stderr: stream(2),
    on: ignore,
    once: ignore,
    off: ignore,
  };
  const kindOf = (descriptor) => ({ isCharacterDevice: () => descriptor === 0, isFile: () => false });
  return {
    process: Object.setPrototypeOf(own, process),
    fs: {
      ...fs,
      writeSync: (descriptor, ...rest) =>
        descriptor > 2 ? fs.writeSync(descriptor, ...rest) : write(descriptor, rest[0]),
      readSync: (descriptor, ...rest) => (descriptor === 0 ? 0 : fs.readSync(descriptor, ...rest)),
      fstatSync: (descriptor) =>
        descriptor > 2 ? fs.fstatSync(descriptor) : Object.setPrototypeOf(kindOf(descriptor), fs.statSync(cli)),
    },
  };
}

async function run(args) {
  const output = { 1: [], 2: [] };
  const around = surroundings(args, output);
  const loaded = new Map();
  function load(file) {
    const real = createRequire(file);
    const require = (name) => {
      if (name === 'node:fs') return around.fs;
      return LOADED_AFRESH.test(real.resolve(name)) ? load(real.resolve(name)) : real(name);
    };
    if (!loaded.has(file)) {
      const module = { exports: {} };
      compile(file)(module.exports, require, module, file, dirname(file), around.process);
      loaded.set(file, module.exports);
    }
    return loaded.get(file);
  }
  await load(cli).finished;
  const [stdout, stderr] = [1, 2].map((descriptor) => Buffer.concat(output[descriptor]).toString());
  return { status: around.process.exitCode, stdout, stderr };
}

port.on('message', async ({ args, env }) => {
  replaceEnv(env);
  // A thread keeps its own time zone until it sets the variable itself.
  process.env.TZ = env.TZ ?? 'UTC';
  port.postMessage(await run(args).catch((error) => ({ status: 1, stdout: '', stderr: String(error.stack) })));
  Atomics.store(finished, 0, 1);
  Atomics.notify(finished, 0);
});
