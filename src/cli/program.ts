import { Command, Option } from 'commander';
import { VERSION } from '../platform/version';
import { DRAW_OPTIONS } from './draw-arguments';
import { COMPACT_HELP } from './help';
import { helpText } from './help-messages';
import { print } from './output';

/** Each file adds the commands named beside it, and is loaded only when one of them is needed. */
const COMMAND_FILES: [names: string[], load: () => Promise<{ addCommand(program: Command): void }>][] = [
  [['answers'], () => import('./commands/answers')],
  [['config'], () => import('./commands/config')],
  [['install', 'uninstall'], () => import('./commands/install')],
  [['doctor'], () => import('./commands/doctor')],
  [['init'], () => import('./commands/shell')],
  [['akinator'], () => import('./commands/akinator')],
  [['consult'], () => import('./commands/consult')],
  [['models'], () => import('./commands/models')],
  [['status'], () => import('./commands/status')],
  [['session', 'restart'], () => import('./commands/session')],
  [['tui', 'mcp'], () => import('./commands/front-ends')],
  [['login', 'serve'], () => import('./commands/serve')],
  [['bridge'], () => import('./commands/bridge')],
];

function addDrawOptions(command: Command): Command {
  for (const { name, value, choices, help } of DRAW_OPTIONS) {
    const option = new Option(value ? `${name} <${value}>` : name, help());
    command.addOption(choices ? option.choices(choices) : option);
  }
  return command;
}

/** The program with the command `name`, or with all of them, which the help and `completion` need. */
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
  const needed = COMMAND_FILES.filter(([names]) => names.includes(name));
  for (const [, load] of needed.length > 0 ? needed : COMMAND_FILES) (await load()).addCommand(program);
  return program;
}
