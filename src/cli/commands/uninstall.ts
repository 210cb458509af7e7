import { Argument, type Command } from 'commander';
import { hookNotes } from '../../setup/hook/diagnosis';
import { uninstall } from '../../setup/install';
import { setupText } from '../../setup/messages';
import { TARGETS, type Target } from '../../setup/placement';
import { helpText } from '../help-messages';
import { jsonOption } from '../options';
import { warn } from '../output';
import { type Options, reportChanges, requireHookTarget, thisHost } from '../setup';

function runUninstall(target: Target | undefined, options: Options): void {
  requireHookTarget(target, options);
  reportChanges(uninstall(thisHost(), target, options), options, setupText.nothingInstalled());
  if (target === 'hook' && !options.dryRun) hookNotes(thisHost(), false).forEach(warn);
}

export function addCommand(program: Command): void {
  program
    .command('uninstall')
    .description(helpText.uninstall())
    .addArgument(new Argument('[target]', helpText.uninstallTarget()).choices(TARGETS))
    .option('--global', helpText.uninstallGlobal())
    .option('--dry-run', helpText.dryRun())
    .addOption(jsonOption())
    .action(runUninstall);
}
