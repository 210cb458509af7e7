import { Argument, type Command } from 'commander';
import { SHELLS, type Shell, sourceLine } from '../../setup/shells';
import { completionScript } from '../completion';
import { print } from '../output';
import { PACKAGE_ROOT } from '../places';

export function addShellCommands(program: Command): void {
  program
    .command('init')
    .description('print the line that loads the greeting')
    .addArgument(new Argument('<shell>').choices(SHELLS))
    .action((shell: Shell) => print(`${sourceLine(shell, PACKAGE_ROOT)}\n`));
  program
    .command('completion')
    .description('print a completion script')
    .addArgument(new Argument('<shell>').choices(SHELLS))
    .action((shell: Shell) => print(completionScript(program, shell)));
}
