import { Command, Option } from 'commander';
import { VERSION } from '../platform/version';
import { DRAW_OPTIONS } from './draw-arguments';
import { COMPACT_HELP } from './help';
import { helpText } from './help-messages';
import { print } from './output';

/** One file a command, loaded only when it is needed. */
const COMMANDS: Record<string, () => Promise<{ addCommand(program: Command): void }>> = {
  answers: () => import('./commands/answers'),
  config: () => import('./commands/config'),
  install: () => import('./commands/install'),
  uninstall: () => import('./commands/uninstall'),
  doctor: () => import('./commands/doctor'),
  init: () => import('./commands/init'),
  completion: () => import('./commands/completion'),
  akinator: () => import('./commands/akinator'),
  consult: () => import('./commands/consult'),
  status: () => import('./commands/status'),
  session: () => import('./commands/session'),
  restart: () => import('./commands/restart'),
  tui: () => import('./commands/tui'),
  mcp: () => import('./commands/mcp'),
  login: () => import('./commands/login'),
  serve: () => import('./commands/serve'),
  bridge: () => import('./commands/bridge'),
};

function addDrawOptions(command: Command): Command {
  for (const { name, value, choices, help } of DRAW_OPTIONS) {
    const option = new Option(value ? `${name} <${value}>` : name, help());
    command.addOption(choices ? option.choices(choices) : option);
  }
  return command;
}

/** The program with the command `name`, or with all of them for the help and for completions. */
export async function createProgram(name: string = ''): Promise<Command> {
  const program = new Command('oracle')
    .usage(helpText.usage())
    .description(helpText.oracle())
    .enablePositionalOptions()
    .helpCommand(false)
    .helpOption('-h, --help', helpText.help())
    .configureHelp(COMPACT_HELP)
    .exitOverride()
    .configureOutput({ writeOut: print, writeErr: () => {} });
  addDrawOptions(program).version(VERSION);
  // Listed for help and completions: the entry runs a draw before this program is loaded.
  addDrawOptions(program.command('draw').description(helpText.draw()).argument('[question...]'));
  const only = Object.hasOwn(COMMANDS, name) && name !== 'completion' ? COMMANDS[name] : undefined;
  for (const load of only ? [only] : Object.values(COMMANDS)) (await load()).addCommand(program);
  return program;
}
