import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { browserUserAt } from '../support/site-user';
import { describeWith } from '../support/tools';

const ASK = ['-p', 'Why?', '-e', 'browser', '-m', 'gpt-5.5', '-s', 'why'];
const FRENCH = 'La réflexion a échoué';
const voiceChats = (site) => site.requests.filter(({ url }) => url === '/api/voice');

describeWith(['chromium'], "ChatGPT's November layout", () => {
  it('sets the effort, sends once, and reads code from the page', async () => {
    const answer = 'Thinking failed, as the log says:\n\n```python\nif a:\n\tb  = "*"\n```';
    const noCopy = { selectors: { chatgpt: { copy: '' } } };
    const { run, site } = await browserUserAt('chatgpt-november', { answer }, noCopy);
    expect(await run([...ASK, '--reasoning-effort', 'high'])).toMatchObject({ status: 0, stdout: `${answer}\n` });
    expect(site.sent()).toMatchObject([{ model: 'GPT-5.5', effort: 'High' }]);
    expect(voiceChats(site)).toEqual([]);
  });

  it('leaves the voice button alone when there is no Send', async () => {
    const { run, site } = await browserUserAt('chatgpt-november', { voiceOnly: true }, { pageTimeoutMs: 6000 });
    expect(await run(ASK)).toMatchObject({ status: 1, stderr: expect.stringContaining('no usable "send"') });
    expect([site.sent(), voiceChats(site)]).toEqual([[], []]);
  });
});

describeWith(['chromium'], "a page's error", () => {
  it.each([
    ['words', 'chatgpt-october', 'Thinking failed'],
    ['header', 'chatgpt-november', FRENCH],
    ['state', 'chatgpt-october', FRENCH],
    ['box', 'chatgpt-october', FRENCH],
    ['retry', 'chatgpt-november', FRENCH],
  ])(
    'as %s on %s is no answer, and a retry is collected',
    async (shape, layout, text) => {
      const { run, site, box } = await browserUserAt(layout, { failure: { shape, text } });
      const failed = await run([...ASK, '--reasoning-mode', 'pro']);
      expect(failed).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('failed to answer') });
      expect(JSON.parse(readFileSync(box.path('.oracle/sessions/why/meta.json'), 'utf8')).status).toBe('failed');
      site.change({ failure: undefined });
      expect(await run(['session', 'why'])).toMatchObject({ status: 0, stdout: 'The stand-in answer.\n' });
      expect(site.sent()).toHaveLength(1);
    },
    120_000,
  );

  it('in a step does not spoil the answer after it', async () => {
    const { run } = await browserUserAt('chatgpt-november', { failure: { shape: 'step', text: 'Yes.' } });
    expect(await run(ASK)).toMatchObject({ status: 0, stdout: 'Yes.\n' });
  });
});
