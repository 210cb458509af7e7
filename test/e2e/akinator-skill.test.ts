import { expect, it } from 'vitest';
import { claudeCode } from '../support/claude';
import { describeWith } from '../support/tools';

describeWith(['claude'], 'Akinator in Claude Code', () => {
  it('commits, reads, reveals and records with no prompt, and keeps the secret off the screen', async () => {
    const commands = [];
    // The stand-in takes every command and path from the skill's own text.
    const { box, installPlugin, ask } = await claudeCode(({ skill, results }) => {
      const script = /SCRIPT below stands for exactly `(.*?)`/.exec(skill)[1];
      const [record, add] = [...skill.matchAll(/```sh\n(.*?)\n```/gs)].map((match) => match[1]);
      const bash = (command) => ({ tool: 'Bash', input: { command: commands[commands.push(command) - 1] } });
      const steps = [
        () => ({ tool: 'Read', input: { file_path: /`([^`]*user-guesses\.md)`/.exec(skill)[1] } }),
        () => bash(`${script} secret commit --domain character`),
        () => ({ tool: 'Read', input: { file_path: JSON.parse(results[1]).secret_file } }),
        () => bash(`${script} secret reveal --hash ${JSON.parse(results[1]).hash}`),
        () => bash(record),
        () => bash(add),
      ];
      return steps[results.length]?.() ?? 'done';
    });
    await installPlugin();
    const { result, denials, views } = await ask('/akinator I guess a character, 25');
    expect([result, denials]).toEqual(['done', []]);

    const [rules, committed, read, revealed] = views.at(-1).results;
    const { secret, verified } = JSON.parse(revealed);
    expect([rules, read, verified]).toEqual([
      expect.stringContaining('# I think'),
      expect.stringContaining(secret),
      true,
    ]);
    expect([commands[0], committed, commands[1]].join().replaceAll(box.top, '')).not.toContain(secret);
    expect(JSON.parse(box.read('.akinator/leaderboard.json')).boards['user-guesses/25'].best.secret).toBe(
      "Frankenstein's monster",
    );
    expect(box.read('.akinator/secrets/characters.txt')).toBe('Ke$ha\n');
  });
});
