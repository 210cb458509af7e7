// A Mac's habits, for `node --require`: its platform's name, no /proc, and a machine's name that can change at any time.
// The name is whatever the file that MAC_NAME_FILE names holds at that moment. An imitation is not a Mac.
const fs = require('node:fs');
const os = require('node:os');

Object.defineProperty(process, 'platform', { value: 'darwin' });

const nameFile = process.env.MAC_NAME_FILE;
if (nameFile) os.hostname = () => fs.readFileSync(nameFile, 'utf8').trim();

// launchd reaps a dead orphan at once, which a container's first process may never do.
const { existsSync, readFileSync } = fs;
const { kill } = process;
process.kill = (pid, signal) => {
  const stat = `/proc/${pid}/stat`;
  const isUnreaped = existsSync(stat) && /\) Z [^)]*$/.test(readFileSync(stat, 'utf8'));
  if (isUnreaped) throw Object.assign(new Error('kill ESRCH'), { code: 'ESRCH' });
  return kill(pid, signal);
};

for (const name of ['existsSync', 'lstatSync', 'openSync', 'readdirSync', 'readFileSync', 'readlinkSync', 'statSync']) {
  const real = fs[name];
  fs[name] = (path, ...rest) => real(typeof path === 'string' ? path.replace(/^\/proc\b/, '/no-proc') : path, ...rest);
}
