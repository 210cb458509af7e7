import { cpSync, symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { expectCheer, repository } from '../support/repository';
import { bank, POSIX_TOOLS, sandbox } from '../support/sandbox';
import { DIALECTS, shellUser } from '../support/shells';
import { expectOneLine } from '../support/terminal';
import { describeWith, ROOT } from '../support/tools';

/** A clone as Git for Windows makes it by default. */
function windowsClone(box) {
  box.git(['clone', '-q', '-c', 'core.autocrlf=true', box.cleanClone(), 'crlf']);
  return box.path('crlf');
}

/** What a plugin install takes from that clone. */
function plugin() {
  const box = sandbox();
  cpSync(`${windowsClone(box)}/skills`, box.path('plugin'), { recursive: true });
  return box;
}

describeWith(['awk'], 'a clone made with core.autocrlf', () => {
  it.each(['node', 'awk'])('draws as a plugin with %s', (program) => {
    const box = plugin();
    const env = { PATH: box.pathWith([...POSIX_TOOLS, program]) };
    const { stdout, ...rest } = box.run('sh', ['plugin/oracle/draw.sh', 'zh', '--plain'], { env });
    expect(rest).toEqual({ status: 0, stderr: '' });
    expect(bank('zh')).toContain(stdout.slice(0, -1));
  });

  it('plays Akinator as a plugin', () => {
    const box = plugin();
    const secret = (...args) => JSON.parse(box.ok('node', ['plugin/akinator/scripts/akinator.cjs', 'secret', ...args]));
    const { hash } = secret('commit', '--domain', 'animal');
    expect(secret('reveal', '--hash', hash)).toMatchObject({ verified: true, secret: expect.stringMatching(/^.+$/) });
  });

  it('plays Akinator in the terminal', () => {
    const box = sandbox();
    const clone = windowsClone(box);
    symlinkSync(`${ROOT}/node_modules`, `${clone}/node_modules`);
    const shown = box.ok('node', [`${clone}/dist/oracle.cjs`, 'akinator'], {
      input: '1\nanimal\nnone\nyes\nquit\nno\n',
    });
    expect(shown).toMatch(/^Q2 /m);
    expect(shown).not.toContain('\r');
  });

  it('cheers', () => {
    const { box, git, commit } = repository();
    git(['config', 'core.hooksPath', `${windowsClone(box)}/hooks`]);
    expectCheer(commit());
  });
});

for (const [shell, { program, extension, source }] of Object.entries(DIALECTS)) {
  describeWith([program, 'script'], `a clone made with core.autocrlf, in ${shell}`, () => {
    it('greets, before and after the deck is dealt', () => {
      const { box, open, append } = shellUser(shell, { install: false });
      append(source(`${windowsClone(box)}/shell/oracle.${extension}`));
      expectOneLine(open());
      expectOneLine(open());
    });
  });
}
