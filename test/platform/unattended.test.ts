import { expect, it } from 'vitest';
import { unattendedVariables } from '../../src/platform/unattended';
import { sandbox } from '../support/sandbox';
import { ROOT } from '../support/tools';

it('lists agents and build servers in the form that the shells accept, and no sign of an editor', () => {
  const names = unattendedVariables(ROOT);
  expect(names).toEqual(
    expect.arrayContaining(['CLAUDECODE', 'CURSOR_AGENT', 'CODEX_SANDBOX', 'GEMINI_CLI', 'AI_AGENT', 'CI']),
  );
  expect(names.filter((name) => /[^A-Z_]|CURSOR_TRACE_ID|REPL_ID|TERM_PROGRAM/.test(name))).toEqual([]);
});

it('still draws for an agent, whose doctor names the variable and the remedy', () => {
  const box = sandbox({ CLAUDECODE: '1' });
  const greeting = (env) => box.json(['doctor'], { env }).checks.find(({ name }) => name === 'greeting');
  expect(box.oracle([]).stdout).toContain('🔮');
  expect(greeting({})).toMatchObject({
    status: 'off',
    detail: expect.stringContaining('CLAUDECODE'),
    fix: 'export ORACLE_QUIET=0',
  });
  expect([greeting({ ORACLE_QUIET: '0' }).status, greeting({ CLAUDECODE: 'false' }).status]).toEqual(['ok', 'ok']);
});
