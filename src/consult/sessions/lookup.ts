// From what the user typed to the sessions that it names. A panel is those that one `--models` started.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OracleError } from '../../platform/errors';
import type { Place } from '../types';
import type { Session } from './store';
import { listSessions, orderOf, readSession, sessionsFolder } from './store';

/** Release 0.1.0 started a panel's members one after another, some 20 ms apart. */
const TOGETHER_MS = 2000;

function inOrderAsked(members: Session[]): Session[] {
  return members.toSorted(
    (a, b) => a.createdAt.localeCompare(b.createdAt) || a.id.localeCompare(b.id, 'en', { numeric: true }),
  );
}

const seatOf = ({ id, meta }: Session): string => meta?.seat ?? id;

export function placeOf(session: Session): Place | undefined {
  const panel = session.meta?.panel;
  return panel ? { panel, seat: seatOf(session) } : undefined;
}

/** In the order of `--models`, each place with the last session that was started for it. */
export function membersOf(panel: string, all: Session[]): Session[] {
  const oldestFirst = all.filter(({ meta }) => meta?.panel === panel).sort((a, b) => orderOf(a) - orderOf(b));
  const seated = new Map(oldestFirst.map((member) => [seatOf(member), member]));
  return [...seated.values()].sort((a, b) => seatOf(a).localeCompare(seatOf(b), 'en', { numeric: true }));
}

/** The name that all of these share, if they are several of one panel. */
export function panelOf(sessions: Session[]): string | undefined {
  const name = sessions[0]?.meta?.panel;
  return sessions.length > 1 && sessions.every(({ meta }) => meta?.panel === name) ? name : undefined;
}

/** Release 0.1.0 recorded no panels, so they are known by one bundle, sent to different models at one time. */
function unrecordedPanel(session: Session, all: Session[]): Session[] {
  const members = all.filter(
    ({ meta, createdAt, parent }) =>
      meta &&
      !meta.panel &&
      // Only later releases record an order.
      meta.order === undefined &&
      meta.bundleHash === session.meta?.bundleHash &&
      parent === session.parent &&
      Math.abs(Date.parse(createdAt) - Date.parse(session.createdAt)) <= TOGETHER_MS,
  );
  const isPanel = members.length > 1 && new Set(members.map(({ model }) => model)).size === members.length;
  return isPanel && members.includes(session) ? inOrderAsked(members) : [session];
}

/** The session and those that were asked with it. */
function askedWith(session: Session, all: Session[]): Session[] {
  // It was started alone, and `restart last` must not pay for all of its panel.
  if (session.meta?.seat) return [session];
  return session.meta?.panel ? membersOf(session.meta.panel, all) : unrecordedPanel(session, all);
}

const CANDIDATES_SHOWN = 10;

export type Members = [Session, ...Session[]];

export interface Found {
  /** The whole name: a session's ID, or a panel's. */
  name: string;
  /** What a command acts on. */
  sessions: Members;
  /** Whose answers belong together. Wider only for the first ID of a 0.1.0 panel, which still acts alone. */
  readable: Members;
  isPrefix?: boolean;
}

function foundAs(members: Session[]): Found {
  const sessions = members as Members;
  return { name: panelOf(sessions) ?? sessions[0].id, sessions, readable: sessions };
}

function byId(session: Session, all: Session[]): Found {
  const group = session.meta?.panel ? [] : askedWith(session, all);
  return { ...foundAs([session]), ...(group[0]?.id === session.id && { readable: group as Members }) };
}

function byPrefix(prefix: string, all: Session[]): Found | undefined {
  const matches = prefix ? all.filter(({ id }) => id.startsWith(prefix)) : [];
  const [first] = matches;
  if (!first) return undefined;
  if (matches.length === 1) return byId(first, all);
  const panel = first.meta?.panel;
  if (panel?.startsWith(prefix) && matches.every(({ meta }) => meta?.panel === panel))
    return foundAs(membersOf(panel, all));
  const group = askedWith(first, all);
  if (group.length === matches.length && matches.every((match) => group.includes(match))) return foundAs(group);
  const names = [...new Set(matches.map(({ id, meta }) => (meta?.panel?.startsWith(prefix) ? meta.panel : id)))];
  const more = names.length > CANDIDATES_SHOWN ? ` and ${names.length - CANDIDATES_SHOWN} more` : '';
  throw new OracleError(
    'no-session',
    `"${prefix}" could be ${names.slice(0, CANDIDATES_SHOWN).join(', ')}${more}. Type more of the ID, or ask it as a question with oracle draw.`,
  );
}

/** An exact ID, then a panel's name, then `last`, then a unique prefix. */
export function findSessions(consultFolder: string, name: string, silenceLimitMs?: number): Found {
  const all = listSessions(consultFolder, silenceLimitMs);
  const exact = all.find(({ id }) => id === name);
  if (exact) return byId(exact, all);
  const members = membersOf(name, all);
  if (members.length > 0) return foundAs(members);
  if (name === 'last' && all[0]) return foundAs(askedWith(all[0], all));
  const found = byPrefix(name, all);
  if (found) return { ...found, isPrefix: true };
  // A linked folder is not listed, but can be opened.
  const folder = join(sessionsFolder(consultFolder), name);
  if (/^[^./\\\0][^/\\\0]*$/.test(name) && existsSync(folder)) return foundAs([readSession(folder, silenceLimitMs)]);
  const remedy = 'List them with oracle status --all, or ask it as a question with oracle draw.';
  throw new OracleError('no-session', `There is no session "${name}". ${remedy}`);
}
