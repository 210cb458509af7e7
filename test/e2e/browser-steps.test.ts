import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { browserUserAt } from '../support/site-user';
import { describeWith } from '../support/tools';

const PICTURE = readFileSync(new URL('../../docs/terminal.png', import.meta.url));

async function ask(layout, scene, args = [], settings = {}) {
  const { json, site } = await browserUserAt(layout, { answerMs: 0, ...scene }, { pageTimeoutMs: 8000, ...settings });
  const { error, sessions } = await json(['-p', 'Why?', ...args]);
  return { error, session: sessions?.[0], sent: site.sent() };
}

describeWith(['chromium'], 'the steps before an answer', () => {
  it.each([
    ['chatgpt-october', { model: 'GPT-5.5', mode: 'Work' }, [], 'GPT-6', 'Pro'],
    ['chatgpt-october', { language: 'fr', mode: 'Work', efforts: 3 }, ['--reasoning-effort', 'high'], 'GPT-6', 'High'],
    ['chatgpt-september', { language: 'zh', hiddenRows: true, mode: 'Work' }, ['-m', 'gpt-5.5-pro'], 'GPT-5.5', 'Pro'],
    ['chatgpt-may', { pickerMs: 600 }, ['-m', 'gpt-5.4', '--reasoning-effort', 'xhigh'], 'GPT-5.4', 'Extra High'],
  ])('chooses Chat, model and effort on %s', async (layout, scene, args, model, effort) => {
    expect(await ask(layout, scene, args)).toMatchObject({
      sent: [{ model, effort, mode: 'Chat' }],
      session: { status: 'completed', answeredBy: `${model} (${effort})` },
    });
  });

  it('lists the model that answered where none was named', async () => {
    const { json, run } = await browserUserAt('chatgpt-october', { answerMs: 0 });
    await json(['-p', 'Why?']);
    expect((await run(['status'])).stdout).toMatch(/completed +GPT-6 \(Pro\)/);
  });

  it('switches Deep Think on where it is no model of its own', async () => {
    expect(await ask('gemini', { deepThinkSwitch: true, model: '3.1 Pro' }, ['-m', 'gemini-deep-think'])).toMatchObject(
      {
        sent: [{ model: '3.1 Pro', effort: 'Deep Think' }],
        session: { answeredBy: '3.1 Pro Deep Think' },
      },
    );
  });

  it('follows a label from the config', async () => {
    const { sent } = await ask('chatgpt-october', {}, [], { modelLabels: { 'gpt-5.5-pro': 'GPT-5.6 Sol High' } });
    expect(sent).toMatchObject([{ model: 'GPT-5.6 Sol', effort: 'High' }]);
  });

  it("puts the config's selectors over the layout's", async () => {
    const settings = { selectors: { chatgpt: { modelPicker: '' } } };
    expect(await ask('chatgpt-october', { model: 'GPT-5.5' }, [], settings)).toMatchObject({
      sent: [{ model: 'GPT-5.5', effort: 'Medium' }],
      session: { usedSiteModel: true },
    });
  });

  it.each([
    ['chatgpt-october', { pro: false }, [], 'no-model', 'does not offer Pro'],
    ['chatgpt-october', { efforts: 3 }, [], 'no-model', 'does not offer Pro'],
    ['chatgpt-october', { pro: 'locked' }, [], 'no-model', 'does not offer Pro'],
    ['chatgpt-october', {}, ['-m', 'gpt-4o'], 'no-model', 'gpt-6, gpt-5.6-sol, gpt-5.5;'],
    ['gemini', { disabledModels: ['3.1 Pro'] }, ['-m', 'gemini-3.1-pro'], 'no-model', 'flash, gemini-deep-think'],
    ['chatgpt-october', { guest: true }, [], 'signed-out', 'oracle login chatgpt'],
    ['gemini', { guest: true }, ['-m', 'gemini-3.1-pro'], 'signed-out', 'oracle login gemini'],
    ['chatgpt-october', { throttle: 'dialog', throttleAt: 'load' }, [], 'usage-cap', 'Too many'],
    ['chatgpt-may', { throttle: 'dialog' }, ['-m', 'gpt-5.5'], 'usage-cap', 'Too many'],
    ['chatgpt-may', { throttle: 'alertdialog' }, ['-m', 'gpt-5.5'], 'usage-cap', 'Too many'],
    ['chatgpt-may', { throttle: 'status' }, ['-m', 'gpt-5.5'], 'usage-cap', 'Too many'],
    ['chatgpt-may', { throttle: 'toast', language: 'zh' }, ['-m', 'gpt-5.5'], 'usage-cap', '请求过多'],
  ])('sends nothing on %s with %j %j', async (layout, scene, args, code, words) => {
    expect(await ask(layout, scene, args)).toMatchObject({
      sent: [],
      error: { code, message: expect.stringContaining(words) },
    });
  });

  it.each([
    ['chatgpt-october', 'gpt-6', 'GPT-6 (Medium)'],
    ['gemini', 'gemini-3.1-pro', '3.1 Pro'],
  ])('uploads a long prompt and a picture on %s', async (layout, model, label) => {
    const { box, run, site } = await browserUserAt(layout, { uploaded: ['prompt.md'], language: 'fr' });
    box.write('big', 'line\n'.repeat(20_000));
    box.write('shot.png', PICTURE);
    const { stderr } = await run(['-p', 'Why?', '-f', 'big', '-f', 'shot.png', '-m', model, '-s', 'it']);
    expect(stderr).toContain(`${label} answered in`);
    expect(site.sent()[0].files.map(({ name, bytes }) => [name, bytes.toString('base64')])).toEqual([
      ['prompt(1).md', Buffer.from(box.read('.oracle/sessions/it/prompt.md')).toString('base64')],
      ['shot.png', PICTURE.toString('base64')],
    ]);
  });
});
