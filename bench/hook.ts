import { CLI, type Home, interleave, scratchHome, verdict } from './measure';

function repository(hasHook: boolean): Home {
  const home = scratchHome();
  home.write('.gitconfig', '[user]\nname = B\nemail = b@example.com\n[maintenance]\nauto = false\n');
  home.run('git', 'init', '-q');
  const commands = [['install', 'hook'], ['config', 'greeting', 'daily'], ['en'], ['zh']];
  for (const args of hasHook ? commands : []) home.run(process.execPath, CLI, ...args);
  return home;
}

export function benchHook(): void {
  const commit = (home: Home, subject: string) => (): string =>
    home.run('git', 'commit', '-q', '--allow-empty', '-m', subject);
  const times = interleave(200, {
    plain: commit(repository(false), 'Work'),
    English: commit(repository(true), 'Work'),
    Chinese: commit(repository(true), '干活'),
  });
  for (const subject of ['English', 'Chinese'] as const) {
    const added = times[subject] - times.plain;
    verdict(
      `hook, ${subject} subject`,
      `adds ${added.toFixed(1)} ms to ${times.plain.toFixed(1)} ms`,
      '10 ms',
      added <= 10,
    );
  }
}
