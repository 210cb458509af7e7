import { expect, it } from 'vitest';
import { chooseDestinations, endpointFor } from '../../src/consult/plan/destinations';
import { keptSettings } from '../../src/consult/plan/request';
import { authHeaders, KEY_NAMES, keyNamesOf, withoutKeys } from '../../src/consult/providers/keys';
import { ALL_PROVIDERS } from '../../src/consult/providers/records';
import { inProcess } from '../support/consults';
import { answerWell, consultHome, KEY } from '../support/providers';
import { sandbox } from '../support/sandbox';
import { serve } from '../support/server';

const LOCAL = 'http://127.0.0.1:11434/v1';
const choose = (env, request = {}, earlier = [], config = {}) =>
  chooseDestinations({ prompt: 'Why?', ...request }, [earlier].flat(), { env, config: { browser: {}, ...config } })[0];
const runAt = (model, url) => ({ engine: 'api', model, endpoint: endpointFor(model, {}, url) });

it.each([
  [{ OPENAI_API_KEY: KEY, ORACLE_ENGINE: 'browser' }, {}, { engine: 'browser' }],
  [{ OPENAI_API_KEY: KEY, ORACLE_REMOTE_HOST: '127.0.0.1:9' }, {}, { remoteUrl: 'http://127.0.0.1:9' }],
  [{ ORACLE_ENGINE: ' API ', ORACLE_REMOTE_HOST: '127.0.0.1:9' }, {}, { engine: 'api' }],
  [{ ORACLE_ENGINE: 'browser' }, { engine: 'api' }, { engine: 'api' }],
  [{ GOOGLE_API_KEY: KEY }, {}, { model: 'gemini-3.1-pro-preview' }],
  [{ GOOGLE_API_KEY: KEY, ANTHROPIC_API_KEY: KEY }, {}, { model: 'claude-opus-5-6' }],
  [{ GOOGLE_API_KEY: KEY }, { models: ['gpt-5.5-pro'] }, { engine: 'browser' }],
])('routes %j with %j', (env, request, expected) => {
  expect(choose(env, request)).toMatchObject(expected);
});

it('refuses an ORACLE_ENGINE that names no engine', () => {
  expect(() => choose({ OPENAI_API_KEY: KEY, ORACLE_ENGINE: 'brwoser' })).toThrow(/ORACLE_ENGINE/);
});

it.each([
  ['gemini-x', 'GOOGLE_GEMINI_BASE_URL', '', { GOOGLE_API_KEY: 'a', GEMINI_API_KEY: 'b' }, { 'x-goog-api-key': 'a' }],
  [
    'claude-x',
    'ANTHROPIC_BASE_URL',
    '',
    { ANTHROPIC_AUTH_TOKEN: 'a', ANTHROPIC_CUSTOM_HEADERS: 'X-Team: b:c\nX-Two: d' },
    { authorization: 'Bearer a', 'x-team': 'b:c', 'x-two': 'd' },
  ],
  [
    'gpt-x',
    'OPENAI_BASE_URL',
    '/v1',
    { OPENAI_ORG_ID: 'a', OPENAI_PROJECT_ID: 'b', OPENAI_CUSTOM_HEADERS: 'Authorization: c', OPENAI_API_KEY: 'd' },
    { 'openai-organization': 'a', 'openai-project': 'b', authorization: 'c' },
  ],
])("sends %s by its SDK's variables", async (model, urlName, path, env, headers) => {
  const { url, requests } = await serve(answerWell);
  await inProcess(consultHome({ ...env, [urlName]: url + path })).consult({ models: [model], engine: 'api' });
  expect(requests[0].headers).toMatchObject(headers);
});

it("prefers Anthropic's key to its token, and sends only one", () => {
  const env = { ANTHROPIC_API_KEY: 'a', ANTHROPIC_AUTH_TOKEN: 'b' };
  expect(authHeaders(endpointFor('claude-x', env), env)).toEqual({ 'x-api-key': 'a' });
});

it('keeps the variable that a stored endpoint names', () => {
  const stored = { protocol: 'gemini', baseUrl: LOCAL, keyName: 'GEMINI_API_KEY', needsKey: false };
  expect(authHeaders(stored, { GOOGLE_API_KEY: 'a', GEMINI_API_KEY: 'b' })).toEqual({ 'x-goog-api-key': 'b' });
});

it.each(ALL_PROVIDERS)('gives $url no key but its own', (owner) => {
  const env = Object.fromEntries(KEY_NAMES.map((name) => [name, name]));
  for (const { model, urlNames } of ALL_PROVIDERS) {
    expect(keyNamesOf(owner)).toContain(endpointFor(model, env, owner.url).keyName);
    expect(keyNamesOf(owner)).toContain(endpointFor(model, { ...env, [urlNames[0]]: owner.url }).keyName);
  }
});

it.each([...KEY_NAMES.map((name) => [name, KEY]), ['OPENAI_CUSTOM_HEADERS', `X-Auth: Bearer ${KEY}`]])(
  'hides %s',
  (name, value) => {
    expect(withoutKeys(`Bad ${KEY}`, { [name]: value })).toBe('Bad [key]');
  },
);

it.each(ALL_PROVIDERS)('keeps a private follow-up of $model private', ({ model }) => {
  for (const next of ALL_PROVIDERS)
    expect(choose({ ORACLE_ENGINE: 'browser' }, { models: [next.model] }, runAt(model, LOCAL)).endpoint.baseUrl).toBe(
      LOCAL,
    );
});

it('moves a public follow-up to the provider of the model that is named', () => {
  expect(choose({}, { models: ['claude-x'] }, runAt('gpt-x')).endpoint.baseUrl).toBe('https://api.anthropic.com');
});

it("keeps a follow-up's settings under another model", async () => {
  const { url } = await serve(answerWell);
  const user = inProcess(consultHome({}));
  const settings = { reasoningEffort: 'high', maxOutput: 5000 };
  const first = await user.consult({ models: ['claude-x'], baseUrl: url, settings });
  const { stdout } = await user.run(['-p', 'And?', '--followup', first.id, '-m', 'claude-y', '--dry-run']);
  expect(stdout).toMatch(new RegExp(`claude-y at ${url}\n.*\nEffort +high\nMax output +5000`, 's'));
});

it.each([
  ['gpt-5.5-pro', { AZURE_OPENAI_ENDPOINT: LOCAL }, '{}', /Azure is not used/],
  ['gpt-5.5-pro', {}, '{azure: {endpoint: "x"}}', /Azure is not used/],
  ['gemini-3.1-pro-preview', { GOOGLE_GENAI_USE_VERTEXAI: 'true' }, '{}', /USE_VERTEXAI/],
  ['claude-opus-5-6', { CLAUDE_CODE_USE_BEDROCK: '1' }, '{}', /USE_BEDROCK/],
  ['claude-opus-5-6', { CLAUDE_CODE_USE_BEDROCK: '0', AZURE_OPENAI_ENDPOINT: LOCAL }, '{}', /^$/],
])('previews what %s does not use of %j and %s', (model, env, config, warning) => {
  const box = sandbox(env);
  box.write('.oracle/config.json', config);
  expect(box.json(['-p', 'Why?', '-e', 'api', '-m', model, '--dry-run']).warnings.join()).toMatch(warning);
});

it('drops, with a warning, a setting that the new model lacks', () => {
  expect(keptSettings([runAt('claude-x')], { reasoningEffort: 'high', reasoningMode: 'pro' }, {})).toEqual({
    settings: { reasoningEffort: 'high' },
    warnings: [expect.stringContaining('"pro"')],
  });
});

it('lists in doctor what is set but not used', () => {
  const box = sandbox({ AZURE_OPENAI_API_KEY: KEY });
  box.write('.oracle/config.json', `{model: "x", azure: {}, browser: {debugPort: 1, url: "${LOCAL}"}}`);
  expect(box.json(['doctor']).checks.find(({ name }) => name === 'unused').detail).toBe(
    'not used in config.json: azure, browser.debugPort; set, but not used by a consult: AZURE_OPENAI_API_KEY',
  );
});

it.each([
  ['grok-4.7', { OPENAI_API_KEY: KEY }, 'https://api.x.ai/v1', 'XAI_API_KEY'],
  ['grok-4.7', { OPENAI_BASE_URL: 'https://api.openai.com/v1' }, 'https://api.x.ai/v1', 'XAI_API_KEY'],
  ['deepseek-v4-pro', { DEEPSEEK_API_KEY: KEY }, 'https://api.deepseek.com', 'DEEPSEEK_API_KEY'],
  ['deepseek-r1', { DEEPSEEK_API_KEY: KEY, OPENAI_BASE_URL: LOCAL }, LOCAL, 'OPENAI_API_KEY'],
  ['deepseek-r1', { OPENROUTER_API_KEY: KEY, OPENROUTER_BASE_URL: LOCAL }, LOCAL, 'OPENROUTER_API_KEY'],
  ['deepseek/deepseek-r1', { DEEPSEEK_API_KEY: KEY }, 'https://openrouter.ai/api/v1', 'OPENROUTER_API_KEY'],
])('addresses %s with %j to %s', (model, env, baseUrl, keyName) => {
  expect(endpointFor(model, env)).toMatchObject({ protocol: 'compatible', baseUrl, keyName });
});

it.each(['XAI', 'DEEPSEEK'])('answers with only the key of %s', async (name) => {
  const { url, requests } = await serve(answerWell);
  const user = consultHome({ [`${name}_API_KEY`]: KEY, [`${name}_BASE_URL`]: `${url}/v1` });
  expect((await inProcess(user).consult({})).status).toBe('completed');
  expect(requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
});
