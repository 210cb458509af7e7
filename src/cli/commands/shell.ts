import { Argument, type Command } from 'commander';
import { SHELL_NAMES, type ShellName, sourceLine } from '../../setup/shells';
import { completionFor } from '../completion';
import { print } from '../output';
import { PACKAGE_ROOT } from '../places';

function addInit(program: Command): void {
  program
    .command('init')
    .description('print the line that loads the greeting')
    .addArgument(new Argument('<shell>').choices(SHELL_NAMES))
    .action((shell: ShellName) => print(`${sourceLine(shell, PACKAGE_ROOT)}\n`));
}

function addCompletion(program: Command): void {
  program
    .command('completion')
    .description('print a completion script')
    .addArgument(new Argument('<shell>').choices(SHELL_NAMES))
    .action((shell: ShellName) => {
      const { define, register } = completionFor(program, shell);
      print(define + register);
    });
}

export function addCommand(program: Command): void {
  addInit(program);
  addCompletion(program);
}
