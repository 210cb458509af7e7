import { type Command, Option } from 'commander';
import { EFFORTS, ENGINES, type EngineName, parseAmount, parseDuration } from '../../consult/vocabulary';
import { usageError } from '../../platform/errors';
import { type JsonOptions, jsonOption } from './options';

export interface RunOptions extends JsonOptions {
  remoteToken?: string;
  slug?: string;
  force?: boolean;
  wait?: boolean;
  timeout?: number;
  zombieTimeout?: number;
  writeOutput?: string;
  reasoningEffort?: string;
  maxOutput?: number;
}

export interface ConsultOptions extends RunOptions {
  prompt: string;
  file?: string[];
  model?: string;
  models?: string[];
  engine?: EngineName;
  mode?: EngineName;
  browser?: boolean;
  baseUrl?: string;
  remoteHost?: string;
  cookies?: string;
  followup?: string;
  maxInput?: number;
  render?: boolean;
  copy?: boolean;
  dryRun?: boolean;
  filesReport?: boolean;
}

export function parsedOption(flags: string, help: string, parse: (name: string, text: string) => unknown): Option {
  const option = new Option(flags, help);
  return option.argParser((text: string) => parse(option.long ?? '', text));
}

export function zombieOption(): Option {
  return parsedOption('--zombie-timeout <time>', 'how long without a sign of life makes a zombie (60m)', parseDuration);
}

export function remoteTokenOption(): Option {
  return new Option('--remote-token <token>', "the remote host's token (or ORACLE_REMOTE_TOKEN)");
}

/** With an unset `$Q`, `-p $Q --dry-run` would take the option for the prompt, and send it. */
function refuseSwallowedOption(command: Command): void {
  const flags: unknown[] = command.options.flatMap(({ short, long }) => [short, long].filter(Boolean));
  const swallowed = Object.values(command.opts())
    .flat()
    .find((value) => flags.includes(value));
  if (swallowed) throw usageError(`The option before ${swallowed} has no value. Give it one; nothing was sent.`);
}

/** The options of anything that starts a run. */
export function addRunOptions(command: Command): Command {
  return command
    .hook('preAction', refuseSwallowedOption)
    .option('-s, --slug <name>', 'name the session')
    .option('--wait', 'wait for the answer (the default)')
    .option('--no-wait', 'print the session ID and return')
    .option('--force', 'send even if the same prompt is running')
    .option('--write-output <file>', 'also write the answer to a file')
    .addOption(new Option('--reasoning-effort <level>', 'how hard to think').choices(EFFORTS))
    .addOption(parsedOption('--max-output <tokens>', 'cap the answer, thinking included', parseAmount))
    .addOption(parsedOption('--timeout <time>', 'give up after this long (60m)', parseDuration))
    .addOption(zombieOption())
    .addOption(remoteTokenOption())
    .addOption(jsonOption());
}

function parseModels(name: string, text: string): string[] {
  const models = text.split(',').map((model) => model.trim());
  if (models.includes('')) throw usageError(`${name} has an empty entry. Write it like a,b.`);
  return models;
}

export function addConsultCommand(program: Command): void {
  const command = program
    .command('consult')
    .description('send a prompt and files once to a Pro model (or: oracle -p)')
    .requiredOption('-p, --prompt <text>', 'the question; - reads standard input')
    .option('-f, --file <glob...>', 'files, folders or globs; a leading ! excludes')
    .option('-m, --model <id>', 'the model, sent as typed')
    .addOption(parsedOption('--models <a,b>', 'ask several models at once', parseModels).conflicts('model'))
    .addOption(new Option('-e, --engine <engine>', 'how to reach the model').choices(ENGINES))
    .addOption(new Option('--mode <engine>').choices(ENGINES).hideHelp())
    .addOption(new Option('--browser').hideHelp())
    .option('--base-url <url>', 'another server for the API')
    .option('--remote-host <host:port>', "use another machine's browser (oracle serve)")
    .option('--cookies <file>', 'sign the browser in with cookies from a JSON file')
    .option('--followup <session>', 'continue from a stored run')
    .option('--render', 'print the bundle; send nothing')
    .option('--copy', 'copy the bundle to the clipboard; send nothing')
    .option('--dry-run', 'show engine, model, files and tokens; send nothing')
    .option('--files-report', 'the same, with the largest files first')
    .addOption(
      parsedOption('--max-input <tokens>', "refuse a longer bundle, in place of the model's limit", parseAmount),
    );
  addRunOptions(command).action(async (options: ConsultOptions) => (await import('../consult/send')).consult(options));
}
