import type { Command } from 'commander';
import { attachmentTokens } from '../../consult/attachments/media';
import { estimateTokens } from '../../consult/bundle/tokens';
import { restartJob } from '../../consult/plan/plan';
import { startSessions } from '../../consult/sessions/start';
import { collectNew } from '../consult/collect';
import { addRunOptions, type RunOptions, runRequest, thisContext } from '../consult/options';

async function restart(id: string, options: RunOptions): Promise<void> {
  const context = thisContext(options.remoteToken);
  const job = restartJob(context.consultFolder, id, runRequest(options));
  const tokens = (job.attachments ?? []).reduce((sum, one) => sum + attachmentTokens(one), estimateTokens(job.text));
  await collectNew(startSessions(context, job), options, tokens);
}

export function addCommand(program: Command): void {
  addRunOptions(program.command('restart <id>').description('send a stored consult again')).action(restart);
}
