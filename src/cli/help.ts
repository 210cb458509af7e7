import { type Argument, type Command, Help, type HelpConfiguration, type Option } from 'commander';
import stringWidth from 'fast-string-width';
import { helpText } from './help-messages';

/** The commands that share a line of the overview. A test holds that none is left out. */
const GROUPS: [names: string[], summary?: () => string][] = [
  [['draw']],
  [['answers', 'config'], helpText.linesRow],
  [['install', 'uninstall'], helpText.installRow],
  [['doctor']],
  [['init', 'completion'], helpText.shellRow],
  [['akinator'], helpText.akinatorRow],
  [['consult', 'models'], helpText.consultRow],
  [['status', 'session', 'restart'], helpText.sessionsRow],
  [['tui', 'mcp'], helpText.menusRow],
  [['login', 'serve', 'bridge'], helpText.browserRow],
];

/** Like `padEnd`, with Chinese characters counted as two cells. */
export function padCells(text: string, cells: number): string {
  return text + ' '.repeat(Math.max(0, cells - stringWidth(text)));
}

/** Fits 80 by 24, with the draw first. */
function overview(program: Command, help: Help): string {
  const row = (term: string, text: string): string => `  ${term.padEnd(26)}${text}`;
  const drawOptions = program.options.filter((option) => option.long !== '--version');
  const describe = (name: string | undefined): string =>
    program.commands.find((command) => command.name() === name)?.description() ?? '';
  return [
    `${helpText.heading('Usage:')} ${help.commandUsage(program)}`,
    program.description(),
    ...drawOptions.map((option) => row(option.flags, option.description)),
    '',
    helpText.commands(),
    ...GROUPS.map(([names, summary]) => row(names.join(', '), summary?.() ?? describe(names[0]))),
    '',
  ].join('\n');
}

export const COMPACT_HELP: HelpConfiguration = {
  formatHelp: (command, help) =>
    // A full-width colon brings its own space.
    (command.parent ? Help.prototype.formatHelp.call(help, command, help) : overview(command, help)).replace(
      '： ',
      '：',
    ),
  displayWidth: stringWidth,
  styleTitle: helpText.heading,
  styleUsage: helpText.placeholders,
  argumentDescription: ({ description, argChoices }: Argument): string =>
    argChoices ? helpText.argumentChoices(description, argChoices) : description,
  subcommandTerm: (command: Command): string => command.name(),
  subcommandDescription: (command: Command): string =>
    command.name() === 'help' ? helpText.help() : command.summary() || command.description(),
  optionDescription: ({ description, argChoices = [], flags }: Option): string =>
    argChoices.every((choice) => `${flags} ${description}`.includes(choice))
      ? description
      : helpText.optionChoices(description, argChoices),
};
