import { cpSync } from 'node:fs';
import { expect, it } from 'vitest';
import { claudeCode } from '../support/claude';
import { bank } from '../support/sandbox';
import { describeWith, ROOT } from '../support/tools';

const cardsIn = (text) =>
  Object.fromEntries([...text.matchAll(/^(forced|system|en|zh): (.+)$/gm)].map((match) => match.slice(1)));

/** Does as the skill says: opens it, runs its command if the cards are missing, and hands back the cards. */
function model({ skill, results }) {
  if (!skill) return results.length > 0 ? 'no skill' : { tool: 'Skill', input: { skill: 'oracle:oracle' } };
  const cards = cardsIn([skill, ...results].join('\n'));
  if (cards.en || results.length > 1) return JSON.stringify(cards);
  return { tool: 'Bash', input: { command: /`(sh ".*" --cards)`\./.exec(skill)[1] } };
}

function expectCards({ result, denials, views }, calls) {
  expect([denials, views.length]).toEqual([[], calls]);
  for (const lang of ['en', 'zh']) expect(bank(lang)).toContain(JSON.parse(result)[lang]);
}

describeWith(['claude'], 'in Claude Code', () => {
  it('the manifests are valid', async () => {
    const { claude, box } = await claudeCode(model);
    const clone = box.cleanClone();
    for (const folder of [clone, `${clone}/skills`]) {
      expect(await claude(['plugin', 'validate', '--strict', folder])).toContain('passed');
    }
  });

  it('each slash command draws in one call with no prompt, and the install runs no npm', async () => {
    const { box, installPlugin, ask } = await claudeCode(model);
    await installPlugin();
    expect(box.ok('find', ['.claude', '-name', 'node_modules'])).toBe('');
    for (const prompt of ['/oracle', '/oracle:oracle zh', '/答案 我该辞职吗']) expectCards(await ask(prompt), 1);
    expect(box.read(`${box.cache}/deck-zh/taken`)).toBe('...');
  });

  it('the question reaches the model and never a shell', async () => {
    const { box, installPlugin, ask } = await claudeCode(model);
    await installPlugin();
    const question = 'hi"; touch a; $(touch b) `touch c` !`touch d` Ke$ha?';
    const reply = await ask(`/oracle ${question}`, { args: ['--allowedTools', 'Bash'] });
    expectCards(reply, 1);
    expect(reply.views[0].skill).toMatch(/ARGUMENTS: hi"; touch a; .*touch d.* Ke\$ha\?/);
    expect(box.ok('ls', ['project'])).toBe('');
  });

  it('a plain request draws through the skill', async () => {
    const { installPlugin, ask } = await claudeCode(model);
    await installPlugin();
    const reply = await ask('帮我摇一下水晶球', { args: ['--allowedTools', 'Skill'] });
    expectCards(reply, 2);
    expect(reply.views[0].everything).toContain('答案之书');
  });

  it('a manual copy works alone, also with inline commands off', async () => {
    const { box, ask } = await claudeCode(model);
    cpSync(`${ROOT}/skills/oracle`, box.path('.claude/skills/oracle'), { recursive: true });
    expectCards(await ask('/oracle'), 1);
    box.write('.claude/settings.json', JSON.stringify({ disableSkillShellExecution: true }));
    expectCards(await ask('/oracle'), 2);
  });
});
