import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { localRegistry } from '../support/registry';
import { bank, lines, sandbox } from '../support/sandbox';
import { describeWith } from '../support/tools';

const sizeOf = (folder) =>
  readdirSync(folder, { recursive: true }).reduce((sum, name) => sum + statSync(join(folder, name)).blocks * 512, 0);

describeWith(['npm', 'tar'], 'npm install -g', () => {
  it.each([
    ['the packed tarball', (box, clone) => box.path(box.ok('npm', ['pack', '--silent', clone]).trim())],
    [
      'a git URL',
      (box, clone) => [box.git(['clone', '-q', clone, `${box.top}/repo`]), `git+${pathToFileURL(box.top)}/repo`][1],
    ],
  ])('of %s draws, and stays under 10 MB', async (_, source) => {
    const box = sandbox();
    Object.assign(box.env, await localRegistry(box));
    const installed = await box.start('npm', [
      'install',
      '-g',
      '--prefix',
      box.path('.local'),
      source(box, box.cleanClone()),
    ]);
    expect(installed.status, installed.stderr).toBe(0);
    box.ok('rm', ['-rf', 'oracle clone', `${box.top}/repo`]);
    for (const bin of ['oracle', 'answer-oracle']) {
      expect(bank('zh')).toContain(
        lines(box.ok(box.path('.local/bin', bin), ['zh']))
          .at(-1)
          .slice(2),
      );
    }
    expect(box.ok(box.path('.local/bin/oracle'), ['--version'])).toMatch(/^\d+\.\d+\.\d+\n$/);
    const refusal = (...args) => box.run(box.path('.local/bin/oracle'), args).stderr;
    expect(refusal('mcp')).toContain('npm install -g @modelcontextprotocol/server');
    expect(refusal('-p', 'Why?')).toContain('npm install -g playwright-core@1 --prefix ~/.local');
    expect(refusal('-p', 'Why?', '--dry-run')).toContain('npm install -g playwright-core');
    expect(sizeOf(box.path('.local/lib'))).toBeLessThan(10_000_000);
  });
});
