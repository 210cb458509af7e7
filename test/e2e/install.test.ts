import { rmSync, statSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { install, uninstall } from '../../src/setup/install';
import { shellWord } from '../../src/setup/shells/shell';
import { anyFileText, hostOf } from '../support/repository';
import { sandbox } from '../support/sandbox';
import { snapshot } from '../support/shells';

it.each([
  ['bash', '.bashrc'],
  ['fish', '.config/fish/config.fish'],
  ['powershell', '.config/powershell/Microsoft.PowerShell_profile.ps1'],
  ['nushell', '.config/nushell/autoload/oracle.nu'],
  ['hook', '.git/hooks/post-commit'],
])('installs %s idempotently, and gives every byte back', (target, file) => {
  const box = sandbox();
  box.git(['init', '-q', '--template=']);
  fc.assert(
    fc.property(fc.option(anyFileText, { nil: undefined }), (text) => {
      rmSync(box.path(file), { force: true });
      if (text !== undefined) box.write(file, Buffer.from(text, 'latin1'), 0o755);
      const before = snapshot(box.home);
      install(hostOf(box), target, {});
      expect(box.read(file)).toContain('# >>> oracle >>>');
      expect(install(hostOf(box), target, {})).toEqual([]);
      uninstall(hostOf(box), target, {});
      expect(snapshot(box.home)).toEqual(before);
    }),
    {
      numRuns: 40,
      examples: [[undefined], [''], ['#!/bin/sh'], ['#!/bin/sh\n'], ['no newline'], ['a\r. p10k-instant-prompt\n']],
    },
  );
});

it('keeps a linked rc file linked, with its mode', () => {
  const box = sandbox();
  box.write('dotfiles/rc', 'mine\n', 0o600);
  for (const name of ['.bashrc', '.bash_profile']) symlinkSync('dotfiles/rc', box.path(name));
  const before = snapshot(box.home);
  box.oracle(['install', 'bash']);
  expect(snapshot(box.home)['.bashrc']).toBe('-> dotfiles/rc');
  expect(box.read('dotfiles/rc').match(/>>> oracle/g)).toHaveLength(1);
  expect(statSync(box.path('dotfiles/rc')).mode & 0o777).toBe(0o600);
  box.oracle(['uninstall']);
  expect(snapshot(box.home)).toEqual(before);
});

it('leaves a read-only rc file alone, and prints the line to add', () => {
  const box = sandbox();
  box.write('.bashrc', 'nix\n', 0o444);
  expect(box.oracle(['install', 'bash'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/read-only.*\n.*oracle\.bash/),
  });
  expect([box.read('.bashrc'), box.exists(`${box.data}/runtime/shell/oracle.bash`)]).toEqual(['nix\n', true]);
});

it('quotes any path for the shell', () => {
  const box = sandbox();
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a /\'"$`\\!*好') }), (name) => {
      const path = box.path(name);
      expect(box.ok('sh', ['-c', `printf %s ${shellWord(path, box.home)}`])).toBe(path);
    }),
  );
});

it.each([
  ['fish', 'fish', 'fish, version 3.3.1', 'fish, version 3.6.0', /fish 3\.6 or later, and this is 3\.3\.1/],
  ['nushell', 'nu', '0.99.0', '0.106.1', /nushell 0\.106 or later, and this is 0\.99\.0/],
])('keeps out of a %s that is too old for the greeting', (shell, program, tooOld, oldest, message) => {
  const box = sandbox();
  const env = { PATH: box.path('bin') };
  const run = (version, ...args) => {
    box.write(`bin/${program}`, `#!/bin/sh\necho ${version}\n`, 0o755);
    return box.json(args, { env });
  };
  expect(run(tooOld, 'install', shell).error).toMatchObject({
    code: 'old-shell',
    message: expect.stringMatching(message),
  });
  expect(Object.keys(snapshot(box.home))).toEqual(['bin']);
  expect(run(oldest, 'install', shell).changes).toHaveLength(2);
  expect(run(tooOld, 'doctor').checks.filter(({ status }) => status === 'problem')).toMatchObject([
    { name: shell, fix: `oracle uninstall ${shell}` },
  ]);
  run(tooOld, 'uninstall', shell);
  expect(run(tooOld, 'doctor').ok).toBe(true);
});
