import { expect, it } from 'vitest';
import { quote, sandbox } from '../support/sandbox';
import { DIALECTS } from '../support/shells';
import { CLI, describeWith, SYSTEM_PATH } from '../support/tools';

const PROMPTS = ['Is "$HOME" `id` (a\\b) *; safe!\n为什么？', "Isn't {a,b} & ~ #1 (x) fine?"];

for (const { program } of Object.values(DIALECTS)) {
  describeWith([program], `the command that fits, in ${program}`, () => {
    it.each(PROMPTS)('runs as printed: %j', (prompt) => {
      const box = sandbox({ LANG: 'C.UTF-8', POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' });
      box.write('bin/oracle', `#!/bin/sh\nexec node ${quote(CLI)} "$@"\n`, 0o755);
      for (const path of ['a.ts', 'a.test.ts', 'yarn.lock', 'a.md']) box.write(`my src/${path}`, 'a word '.repeat(500));
      const { stderr } = box.oracle(['-p', prompt, '-f', 'my src', '--max-input=1500', '--render']);
      const [, command] = stderr.split('Run:\n');
      const ran = box.run(program, ['-c', command], { env: { PATH: `${box.path('bin')}:${SYSTEM_PATH}` } });
      expect(ran.stderr).not.toContain('--max-input');
      expect(ran.stdout.slice(0, prompt.length)).toBe(prompt);
      expect(ran.stdout.match(/my src\/[\w.]+/g)).toEqual(['my src/a.ts']);
    });
  });
}
