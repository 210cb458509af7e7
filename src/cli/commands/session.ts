import { type Command, Option } from 'commander';
import { attachmentTokens } from '../../consult/attachments/media';
import { estimateTokens } from '../../consult/bundle/tokens';
import { restartJob } from '../../consult/plan/plan';
import { readQuestion } from '../../consult/sessions/contents';
import { cancelAll, resumeAll } from '../../consult/sessions/control';
import { findSessions } from '../../consult/sessions/lookup';
import { startSessions } from '../../consult/sessions/start';
import type { Session } from '../../consult/sessions/store';
import { collect, collectNew, printSessions } from '../consult/collect';
import {
  addRunOptions,
  type RunOptions,
  remoteTokenOption,
  runRequest,
  thisContext,
  zombieOption,
} from '../consult/options';
import { type JsonOptions, jsonOption } from '../options';
import { printLines, tell, warn } from '../output';

interface SessionOptions extends JsonOptions {
  remoteToken?: string;
  cancel?: boolean;
  render?: boolean;
  wait?: boolean;
  zombieTimeout?: number;
}

const CANCEL_WAIT_MS = 150_000;

function afterCancel({ id, status, error }: Session): string {
  if (error?.code === 'cancelled') return `Cancelled ${id}.`;
  return `${id} ${status === 'completed' ? 'finished' : 'ended'} first. Read it with: oracle session ${id}`;
}

async function session(id: string, options: SessionOptions): Promise<void> {
  const context = thisContext(options.remoteToken);
  const found = findSessions(context.consultFolder, id, options.zombieTimeout);
  if (options.cancel) {
    const ended = await cancelAll(context, found, AbortSignal.timeout(CANCEL_WAIT_MS));
    return options.json ? printSessions(ended) : printLines(ended.map(afterCancel));
  }
  // A script that names a session of 0.1.0 by its ID expects that one alone.
  const sessions = options.json ? found.sessions : found.readable;
  for (const member of sessions) if (member.resumable) tell(`Picking ${member.id} up again. Nothing is sent twice.`);
  await collect(resumeAll(context, sessions), {
    ...options,
    question: options.render ? readQuestion(sessions[0]) : undefined,
  });
}

function addSession(program: Command): void {
  program
    .command('session <id>')
    .description('replay, follow or cancel a consult: its ID, the start of one, or last')
    .option('--cancel', 'stop the run')
    .addOption(new Option('--render', 'show the question too').conflicts('cancel'))
    .option('--no-wait', 'show what there is so far and return')
    .addOption(zombieOption())
    .addOption(remoteTokenOption())
    .addOption(jsonOption())
    .action(session);
}

async function restart(id: string, options: RunOptions & { keepSecrets?: boolean }): Promise<void> {
  const context = thisContext(options.remoteToken);
  const job = restartJob(context.consultFolder, id, { ...runRequest(options), keepSecrets: options.keepSecrets });
  job.warnings.forEach(warn);
  const tokens = (job.attachments ?? []).reduce((sum, one) => sum + attachmentTokens(one), estimateTokens(job.text));
  await collectNew(startSessions(context, job), options, tokens);
}

function addRestart(program: Command): void {
  addRunOptions(program.command('restart <id>').description('send a stored consult again'))
    .option('--keep-secrets', 'do not mask keys and passwords')
    .action(restart);
}

export function addCommand(program: Command): void {
  addSession(program);
  addRestart(program);
}
