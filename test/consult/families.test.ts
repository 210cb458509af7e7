import { expect, it } from 'vitest';
import { newestOf } from '../../src/consult/providers/models';
import { sandbox } from '../support/sandbox';

const ASK = ['-p', 'Why?', '--dry-run'];
const LOCAL = 'http://127.0.0.1:11434/v1';

it.each([
  ['opus', ['claude-opus-5', 'claude-opus-5-10', 'claude-opus-5-9', 'claude-opus-5-20270101'], 'claude-opus-5-10'],
  ['Sonnet', ['claude-sonnet-4-6', 'claude-sonnet-5', 'claude-opus-6'], 'claude-sonnet-5'],
  ['gemini', ['gemini-3.1-pro-preview', 'gemini-3.1-pro', 'gemini-3.8-flash'], 'gemini-3.1-pro'],
])('takes %s for the newest of its family', (name, ids, newest) => {
  expect(newestOf(name, ids)).toBe(newest);
});

it('asks each family once, at its maker, from --models and from the config', () => {
  const box = sandbox({ ANTHROPIC_AUTH_TOKEN: 'a-token' });
  expect(box.json([...ASK, '--models', `opus,gemini,${newestOf('opus')}`]).recipients).toMatchObject([
    { model: expect.stringMatching(/^claude-opus-\d/), server: 'https://api.anthropic.com' },
    { model: expect.stringMatching(/^gemini-\d.*-pro/), server: 'https://generativelanguage.googleapis.com' },
  ]);
  box.write('.oracle/config.json', '{ model: "sonnet" }');
  expect(box.oracle(ASK).stdout).toMatch(/Model +claude-sonnet-\d\S* at https:\/\/api.anthropic.com/);
});

it.each([
  ['opus', ['--base-url', LOCAL], {}],
  ['sonnet', ['-e', 'api'], { OPENAI_BASE_URL: LOCAL }],
  ['gemini', ['-e', 'api'], { GEMINI_BASE_URL: LOCAL }],
  ['gemini', ['-e', 'browser'], {}],
])('leaves %s as typed with %j and %j', (name, args, env) => {
  expect(sandbox(env).json([...ASK, '-m', name, ...args]).models).toEqual([name]);
});

it('lists models, and never a key', () => {
  const box = sandbox({ ANTHROPIC_API_KEY: 'not-to-be-shown' });
  const { models } = box.json(['models']);
  expect(models.find(({ alias }) => alias === 'opus').key).toEqual({ variable: 'ANTHROPIC_API_KEY', state: 'set' });
  const { stdout } = box.oracle(['models']);
  expect(stdout).toMatch(/^gpt-5\.5-pro +922000 +128000 +30 \/ 180 \+ +missing$/m);
  expect(stdout).toMatch(/^o3-pro .* - +missing +retired 2026-12-11; use gpt-/m);
  expect(stdout + JSON.stringify(models)).not.toContain('not-to-be-shown');
  expect(box.json(['models', 'or', 'actors?'])).not.toHaveProperty('models');
});

it('shows which model is meant before any key is set', () => {
  expect(sandbox().json([...ASK, '-m', 'opus']).models).toEqual([newestOf('opus')]);
});
