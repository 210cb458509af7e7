import { type Command, Help, type HelpConfiguration, type Option } from 'commander';

/** The commands that share a line of the overview. A test holds that none is left out. */
const GROUPS: [names: string[], summary?: string][] = [
  [['draw']],
  [['answers', 'config'], 'your own lines; saved settings'],
  [['install', 'uninstall'], 'greet new terminals; `install hook` cheers commits'],
  [['doctor']],
  [['init', 'completion'], 'print shell code to load yourself'],
  [['akinator']],
  [['consult'], 'ask a Pro model, with files: oracle -p "why?" -f src'],
  [['status', 'session', 'restart'], 'list, collect or resend consults'],
  [['tui', 'mcp'], 'consult in menus, or from an agent'],
  [['login', 'serve', 'bridge'], 'consult through a browser, here or elsewhere'],
];

/** Fits 80 by 24, with the draw first. */
function overview(program: Command, help: Help): string {
  const row = (term: string, text: string): string => `  ${term.padEnd(26)}${text}`;
  const drawOptions = program.options.filter((option) => option.long !== '--version');
  const describe = (name: string | undefined): string =>
    program.commands.find((command) => command.name() === name)?.description() ?? '';
  return [
    `Usage: ${help.commandUsage(program)}`,
    program.description(),
    ...drawOptions.map((option) => row(option.flags, option.description)),
    '',
    'Commands (each has --help; oracle also has --version):',
    ...GROUPS.map(([names, summary]) => row(names.join(', '), summary ?? describe(names[0]))),
    '',
  ].join('\n');
}

export const COMPACT_HELP: HelpConfiguration = {
  formatHelp: (command, help) =>
    command.parent ? Help.prototype.formatHelp.call(help, command, help) : overview(command, help),
  subcommandTerm: (command: Command): string => command.name(),
  optionDescription: ({ description, argChoices = [], flags }: Option): string =>
    argChoices.every((choice) => `${flags} ${description}`.includes(choice))
      ? description
      : `${description}: ${argChoices.join(', ')}`,
};
