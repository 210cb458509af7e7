import type { Command } from 'commander';
import { sessionsMentioning } from '../../consult/sessions/contents';
import { clearSessions } from '../../consult/sessions/control';
import { statusWord } from '../../consult/sessions/meta';
import { listSessions, recentSessions, type Session, summaryOf } from '../../consult/sessions/store';
import { HOUR_MS, parseAmount } from '../../consult/vocabulary';
import { usageError } from '../../platform/errors';
import { plural } from '../../platform/text';
import { localTime } from '../../platform/time';
import { parsedOption, thisContext, zombieOption } from '../consult/options';
import { modelOf } from '../consult/preview';
import { type JsonOptions, jsonOption } from '../options';
import { report, tell } from '../output';
import { tableLines } from '../table';

interface StatusOptions extends JsonOptions {
  hours?: number;
  limit?: number;
  all?: boolean;
  grep?: string;
  clear?: boolean;
  zombieTimeout?: number;
}

/** Blank where it is not known: `oracle session ID` says why. */
function costCell({ cost }: Session): string {
  if (!cost || cost.usd === null) return '';
  return cost.usd < 0.01 ? '<$0.01' : `$${cost.usd.toFixed(2)}`;
}

function sessionLines(sessions: Session[]): string[] {
  const rows = sessions.map((session) => [
    session.id,
    statusWord(session),
    modelOf(session),
    costCell(session),
    localTime(new Date(session.createdAt)),
    session.promptPreview.slice(0, 40),
  ]);
  return rows.length > 0 ? tableLines([['Session', 'Status', 'Model', 'Cost', 'Started', 'Prompt'], ...rows]) : [];
}

function parseSearch(name: string, text: string): string {
  if (!text.trim()) throw usageError(`${name} is empty. Give the words to look for.`);
  return text;
}

function nothingFound(hours: number, grep: string | undefined): string {
  const none = grep ? `No question or answer has "${grep}"` : 'No sessions';
  if (hours === Infinity) return grep ? `${none}.` : 'There are no sessions.';
  return `${none} in the last ${plural(hours, 'hour')}. --all lists older ones.`;
}

function status({ grep, hours = grep ? Infinity : 24, limit, all, clear, json, zombieTimeout }: StatusOptions): void {
  const { consultFolder } = thisContext();
  if (clear) {
    const cleared = clearSessions(consultFolder, all ? Infinity : Date.now() - hours * HOUR_MS);
    report(json, { cleared }, [
      `Deleted ${plural(cleared.length, 'finished session')}${all ? '' : ` older than ${plural(hours, 'hour')}`}.`,
    ]);
    return;
  }
  const reach = all ? Infinity : hours;
  const recent = recentSessions(listSessions(consultFolder, zombieTimeout), reach);
  const sessions = (grep ? sessionsMentioning(grep, recent) : recent).slice(0, limit);
  if (sessions.length === 0 && !json) tell(nothingFound(reach, grep));
  report(json, { sessions: sessions.map(summaryOf) }, sessionLines(sessions));
}

export function addCommand(program: Command): void {
  program
    .command('status')
    .description('list consults')
    .addOption(parsedOption('--hours <count>', 'how far back to look (24)', parseAmount))
    .addOption(parsedOption('--limit <count>', 'list at most this many', parseAmount).conflicts('clear'))
    .addOption(
      parsedOption('--grep <text>', 'search questions and answers, of any age', parseSearch).conflicts('clear'),
    )
    .option('--all', 'of any age')
    .option('--clear', 'delete finished sessions older than --hours, or --all')
    .addOption(zombieOption())
    .addOption(jsonOption())
    .action(status);
}
