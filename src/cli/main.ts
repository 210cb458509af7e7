import { type Command, CommanderError } from 'commander';
import { usageError } from '../platform/errors';
import { fail } from './output';
import { createProgram } from './program';

function describeMisuse(error: CommanderError, program: Command, args: string[]): string {
  const command = program.commands.find((candidate) => candidate.name() === args[0]);
  const subcommands = command?.commands.map((subcommand) => subcommand.name()).join(', ');
  const fact = error.code === 'commander.help' ? `a subcommand is missing (${subcommands})` : error.message;
  const sentence = fact
    .replace(/^error: /, '')
    .replace(/\n/g, ' ')
    .replace(/\.$/, '');
  return `${sentence}. See oracle ${command ? `${command.name()} ` : ''}--help, or ask it as a question with oracle draw.`;
}

export async function runProgram(args: string[]): Promise<void> {
  const program = createProgram();
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) fail(error, args);
    else if (error.exitCode !== 0) fail(usageError(describeMisuse(error, program, args)), args);
  }
}
