import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { meantConsult } from '../../src/cli/hints';
import { addLegacyFlags, legacyConsultFlags } from '../../src/cli/legacy-flags';
import { createProgram } from '../../src/cli/program';
import { consultUser, KEY } from '../support/providers';
import { sandbox } from '../support/sandbox';
import { sendJson } from '../support/server';
import { ROOT } from '../support/tools';

const COMMANDS = JSON.parse(readFileSync(`${ROOT}/dist/command-words.json`, 'utf8'));
const words = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));

async function commandNamed(name) {
  const program = await createProgram(name);
  addLegacyFlags(program);
  return program.commands.find((known) => known.name() === name);
}

/** The options that the command's action would get. */
async function optionsOf(line) {
  const args = words(line);
  const named = await commandNamed(args[0]);
  const command = named.commands.find((below) => below.name() === args[1]) ?? named;
  command.action(() => {});
  await named.parent.parseAsync(args, { from: 'user' });
  return command.opts();
}

it.each([
  ['consult --dry-run summary -p x', { dryRun: true, prompt: 'x' }],
  ['consult -p x --dry-run=full', { dryRun: true, render: true }],
  ['consult -p x --dry-run=', { dryRun: true }],
  ['consult -p x --preview json', { dryRun: true, json: true }],
  ['consult --preview --message x', { dryRun: true, prompt: 'x' }],
  ['consult -p x --render-markdown --copy-markdown', { render: true, copy: true }],
  ['consult -f z --files a.ts,src/*.{b,c} d.ts -p e,f', { file: ['z', 'a.ts,src/*.{b,c}', 'd.ts'], prompt: 'e,f' }],
  ['consult -p x -e browser --browser-thinking-time Extra_High', { reasoningEffort: 'xhigh' }],
  ['consult -p x -e browser --browser-timeout 9000', { timeout: 9000 }],
  ['consult -p x --timeout auto --partial ok', { timeout: undefined, allowPartial: true }],
  ['consult -p x -e api --no-browser-capture-provider-native', { engine: 'api' }],
  ['session it --render-markdown', { render: true }],
  ['serve --host 127.0.0.1:9473', { host: '127.0.0.1', port: 9473 }],
  ['bridge host --token auto --write-connection a.json', { token: undefined, connectionFile: 'a.json' }],
])('reads %s', async (line, options) => expect(await optionsOf(line)).toMatchObject(options));

it.each([
  ['-p --copy-markdown', /no value/],
  ['--followup resp_abc1234567890', /oracle status/],
  ['-p --route', /no value/],
  ['-p x --heartbeat --dry-run', /no value/],
  ['-p x -e api --browser-thinking-time heavy', /for the browser/],
  ['-p x --browser-thinking-time heavy --reasoning-effort low', /cannot be used with/],
  ['-p x --browser-thinking-time warp', /light/],
  ['--browser-research deep', /--browser-research .*--copy/],
  ['--browser-inline-cookies=hush', /^(?!.*hush).*oracle login/],
  ['--route --browser-keep-browser', /only a new API run/],
  ['status it', /oracle session ID/],
])('refuses %s', (line, message) => {
  expect(sandbox().oracle(words(line))).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

it('notes a flag that it ignores, and that a flag for the browser chooses it', () => {
  const box = sandbox({ OPENAI_API_KEY: KEY });
  const { stdout, stderr } = box.oracle(
    words('-p x --dry-run --browser-keep-browser --browser-thinking-time extended'),
  );
  expect(stdout).toMatch(/Engine +browser.*Effort +high/s);
  expect(stderr).toMatch(/keep-browser is ignored.*chooses the browser/s);
});

it('keeps legacy flags out of the help', async () => {
  const listed = (await commandNamed('consult')).helpInformation().match(/--[\w-]+/g);
  expect([...legacyConsultFlags(), '--allow-partial'].filter((flag) => listed.includes(flag))).toEqual([]);
});

it.each([
  ['"Why does it fail?" -f src -m gpt-5.5-pro', 'surely'],
  ['"Review this" --dry-run', 'surely'],
  ['为什么会失败 -f src', 'surely'],
  ['why does it fail --model=claude-opus-5-6', 'surely'],
  ['review --file src/a.ts', 'surely'],
  ['ask -p "Why not?"', 'surely'],
  ['should I rm -f src', 'perhaps'],
  ['should I use rm -f here', undefined],
  ['mkdir -p', undefined],
  ['is git commit -m wip fine', undefined],
  ['should I try --dry-run first', undefined],
  ['is -m gpt-5.5-pro worth it?', undefined],
])('takes %s for a consult: %s', (line, verdict) => expect(meantConsult(words(line), COMMANDS)).toBe(verdict));

it.each([
  ['"Why does it fail?" -f src -m gpt-5.5-pro', 2, /-p/],
  ['draw "Why does it fail?" -f src', 0, /^$/],
  ['-- "Why does it fail?" -f src', 0, /^$/],
  ['project-sources list', 2, /not supported/],
  ['--generate-image a.png -p cat', 2, /--generate-image/],
  ['-v -p Why --dry-run', 0, /Nothing was sent/],
])('oracle %s exits %i', (line, status, stderr) => {
  expect(sandbox().oracle(words(line))).toMatchObject({ status, stderr: expect.stringMatching(stderr) });
});

it.each([
  ['gpt-good,gpt-bad', 0],
  ['gpt-bad,gpt-bad2', 1],
])('with --allow-partial, %s exits %i', async (models, status) => {
  const { run } = await consultUser(({ body }, response) => {
    if (!JSON.stringify(body ?? '').includes('gpt-bad')) return undefined;
    sendJson(response, { error: { message: 'No.' } }, 400);
    return true;
  });
  expect((await run(['--allow-partial', '-p', 'Why?', '--models', models])).status).toBe(status);
});

it.each(['--route', '--preflight'])('%s names the key and server of each model', (flag) => {
  const { checks } = sandbox({ OPENAI_API_KEY: KEY }).json([flag, '--models', 'gpt-x,claude-x']);
  expect(checks).toMatchObject([
    { status: 'ok', detail: expect.stringMatching(/api\.openai\.com.*OPENAI_API_KEY/) },
    { status: 'problem', fix: expect.stringContaining('ANTHROPIC_API_KEY') },
  ]);
});
