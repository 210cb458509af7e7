import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { FIELDS, failedCheck, OPERATIONS, type OperationName, perform, type ResultOf } from '../../akinator/operations';
import { type GameFolders, gameFolders, PLAY_MODES } from '../../akinator/state';
import type { Lang } from '../../platform/language';
import { plural } from '../../platform/text';
import type { PlayOptions } from '../akinator/play';
import { boardLines, proofLines, recordedLines } from '../akinator/views';
import { userLanguage } from '../language';
import { jsonOption, langOption } from '../options';
import { report, warn } from '../output';
import { PACKAGE_ROOT } from '../places';

const VIEWS: { [Name in OperationName]: (result: ResultOf<Name>, lang: Lang) => string[] } = {
  'secret commit': ({ domain, hash, pool_size: size, secret_file: file }) => [
    `Picked one of ${plural(size, domain)}. Its hash is ${hash}`,
    `The secret is in ${file}`,
  ],
  'secret reveal': proofLines,
  'secret verify': proofLines,
  'secret add': ({ added, skipped, file }) => [
    `Added ${plural(added.length, 'entry', 'entries')} to ${file}`,
    ...skipped.map((entry) => `Known already: ${entry}`),
  ],
  'leaderboard record': recordedLines,
  'leaderboard show': ({ boards }, lang) => boardLines(boards, lang),
};

function userGameFolders(): GameFolders {
  return gameFolders(join(PACKAGE_ROOT, 'skills', 'akinator'));
}

function run<Name extends OperationName>(name: Name, command: Command): void {
  const options = command.opts();
  const result = perform(
    name,
    command.args.length > 0 ? { ...options, entries: command.args } : options,
    userGameFolders(),
  );
  if (failedCheck(result)) process.exitCode = 1;
  if ('warnings' in result) (result.warnings as string[]).forEach(warn);
  report(options.json, result, VIEWS[name](result, userLanguage().lang));
}

function fieldOption(name: keyof typeof FIELDS): Option {
  const field = FIELDS[name];
  const option = new Option(`--${name} <${name}>`, field.help);
  return 'choices' in field ? option.choices(field.choices) : option;
}

export function addCommand(program: Command): void {
  const akinator = program.command('akinator').description('twenty questions, provably fair');
  akinator
    .command('play', { isDefault: true })
    .description('play here, with no model and no network')
    .addOption(new Option('--mode <mode>', 'who guesses').choices([...PLAY_MODES, 'claude-guesses']))
    .addOption(fieldOption('domain'))
    .addOption(fieldOption('limit'))
    .addOption(langOption('the language to play in'))
    .action(async (options: PlayOptions) => (await import('../akinator/play')).play(options, userGameFolders()));
  const groups: Record<string, Command> = {
    secret: akinator.command('secret').description('commit to a secret, reveal or verify it, or add your own'),
    leaderboard: akinator.command('leaderboard').description('record a game, or show your best and worst'),
  };
  for (const name of Object.keys(OPERATIONS) as OperationName[]) {
    const [group = '', verb = ''] = name.split(' ');
    const command = (groups[group] as Command).command(verb).description(OPERATIONS[name].help);
    for (const field of OPERATIONS[name].fields) {
      if (field === 'entries') command.argument('[entries...]');
      else command.addOption(fieldOption(field));
    }
    command.option('--stdin', 'read the same fields as one JSON object').addOption(jsonOption());
    command.action(() => run(name, command));
  }
}
