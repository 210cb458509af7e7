import { type Command, CommanderError } from 'commander';
import { renewDecisions } from '../fortune/decision';
import { usageError } from '../platform/errors';
import { refreshRuntime } from '../setup/install';
import { SHELL_NAMES, SHELLS } from '../setup/shells';
import { completionFor } from './completion';
import { helpText } from './help-messages';
import { chooseMessages } from './language';
import { addLegacyFlags, legacyConsultFlags, refuseLegacyCommand } from './legacy-flags';
import { fail } from './output';
import { COMMAND_WORDS_FILE, commandWords, userPlaces } from './places';
import { createProgram } from './program';
import { route } from './route';
import { thisHost } from './setup';

function describeMisuse(error: CommanderError, program: Command, args: string[]): string {
  const path = [program];
  for (const word of args) {
    const next = path.at(-1)?.commands.find((candidate) => candidate.name() === word);
    if (!next) break;
    path.push(next);
  }
  const subcommands = path.at(-1)?.commands.map((subcommand) => subcommand.name()) ?? [];
  // A mistyped option may carry a secret or a token as its value.
  const sentence = error.message
    .replace(/^error: /, '')
    .replace(/^(unknown option '[^=]*)=.*'/s, "$1'")
    .replace(/\n/g, ' ')
    .replace(/\.$/, '');
  const fact = error.code === 'commander.help' ? helpText.noSubcommand(subcommands) : helpText.misuse(sentence);
  return helpText.seeHelp(fact, path.map((command) => command.name()).join(' '));
}

export async function runProgram(args: string[]): Promise<void> {
  // This bundle has its own copy of the catalogue.
  chooseMessages(route(process.argv.slice(2), commandWords()));
  const program = await createProgram(args[0]);
  try {
    refuseLegacyCommand(args);
    addLegacyFlags(program);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) fail(error, args);
    else if (error.exitCode !== 0) fail(usageError(describeMisuse(error, program, args)), args);
  }
}

/** Brings the installed scripts up to this version, in silence: the old ones still work, and doctor names a failure. */
export function refreshScripts(): void {
  try {
    refreshRuntime(thisHost());
    renewDecisions(userPlaces());
  } catch {
    // See above.
  }
}

/** For the build: the files in dist/ that are derived from the program. */
export async function derivedFiles(): Promise<[name: string, text: string][]> {
  const program = await createProgram();
  const words = program.commands
    .filter((command) => command.name() !== 'draw')
    .map((command) => [
      command.name(),
      [
        ...command.commands.map((below) => below.name()),
        ...command.options.flatMap(({ short, long }) => [short, long].filter(Boolean)),
        ...(command.name() === 'consult' ? legacyConsultFlags() : []),
      ],
    ]);
  return [
    [COMMAND_WORDS_FILE, JSON.stringify(Object.fromEntries(words))],
    // What a snippet loads on the first Tab binds no name, as another program may hold one.
    ...SHELL_NAMES.map((name): [string, string] => [
      `completions/oracle.${SHELLS[name].extension}`,
      completionFor(program, name).define,
    ]),
  ];
}
