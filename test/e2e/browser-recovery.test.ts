import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readlinkSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { isAlive } from '../../src/platform/processes';
import { browserUserAt } from '../support/site-user';
import { screen } from '../support/terminal';
import { CLI, describeWith } from '../support/tools';

const SLOW = 120_000;
const LONG = `\`\`\`text\n${'a line\n'.repeat(50)}\`\`\``;
const soon = (look) => expect.poll(look, { timeout: 60_000, interval: 100 });
const asking = (prompt, id, ...more) => ['-p', prompt, '-e', 'browser', '-m', 'gpt-5.5', '-s', id, ...more];
const browserOf = ({ box }) => Number(/\d+$/.exec(readlinkSync(box.path('.oracle/browser-profile/SingletonLock')))[0]);
const october = (scene, settings) =>
  browserUserAt(
    'chatgpt-october',
    { answer: ['First.', 'Second.', 'Third.'], ...scene },
    { pageTimeoutMs: 10_000, ...settings },
  );

/** Starts a run whose answer the site holds back, and returns once its address is stored. */
async function held(user, args) {
  user.site.change({ hold: true });
  const id = (await user.run([...args, '--no-wait'])).stdout.trim();
  await soon(() => user.meta(id).turn).toBeDefined();
}

describeWith(['chromium'], 'a long run in the browser', () => {
  it(
    'is picked up after a kill, though its browser still holds the profile',
    async () => {
      const user = await october();
      await held(user, asking('Why?', 'it'));
      const browser = browserOf(user);
      onTestFinished(() => void (isAlive(browser) && process.kill(browser, 'SIGKILL')));
      process.kill(browser, 'SIGSTOP');
      await user.killWorker('it');
      user.site.release();
      expect(await user.run(['session', 'it'])).toMatchObject({ status: 0, stdout: 'First.\n' });
      expect([user.site.sent().length, isAlive(browser)]).toEqual([1, false]);
    },
    SLOW,
  );

  it(
    "gives a follow-up's own answer after a closed window, having sent only the new turn",
    async () => {
      const user = await october();
      await user.run(asking('Why?', 'one'));
      await held(user, asking('And then?', 'two', '--followup', 'one'));
      process.kill(browserOf(user), 'SIGTERM');
      await soon(() => user.meta('two').status).toBe('failed');
      const picked = user.run(['session', 'two']);
      const loads = () => user.site.requests.filter(({ url }) => url.startsWith('/c/')).length;
      await soon(loads).toBe(2);
      // The page has drawn the unfinished answer for a while, which must not pass for the whole.
      const polls = () => user.site.requests.filter(({ url }) => url.startsWith('/api/conversation')).length;
      await soon(polls).toBeGreaterThan(polls() + 20);
      user.site.release();
      expect(await picked).toMatchObject({ status: 0, stdout: 'Second.\n' });
      const [first, ...later] = user.site.sent();
      expect(later.map(({ conversation, text }) => [conversation, text.trim()])).toEqual([
        [first.conversation, 'And then?'],
      ]);
    },
    SLOW,
  );

  it(
    'is picked up after a timeout, without the turns that were added since',
    async () => {
      const user = await october({ hold: true, answer: [LONG, 'Second.'], code: 'editor' });
      expect((await user.run(asking('Why?', 'it', '--timeout', '25s'))).stderr).toContain('Pick it up');
      user.site.change({ hold: false });
      user.site.release();
      const body = JSON.stringify({ ...user.site.sent()[0], text: 'By hand' });
      await fetch(`${user.site.url}api/send`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      });
      expect(await user.run(['session', 'it'])).toMatchObject({ status: 0, stdout: `${LONG}\n` });
    },
    SLOW,
  );

  it(
    'takes no answer from another conversation that is opened meanwhile',
    async () => {
      const user = await october();
      await user.run(asking('Why?', 'one'));
      await held(user, asking('Why?', 'two'));
      user.site.person([['visit', user.meta('one').turn.url]]).catch(() => {});
      await soon(() => user.box.read('.oracle/sessions/two/log.jsonl')).toContain('has left the conversation');
      user.site.release();
      user.site.person([['visit', user.meta('two').turn.url]]).catch(() => {});
      expect(await user.run(['session', 'two'])).toMatchObject({ status: 0, stdout: 'Second.\n' });
    },
    SLOW,
  );

  it(
    'opens no address on another origin, and is cleared only once it is cancelled',
    async () => {
      const user = await october();
      await held(user, asking('Why?', 'it'));
      await user.killWorker('it');
      const { site: other } = await october();
      const meta = user.meta('it');
      user.box.write(
        '.oracle/sessions/it/meta.json',
        JSON.stringify({ ...meta, turn: { ...meta.turn, url: `${other.url}c/1` } }),
      );
      expect([(await user.json(['session', 'it'])).error.code, other.requests]).toEqual(['config', []]);
      const isKept = () => user.run(['status', '--clear', '--all']).then(() => user.box.exists('.oracle/sessions/it'));
      expect(await isKept()).toBe(true);
      expect((await user.run(['session', 'it', '--cancel'])).stdout).toBe('Cancelled it.\n');
      expect(await isKept()).toBe(false);
    },
    SLOW,
  );
});

describeWith(['chromium'], 'a follow-up in the browser', () => {
  it(
    'gets its answer though the page drops an older turn for it',
    async () => {
      const user = await october({ drawnTurns: 1 });
      await user.run(asking('Go on.', 'one'));
      expect(await user.run(asking('Go on.', 'two', '--followup', 'one'))).toMatchObject({
        status: 0,
        stdout: 'Second.\n',
      });
    },
    SLOW,
  );

  it(
    'sends the whole exchange, and says so, where the conversation cannot go on',
    async () => {
      const user = await october({}, { pageTimeoutMs: 6000 });
      await user.run(asking('Why?', 'one'));
      const preview = async (...more) =>
        (await user.run(['-p', 'So?', '--followup', 'one', '--dry-run', ...more])).stderr;
      expect(await preview()).not.toContain('whole exchange');
      expect(await preview('-m', 'gemini-3-pro')).toContain('on another site');
      expect(await preview('--models', 'gpt-5.5,gpt-6')).toContain('several models');
      const body = JSON.stringify({ ...user.site.sent()[0], text: 'By hand' });
      await fetch(`${user.site.url}api/send`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      });
      const meta = user.meta('one');
      const keep = (turn) => user.box.write('.oracle/sessions/one/meta.json', JSON.stringify({ ...meta, turn }));
      for (const [url, reason] of [
        [meta.turn.url, 'has gone on since'],
        [`${user.site.url}c/gone`, 'was deleted'],
      ]) {
        keep({ ...meta.turn, url });
        expect((await user.run(['-p', 'So?', '--followup', 'one'])).stderr).toContain(reason);
        expect(user.site.sent().at(-1).text).toMatch(/Why\?.*First\..*So\?/s);
      }
      keep(undefined);
      expect(await preview()).toContain('one has no stored conversation');
    },
    SLOW,
  );
});

async function atWindow(layout, scene, settings) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void server.kill());
  const env = { DISPLAY: `:${String((await once(server.stdout, 'data'))[0]).trim()}` };
  const user = await browserUserAt(layout, scene, { headless: false, pageTimeoutMs: 6000, ...settings });
  const inTerminal = (args, tail = '') =>
    screen(user.box, ['sh', '-c', `"$@" ${tail}`, 'sh', process.execPath, CLI, ...args], { env });
  return { ...user, env, inTerminal };
}

describeWith(['chromium', 'Xvfb', 'tmux', 'xclip'], 'a step that fails in a visible window', () => {
  it(
    'is done by hand on an unknown page, and ends with the answer',
    async () => {
      const answer = '```python\ndef __init__():\n    pass\n```';
      const { box, site, env, inTerminal, meta } = await atWindow('unknown', { answer });
      box.write('a.pdf', '%PDF-1.4\n');
      const terminal = inTerminal(asking('Why 答案?', 'it', '-f', 'a.pdf'));
      await terminal.shows(/1\. Choose the model: gpt-5\.5.*artifacts\/a\.pdf.*on your clipboard.*Send it.*Copy/s);
      const pasted = box.run('xclip', ['-o', '-selection', 'clipboard'], { env }).stdout;
      expect(pasted).toBe(box.read('.oracle/sessions/it/prompt.md'));
      await site.person([['choose', 'Pro'], ['paste', pasted], ['send'], ['copyQuestion']]);
      await terminal.shows('That was the question');
      await soon(() => meta('it').turn?.url).toContain(site.sent()[0].conversation);
      await site.person([['copyCode']]);
      await terminal.shows('That was one code block');
      site.person([['copy']]).catch(() => {});
      await terminal.shows('[exit 0]');
      expect(box.read('.oracle/sessions/it/response.md')).toBe(`${answer}\n`);
    },
    SLOW,
  );

  it(
    'costs only the choice and Send when only the picker has changed',
    async () => {
      const { site, inTerminal } = await atWindow(
        'chatgpt-october',
        {},
        { selectors: { chatgpt: { modelPicker: '#gone' } } },
      );
      const terminal = inTerminal(['-p', 'Why?', '-e', 'browser']);
      await terminal.shows(/1\. Choose the model: the newest, at Pro\.\n +2\. Send it/);
      await site.person([['choose', 'GPT-5.5', 'Pro'], ['send']]);
      await terminal.shows(/The stand-in answer.*\[exit 0\]/s);
    },
    SLOW,
  );

  it.each([
    ['a model that is not offered', 'chatgpt-october', ['-m', 'gpt-1'], '', 'no-model'],
    ['a pipe', 'unknown', [], '| cat', 'page-changed'],
    ['--no-wait', 'unknown', ['--no-wait'], '', 'page-changed'],
  ])(
    'still fails with %s',
    async (_, layout, more, tail, code) => {
      const { inTerminal, meta, box } = await atWindow(layout);
      inTerminal(asking('Why?', 'it', ...more), tail);
      await soon(() => box.exists('.oracle/sessions/it/meta.json') && meta('it').error?.code).toBe(code);
      expect(box.exists('.oracle/sessions/it/artifacts/to-paste.md')).toBe(false);
    },
    SLOW,
  );
});
