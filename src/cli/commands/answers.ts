import { type Command, Option } from 'commander';
import { answersText as text } from '../../fortune/pool-messages';
import { hide, listHidden, unhide } from '../answers/hiding';
import { add, list, remove } from '../answers/lines';
import { importFiles, listPacks } from '../answers/packs';
import { jsonOption, langOption } from '../options';

export function addCommand(program: Command): void {
  const answers = program.command('answers').description(text.help());
  const subcommand = (usage: string, description: string, langHelp?: string): Command => {
    const command = answers.command(usage).description(description).addOption(jsonOption());
    return langHelp ? command.addOption(langOption(langHelp)) : command;
  };
  subcommand('add <line...>', text.addHelp(), text.bankHelp()).action(add);
  subcommand('remove [line...]', text.removeHelp(), text.onlyHelp())
    .option('--pack <name>', text.packHelp())
    .action(remove);
  subcommand('list [search...]', text.listHelp(), text.onlyHelp()).option('--all', text.allHelp()).action(list);
  subcommand('import <file...>', text.importHelp(), text.bankHelp())
    .option('--as <name>', text.asHelp())
    .addOption(new Option('--format <name>', text.formatHelp()).choices(['list', 'fortune', 'json', 'csv']))
    .option('--encoding <name>', text.encodingHelp())
    .option('--dry-run', text.dryRunHelp())
    .action(importFiles);
  subcommand('packs', text.packsHelp()).action(listPacks);
  subcommand('hide [line...]', text.hideHelp(), text.onlyHelp()).option('--last', text.lastHelp()).action(hide);
  subcommand('unhide <line...>', text.unhideHelp()).action(unhide);
  subcommand('hidden', text.hiddenHelp()).action(listHidden);
}
