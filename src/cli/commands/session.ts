import { type Command, Option } from 'commander';
import { tokensIn } from '../../consult/plan/other-model';
import { restartJob } from '../../consult/plan/plan';
import { readQuestion } from '../../consult/sessions/contents';
import { cancelAll, deleteSessions, resumeAll } from '../../consult/sessions/control';
import { findSessions } from '../../consult/sessions/lookup';
import { startSessions } from '../../consult/sessions/start';
import type { Session } from '../../consult/sessions/store';
import { usageError } from '../../platform/errors';
import { collect, collectNew, printSessions } from '../consult/collect';
import {
  addRunOptions,
  type RunOptions,
  rawOption,
  remoteTokenOption,
  runRequest,
  thisContext,
  zombieOption,
} from '../consult/options';
import { withGivenAnswer } from '../consult/paste';
import { type JsonOptions, jsonOption } from '../options';
import { printLines, report, tell, warn } from '../output';

interface SessionOptions extends JsonOptions {
  remoteToken?: string;
  answer?: string;
  cancel?: boolean;
  delete?: boolean;
  force?: boolean;
  render?: boolean;
  raw?: boolean;
  wait?: boolean;
  zombieTimeout?: number;
}

interface RestartOptions extends RunOptions {
  model?: string;
  baseUrl?: string;
  keepSecrets?: boolean;
}

const CANCEL_WAIT_MS = 150_000;

function afterCancel({ id, status, error }: Session): string {
  if (error?.code === 'cancelled') return `Cancelled ${id}.`;
  return `${id} ${status === 'completed' ? 'finished' : 'ended'} first. Read it with: oracle session ${id}`;
}

async function session(id: string, options: SessionOptions): Promise<void> {
  const context = thisContext(options.remoteToken);
  if (options.delete) {
    const cleared = deleteSessions(context.consultFolder, id, options.force ?? false);
    return report(options.json, { cleared }, [`Deleted ${cleared.join(', ')}.`]);
  }
  if (options.force) throw usageError('--force is only for --delete. Leave it out.');
  const found = findSessions(context.consultFolder, id, options.zombieTimeout);
  if (options.cancel) {
    const ended = await cancelAll(context, found, AbortSignal.timeout(CANCEL_WAIT_MS));
    return options.json ? printSessions(ended) : printLines(ended.map(afterCancel));
  }
  // A script that names a session of 0.1.0 by its ID expects that one alone.
  const sessions = options.json ? found.sessions : found.readable;
  for (const member of sessions) if (member.resumable) tell(`Picking ${member.id} up again. Nothing is sent twice.`);
  const answered = sessions.map((member) => withGivenAnswer(member, options.answer));
  await collect(resumeAll(context, answered), {
    ...options,
    question: options.render ? readQuestion(sessions[0]) : undefined,
  });
}

function addSession(program: Command): void {
  program
    .command('session <id>')
    .description('replay, follow, cancel or delete a consult: its ID, the start of one, or last')
    .option('--cancel', 'stop the run')
    .addOption(new Option('--render', 'show the question too').conflicts('cancel'))
    .addOption(new Option('--delete', 'delete it for good; takes a whole ID').conflicts(['cancel', 'render']))
    .option('--force', 'with --delete: even if the run could still be picked up')
    .addOption(
      new Option('--answer <file>', 'the answer to an -e paste run; - reads standard input').conflicts([
        'cancel',
        'delete',
      ]),
    )
    .option('--no-wait', 'show what there is so far and return')
    .addOption(rawOption())
    .addOption(zombieOption())
    .addOption(remoteTokenOption())
    .addOption(jsonOption())
    .action(session);
}

async function restart(id: string, options: RestartOptions): Promise<void> {
  const context = thisContext(options.remoteToken);
  const job = restartJob(context, id, { ...options, ...runRequest(options) });
  job.warnings.forEach(warn);
  await collectNew(startSessions(context, job), options, tokensIn(job));
}

function addRestart(program: Command): void {
  addRunOptions(program.command('restart <id>').description('send a stored consult again'))
    .option('-m, --model <id>', 'ask this model instead')
    .option('--base-url <url>', 'with -m: another server for the API')
    .option('--keep-secrets', 'do not mask keys and passwords')
    .action(restart);
}

export function addCommand(program: Command): void {
  addSession(program);
  addRestart(program);
}
