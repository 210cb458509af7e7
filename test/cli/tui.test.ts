import { expect, it } from 'vitest';
import { rowFor, splitPatterns } from '../../src/cli/consult/menus';
import { sandbox } from '../support/sandbox';

it('names the plain commands where there is no terminal', () => {
  expect(sandbox().oracle(['tui'])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/oracle status.*oracle session/),
  });
});

it('keeps a quoted path whole', () => {
  expect(splitPatterns(`src "my notes" '!a b.ts'`)).toEqual(['src', 'my notes', '!a b.ts']);
});

it("shows a session's question without its control characters", () => {
  const session = { id: 'it', status: 'completed', model: 'gpt-x', createdAt: '2026-01-02', promptPreview: 'Why\x1b?' };
  const { value, label, hint } = rowFor(session, [session]);
  expect([value, label, hint]).toEqual([
    'it',
    expect.stringMatching(/^Why.*\? · completed$/),
    expect.stringMatching(/^gpt-x, /),
  ]);
  expect(label).not.toContain('\x1b');
});
