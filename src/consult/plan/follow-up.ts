import { OracleError, usageError } from '../../platform/errors';
import type { Bundle } from '../bundle/bundle';
import { formatEarlierRun } from '../bundle/format';
import { siteNameFor, whyUnserved } from '../engines/browser/sites';
import { readAttachments } from '../sessions/contents';
import { findSessions, type Members } from '../sessions/lookup';
import { isOpen } from '../sessions/meta';
import { readAnswer, readBundleText, requireOurs, type Session } from '../sessions/store';
import type { Attachment, Continuation, Destination, RunSettings, Turn } from '../types';
import type { Request } from './request';

/** The exchange that a follow-up continues. */
export interface Earlier {
  /** A session's ID, or a panel's name. */
  id: string;
  /** What goes before the new question. */
  history: string;
  attachments: Attachment[];
  /** Where it went: those who are asked again, unless the request names models. */
  targets: Destination[];
  settings?: RunSettings;
  /** Its place on a chat site, or why there is none to go on from. */
  turn: Turn | string;
  warnings: string[];
}

function memberFor(model: string, name: string, members: Session[]): Session {
  const member = members.find((session) => session.model === model);
  if (member) return member;
  const models = members.map((session) => session.model).join(', ');
  throw usageError(`${name} did not ask ${model}. Name one of: ${models}.`);
}

function historyOf(answered: Members, isPanel: boolean): string {
  const bundle = readBundleText(answered[0]);
  if (!isPanel) return formatEarlierRun(bundle, readAnswer(answered[0]));
  const answers = answered.map((member) => {
    const caveat = member.status === 'completed' ? '' : ' (cut short)';
    return `## Answer from ${member.model}${caveat}\n\n${readAnswer(member).trim()}\n\n`;
  });
  return `${bundle.trimEnd()}\n\n${answers.join('')}## Follow-up\n\n`;
}

function turnOf([{ id, meta, status }, ...others]: Members): Turn | string {
  if (others.length > 0) return "no one conversation holds all of a panel's answers";
  if (!meta?.turn) return `${id} has no stored conversation`;
  return status === 'completed' ? meta.turn : `${id} did not finish`;
}

export function earlierExchange({ followup, followupModel }: Request, consultFolder: string): Earlier | undefined {
  if (followup === undefined) {
    if (followupModel !== undefined) throw usageError('--followup-model picks one model of a panel. Add --followup.');
    return undefined;
  }
  const found = findSessions(consultFolder, followup);
  const chosen = followupModel === undefined ? undefined : memberFor(followupModel, found.name, found.readable);
  const id = chosen?.id ?? found.name;
  const members = chosen ? [chosen] : found.readable;
  const asked = chosen ? [chosen] : found.sessions;
  for (const session of asked) if (session.status === 'damaged') requireOurs(session);
  const answered = members.filter((member) => !isOpen(member.status) && readAnswer(member));
  const askedAgain = asked.filter((member) => answered.includes(member));
  const open = asked.find(({ status }) => isOpen(status));
  if (open || askedAgain.length === 0) {
    const late = open?.id ?? id;
    throw new OracleError('no-answer', `${late} has no finished answer to follow up. See: oracle session ${late}`);
  }
  return {
    id,
    history: historyOf(answered as Members, members.length > 1),
    attachments: readAttachments(answered[0] as Session),
    targets: askedAgain.flatMap(({ meta }) => meta?.target ?? []),
    turn: turnOf(members as Members),
    settings: askedAgain[0]?.meta?.settings,
    warnings: members
      .filter((member) => !answered.includes(member))
      .map((member) => `${member.model} has no answer in ${member.id}, so the follow-up leaves it out.`),
  };
}

function turnToContinue({ turn, targets: [before] }: Earlier, [target, ...others]: Destination[]): Turn | string {
  if (typeof turn === 'string') return turn;
  if (others.length > 0) return 'several models cannot share one conversation';
  if (target?.engine !== 'browser' || target.remoteUrl) return "the conversation is in this machine's browser";
  const isSameSite = before && !whyUnserved(target.model) && siteNameFor(before.model) === siteNameFor(target.model);
  return isSameSite ? turn : 'the conversation is on another site';
}

/** How a follow-up in the browser goes on from the earlier conversation, or a warning that it cannot. */
export function continuationOf(
  earlier: Earlier | undefined,
  destinations: Destination[],
  { historyLength: characters, system }: Bundle,
): { continues?: Continuation; warnings: string[] } {
  if (!earlier || !destinations.some(({ engine }) => engine === 'browser')) return { warnings: [] };
  const after =
    system === earlier.settings?.system ? turnToContinue(earlier, destinations) : 'the system text has changed';
  if (typeof after === 'string') return { warnings: [`The whole exchange goes to a new conversation, as ${after}.`] };
  return { continues: { after, characters, attachments: earlier.attachments.length }, warnings: [] };
}
