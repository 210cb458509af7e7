import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { scratch, user } from './user.mjs';

it('installs and uninstalls, leaving a CRLF file as it was', async () => {
  const { ok, read, write } = user();
  write('.bashrc', 'mine\r\n');
  await ok(['install', 'bash']);
  assert.match(read('.bashrc'), /^mine\r\n.*\$HOME\/[^\\]*oracle\.bash/s);
  await ok(['uninstall', 'bash']);
  assert.equal(read('.bashrc'), 'mine\r\n');
});

it("installs in Git Bash's home, with a line whose file is there", async () => {
  const HOME = scratch('D');
  const { ok, exists } = user({ HOME });
  await ok(['install', 'bash']);
  assert.equal(exists('.bashrc'), false);
  const [, script] = /["']([^"']*oracle\.bash)["']/.exec(readFileSync(join(HOME, '.bashrc'), 'utf8'));
  assert.ok(existsSync(script.replace('$HOME', HOME)), script);
});

it('runs a program from PATH, and never one from the working folder', async () => {
  const { oracle, path, write, exists, read } = user();
  // Each program is a copy of Node, which this preload makes leave a mark.
  const spy = join(scratch('C'), 'spy.cjs');
  write(
    spy,
    `if (!process.execPath.endsWith('node.exe')) {
      require('fs').appendFileSync(${JSON.stringify(path('ran'))}, process.execPath);
      process.exit(1);
    }`,
  );
  const env = { NODE_OPTIONS: `--require ${spy}` };
  write('clone/README', '');
  for (const name of ['git', 'zsh', 'nu', 'pwsh']) copyFileSync(process.execPath, path(`clone/${name}.exe`));
  const commands = [['install', 'hook'], ['install', 'zsh'], ['doctor'], ['-p', 'Why?', '--diff', '--render']];
  for (const args of commands) await oracle(args, { cwd: 'clone', env });
  assert.equal(exists('ran') && read('ran'), false);

  await oracle(['install', 'hook'], { env: { ...env, PATH: path('clone') } });
  assert.match(read('ran'), /git\.exe/);
});

it('does not blame the execution policy when no PowerShell answers', async () => {
  const { status, stderr } = await user().oracle(['install', 'powershell']);
  assert.equal(status, 1);
  assert.match(stderr, /Neither pwsh nor powershell answered/);
  assert.doesNotMatch(stderr, /ExecutionPolicy/);
});
