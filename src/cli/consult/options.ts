// The options that several of consult's commands share.
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { contextFor } from '../../consult/context';
import type { Request } from '../../consult/plan/request';
import type { Context } from '../../consult/types';
import { EFFORTS, parseAmount, parseDuration, REASONING_MODES } from '../../consult/vocabulary';
import { usageError } from '../../platform/errors';
import { type JsonOptions, jsonOption } from '../options';

export interface RunOptions extends JsonOptions {
  remoteToken?: string;
  slug?: string;
  force?: boolean;
  wait?: boolean;
  raw?: boolean;
  timeout?: number;
  zombieTimeout?: number;
  writeOutput?: string;
  reasoningEffort?: string;
  reasoningMode?: string;
  maxOutput?: number;
  system?: string;
  search?: boolean;
}

export function parsedOption(flags: string, help: string, parse: (name: string, text: string) => unknown): Option {
  const option = new Option(flags, help);
  return option.argParser((text: string) => parse(option.long ?? '', text));
}

export function zombieOption(): Option {
  return parsedOption(
    '--zombie-timeout <time>',
    'how long a run may show no sign of life before it counts as interrupted (60m)',
    parseDuration,
  );
}

export function rawOption(): Option {
  return new Option('--raw', 'show the answer as it comes, with no formatting or pager');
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

function parseSwitch(name: string, text: string): boolean {
  if (!/^(on|off)$/i.test(text)) throw usageError(`${name} takes on, off or no value. The question goes after -p.`);
  return text.toLowerCase() === 'on';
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
    .option('--system <text>', "an instruction, in place of the config's; '' for none")
    .addOption(parsedOption('--search [on|off]', 'let the model search the web; costs extra', parseSwitch))
    .addOption(new Option('--reasoning-effort <level>', 'how hard to think').choices(EFFORTS))
    .addOption(new Option('--reasoning-mode <mode>', "OpenAI's Pro mode, from GPT-5.6").choices(REASONING_MODES))
    .addOption(parsedOption('--max-output <tokens>', 'cap the answer, thinking included', parseAmount))
    .addOption(parsedOption('--timeout <time>', 'give up after this long (60m)', parseDuration))
    .addOption(rawOption())
    .addOption(zombieOption())
    .addOption(remoteTokenOption())
    .addOption(jsonOption());
}

export function runRequest(options: RunOptions): Pick<Request, 'settings' | 'slug' | 'force'> {
  const { slug, force, timeout, zombieTimeout, writeOutput, reasoningEffort, reasoningMode, maxOutput } = options;
  const { system, search } = options;
  const settings = {
    system,
    search,
    reasoningEffort,
    reasoningMode,
    maxOutput,
    timeoutMs: timeout,
    zombieTimeoutMs: zombieTimeout,
  };
  return { slug, force, settings: { ...settings, writeOutput: writeOutput && resolve(writeOutput) } };
}

/** A token reaches the worker by the environment, like a key, and so is never stored. */
export function thisContext(remoteToken?: string): Context {
  return contextFor(remoteToken ? { ...process.env, ORACLE_REMOTE_TOKEN: remoteToken } : process.env);
}
