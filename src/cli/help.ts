import type { Command, HelpConfiguration, Option } from 'commander';

/** Terser than commander's own, so that `oracle --help` fits one screen. */
export const COMPACT_HELP: HelpConfiguration = {
  subcommandTerm: (command: Command): string => command.name(),
  optionDescription: ({ description, argChoices = [], flags }: Option): string =>
    argChoices.every((choice) => `${flags} ${description}`.includes(choice))
      ? description
      : `${description}: ${argChoices.join(', ')}`,
};
