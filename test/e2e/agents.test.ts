import { cpSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { claudeCode } from '../support/claude';
import { codex } from '../support/codex';
import { offline } from '../support/offline';
import { bank, quote } from '../support/sandbox';
import { screen } from '../support/terminal';
import { CLI, describeWith, ROOT, which } from '../support/tools';

const blocksIn = (markdown) => [...markdown.matchAll(/^```\w+\n(.*?)^```/gms)].map((match) => match[1]);
const recipe = (word) => blocksIn(readFileSync(`${ROOT}/docs/agents.md`, 'utf8')).find((text) => text.includes(word));

function installCommand(box) {
  const script = `#!/bin/sh\nexec ${quote(process.execPath)} ${quote(CLI)} "$@"\n`;
  box.env.PATH = `${dirname(box.write('bin/answer-oracle', script, 0o755))}:${box.env.PATH}`;
}

/** A step that takes a command from the skill, and writes in the skill's folder as the skill says to. */
const step =
  (pick) =>
  ({ skill, folder }) =>
    pick(skill).replaceAll(/\$\{CLAUDE_SKILL_DIR\}/g, folder);
const blockWith = (word) => step((skill) => blocksIn(skill).find((text) => text.includes(word)));
const script = (args) => step((skill) => `${/exactly `(node .*?)`/.exec(skill)[1]} ${args}`);
const lastJson = ({ results }) => JSON.parse(results.at(-1).split('Output:\n').at(-1));

const USES = {
  async oracle({ turn }, mention) {
    const [cards, several] = await turn(`${mention} Should I?`, [
      step((skill) => /`(sh ".*" --cards)`\./.exec(skill)[1]),
      step((skill) => /`(sh ".*" --plain .*?)`/.exec(skill)[1].replace('LANGUAGE', 'zh').replace('COUNT', '3')),
    ]);
    expect(bank('en'), cards).toContain(/^en: (.*)/m.exec(cards)?.[1]);
    expect(several.split('\n').filter((line) => bank('zh').includes(line))).toHaveLength(3);
  },
  async akinator({ turn }, mention) {
    let hash = '';
    const [rules, , secret, revealed, recorded] = await turn(
      mention,
      [
        step((skill) => `cat "${/`user-guesses`: `(.*)`/.exec(skill)[1]}"`),
        script('secret commit --domain animal'),
        (view) => {
          const game = lastJson(view);
          hash = game.hash;
          return `cat ${quote(game.secret_file)}`;
        },
        (view) => script(`secret reveal --hash ${hash}`)(view),
        blockWith('leaderboard record'),
      ],
      // As when the user has given leave to run outside the sandbox.
      'danger-full-access',
    );
    expect(rules).toContain('# I think, you guess');
    expect(JSON.parse(revealed).verified).toBe(true);
    expect(secret).toContain(JSON.parse(revealed).secret);
    expect(JSON.parse(recorded).new_best).toBe(true);
  },
  async consult({ box, turn }, mention) {
    installCommand(box);
    box.write('project/src/auth/expiry.ts', 'export const minutes = 1;\n');
    const [preview] = await turn(mention, [blockWith('--dry-run')]);
    expect(preview).toContain('src/auth/expiry.ts');
  },
};

describeWith(['codex', 'unshare', 'mounts'], 'in Codex', () => {
  it('the plugin installs as the manual says, and all three skills work', async () => {
    const client = await codex();
    const commands = recipe('codex plugin').replace('PATH-OR-GIT-URL', quote(client.box.cleanClone()));
    await client.run(['sh', '-ec', commands]);
    for (const [name, use] of Object.entries(USES)) await use(client, `$oracle:${name}`);
  });

  it('the copy into the home folder works as the manual says', async () => {
    const client = await codex();
    await client.run(['sh', '-ec', recipe('.agents/skills')], ROOT);
    for (const [name, use] of Object.entries(USES)) await use(client, `$${name}`);
  });

  it.each(Object.keys(USES))('%s works when copied alone into a project', async (name) => {
    const client = await codex();
    cpSync(`${ROOT}/skills/${name}`, client.box.path(`project/.agents/skills/${name}`), { recursive: true });
    await USES[name](client, `$${name}`);
  });

  it('a consult that one command sends is collected by the next', async () => {
    const { box, turn, providerUrl } = await codex();
    installCommand(box);
    cpSync(`${ROOT}/skills/consult`, box.path('.agents/skills/consult'), { recursive: true });
    box.write('project/src/auth/expiry.ts', 'export const minutes = 1;\n');
    const send = `--no-wait --slug ask-from-codex --model local --base-url ${providerUrl}`;
    const [sent, collected] = await turn(
      '$consult',
      [(view) => blockWith('--dry-run')(view).replace('--dry-run', send), () => 'answer-oracle session ask-from-codex'],
      'danger-full-access',
    );
    expect(collected, sent).toContain('A second opinion.');
  });

  it("Akinator reports the sandbox's refusal to save", async () => {
    const { box, turn } = await codex();
    cpSync(`${ROOT}/skills/akinator`, box.path('.agents/skills/akinator'), { recursive: true });
    const [output] = await turn('$akinator', [script('secret commit --domain animal')]);
    expect(JSON.parse(output).error).toEqual({ code: 'file', message: expect.stringContaining('.akinator') });
  });
});

it.each(Object.keys(USES))('the %s skill says what to do wherever its folder is not filled in', (name) => {
  const body = readFileSync(`${ROOT}/skills/${name}/SKILL.md`, 'utf8').split('---\n')[2];
  expect(/not filled in|still names the variable/.test(body)).toBe(body.includes('{CLAUDE_SKILL_DIR}'));
});

describeWith(['claude', 'tmux', 'unshare', 'mounts'], "today's answer in Claude Code", () => {
  const LINE = 'Say "yes" to C:\\new\\$HOME, 100% 好';

  async function withRecipe(word) {
    const client = await claudeCode(() => 'done');
    const { box } = client;
    installCommand(box);
    box.ok('answer-oracle', ['answers', 'add', '--lang', 'en', LINE]);
    box.ok('answer-oracle', ['config', 'series', 'own']);
    box.write('.claude/settings.json', recipe(word));
    return client;
  }

  it.each(['statusLine', 'SessionStart'])("%s shows a user's own line as it is", async (word) => {
    const { box } = await withRecipe(word);
    const pastFirstRun = {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [box.env.ANTHROPIC_API_KEY] },
      projects: { [box.path('project')]: { hasTrustDialogAccepted: true } },
    };
    box.write('.claude/.claude.json', JSON.stringify(pastFirstRun));
    const isolation = await offline(box, box.env.ANTHROPIC_BASE_URL);
    await screen(box, ['env', '-C', box.path('project'), 'unshare', ...isolation, which('claude')]).shows(LINE);
  });

  it('SessionStart keeps the line from the model', async () => {
    const { ask, box } = await withRecipe('SessionStart');
    const { views } = await ask('hello');
    expect(box.ok('grep', ['-rh', 'SessionStart', '.claude/projects'])).toContain('100% 好');
    expect(views[0].everything).not.toContain('100% 好');
  });
});
