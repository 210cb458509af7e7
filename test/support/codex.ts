import { dirname } from 'node:path';
import { expect } from 'vitest';
import { offline } from './offline';
import { sandbox } from './sandbox';
import { sendEvents, sendJson, serve } from './server';
import { which } from './tools';

const configFor = (url) => `check_for_update_on_startup = false
model = "stand-in"
model_provider = "stand-in"
allow_login_shell = false
analytics.enabled = false
feedback.enabled = false
features = { apps = false, remote_plugin = false, daemon_auto_start = false, daemon_updates = false }
model_providers.stand-in = { name = "stand-in", base_url = "${url}/v1" }
`;

/** What a model sees in one request: the skill that was named, its folder, and each command's output so far. */
function viewOf({ input }) {
  const texts = input.flatMap(({ content }) => content ?? []).map(({ text }) => text);
  const skill = texts.findLast((text) => text?.startsWith('<skill>'));
  return {
    skill,
    folder: skill && dirname(/<path>(.*)<\/path>/.exec(skill)[1]),
    results: input.filter(({ type }) => type === 'function_call_output').map(({ output }) => output),
  };
}

const call = (cmd, id) => ({
  type: 'function_call',
  call_id: `call_${id}`,
  name: 'exec_command',
  arguments: JSON.stringify({ cmd, yield_time_ms: 30_000 }),
});
const DONE = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'done' }] };
const OPINION = [{ choices: [{ delta: { content: 'A second opinion.' }, finish_reason: 'stop' }] }, '[DONE]'];

/** The real client, with no network but a stand-in for its model and for a consult's provider. */
export async function codex() {
  let pending = [];
  let view = viewOf({ input: [] });
  const { url } = await serve(({ url: path, body }, response) => {
    if (path === '/provider/chat/completions') return sendEvents(response, OPINION).end();
    if (path !== '/v1/responses') return sendJson(response, {}, 404);
    view = viewOf(body);
    const step = view.skill && pending.shift();
    sendEvents(response, [
      { type: 'response.output_item.done', item: step ? call(step(view), view.results.length) : DONE },
      { type: 'response.completed', response: { id: 'response' } },
    ]).end();
  });
  const box = sandbox({ LANG: 'en_US.UTF-8', SHELL: '/bin/bash' });
  // Codex wants its home outside the temporary folder, which its sandbox may leave writable.
  box.env.TMPDIR = dirname(box.write('tmp/.keep', ''));
  box.env.PATH = `${dirname(which('codex'))}:${box.env.PATH}`;
  box.write('.codex/config.toml', configFor(url));
  box.git(['init', '-q', 'project']);
  const isolation = await offline(box, url);

  async function run(words, cwd) {
    const { status, stdout, stderr } = await box.start('unshare', [...isolation, ...words], { cwd });
    expect(status, stdout + stderr).toBe(0);
  }
  return {
    box,
    run,
    providerUrl: `${url}/provider`,
    /** The stand-in runs the command that each step makes of its view. Gives their outputs. */
    async turn(prompt, steps, sandboxMode = 'read-only') {
      pending = [...steps];
      await run(['codex', 'exec', '--sandbox', sandboxMode, prompt], 'project');
      expect(view.skill, `${prompt} opens a skill`).toBeDefined();
      return view.results.map((result) => result.split('Output:\n').at(-1));
    },
  };
}
