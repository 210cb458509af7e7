import type { Command } from 'commander';
import { parseAmount } from '../../consult/vocabulary';
import { addRunOptions, parsedOption, type RunOptions, remoteTokenOption, zombieOption } from './consult';
import { type JsonOptions, jsonOption } from './options';

export interface StatusOptions extends JsonOptions {
  hours?: number;
  limit?: number;
  all?: boolean;
  clear?: boolean;
  zombieTimeout?: number;
}

export interface SessionOptions extends JsonOptions {
  remoteToken?: string;
  cancel?: boolean;
  wait?: boolean;
  zombieTimeout?: number;
}

const actions = (): Promise<typeof import('../consult/sessions')> => import('../consult/sessions');

export function addSessionCommands(program: Command): void {
  program
    .command('status')
    .description('list consults')
    .addOption(parsedOption('--hours <count>', 'how far back to look (24)', parseAmount))
    .addOption(parsedOption('--limit <count>', 'list at most this many', parseAmount).conflicts('clear'))
    .option('--all', 'of any age')
    .option('--clear', 'delete finished sessions older than --hours, or --all')
    .addOption(zombieOption())
    .addOption(jsonOption())
    .action(async (options: StatusOptions) => (await actions()).status(options));
  program
    .command('session <id>')
    .description('replay, follow or cancel a consult')
    .option('--cancel', 'stop the run')
    .option('--no-wait', 'show what there is so far and return')
    .addOption(zombieOption())
    .addOption(remoteTokenOption())
    .addOption(jsonOption())
    .action(async (id: string, options: SessionOptions) => (await actions()).session(id, options));
  addRunOptions(program.command('restart <id>').description('send a stored consult again')).action(
    async (id: string, options: RunOptions) => (await actions()).restart(id, options),
  );
}
