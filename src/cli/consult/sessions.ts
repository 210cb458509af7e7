import { failureOf, followSession } from '../../consult/sessions/follow';
import { cancelSession, restartSession, resumeSession } from '../../consult/sessions/launch';
import {
  clearSessions,
  listSessions,
  recentSessions,
  requireSession,
  type Session,
  summaryOf,
} from '../../consult/sessions/store';
import { HOUR_MS } from '../../consult/vocabulary';
import { OracleError } from '../../platform/errors';
import { plural } from '../../platform/text';
import { localTime } from '../../platform/time';
import type { RunOptions } from '../commands/consult';
import type { SessionOptions, StatusOptions } from '../commands/sessions';
import { printLines, report, tell } from '../output';
import { tableLines } from '../table';
import { collect, collectNew, printSessions } from './collect';
import { thisLauncher } from './context';
import { launchOptions } from './send';

function sessionLines(sessions: Session[]): string[] {
  const rows = sessions.map(({ id, status, model, createdAt, promptPreview }) => [
    id,
    status,
    model,
    localTime(new Date(createdAt)),
    promptPreview.slice(0, 40),
  ]);
  return rows.length > 0 ? tableLines([['Session', 'Status', 'Model', 'Started', 'Prompt'], ...rows]) : [];
}

export function status({ hours = 24, limit, all, clear, json, zombieTimeout }: StatusOptions): void {
  const { home } = thisLauncher();
  if (clear) {
    const cleared = clearSessions(home, Date.now() - (all ? 0 : hours * HOUR_MS));
    report(json, { cleared }, [
      `Deleted ${plural(cleared.length, 'finished session')}${all ? '' : ` older than ${plural(hours, 'hour')}`}.`,
    ]);
    return;
  }
  const sessions = recentSessions(listSessions(home, zombieTimeout), all ? Infinity : hours).slice(0, limit);
  if (sessions.length === 0 && !json)
    tell(all ? 'There are no sessions.' : `No sessions in the last ${plural(hours, 'hour')}. --all lists older ones.`);
  report(json, { sessions: sessions.map(summaryOf) }, sessionLines(sessions));
}

export async function session(id: string, options: SessionOptions): Promise<void> {
  const launcher = thisLauncher(options.remoteToken);
  const found = requireSession(launcher.home, id, options.zombieTimeout);
  if (!options.cancel) {
    if (found.resumable) tell(`Picking ${id} up again. Nothing is sent twice.`);
    return collect([resumeSession(launcher, found)], options);
  }
  const ended = await followSession(cancelSession(launcher, found), { signal: AbortSignal.timeout(150_000) });
  if (ended.status !== 'completed' && ended.error?.code !== 'cancelled') {
    throw new OracleError(
      'not-cancelled',
      failureOf(ended)?.message ?? `${id} has not stopped yet. See: oracle status`,
    );
  }
  if (options.json) printSessions([ended]);
  else
    printLines([
      ended.status === 'completed' ? `${id} finished first. Read it with: oracle session ${id}` : `Cancelled ${id}.`,
    ]);
}

export async function restart(id: string, options: RunOptions): Promise<void> {
  const launcher = thisLauncher(options.remoteToken);
  await collectNew(restartSession(launcher, requireSession(launcher.home, id), launchOptions(options)), options);
}
