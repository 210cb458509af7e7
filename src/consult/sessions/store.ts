import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { OracleError } from '../../platform/errors';
import { type JsonObject, parseObject, toJsonText } from '../../platform/json';
import { withLock } from '../../platform/lock';
import { errorText } from '../../platform/messages';
import { readText } from '../../platform/read';
import { PRIVATE_FILE, writeAtomically } from '../../platform/write';
import { type Cost, costOf } from '../providers/price';
import type { Failure, Usage } from '../types';
import { HOUR_MS } from '../vocabulary';
import { isWorkerDead, modified, ranOutOfSpace, silenceOf, staysSilent } from './life';
import { awaitsPaste, isMeta, isOpen, looksOurs, type Meta, STATUSES, type Status } from './meta';

const MAX_META_BYTES = 16 * 1024 ** 2;

/** A session as `--json` shows it. Every key is public. */
export interface Summary {
  id: string;
  status: Status | 'damaged';
  engine: string | null;
  model: string | null;
  usedSiteModel: boolean;
  answeredBy?: string;
  createdAt: string;
  endedAt: string | null;
  promptPreview: string;
  parent: string | null;
  usage: Usage | null;
  /** From `usage`; null while the run is open. */
  cost: Cost | null;
  error: Failure | null;
  /** The provider still holds the run, and `oracle session ID` picks it up. */
  resumable: boolean;
  folder: string;
}

export interface Session extends Summary {
  /** Missing where the folder is damaged or another tool's. */
  meta?: Meta;
}

export function sessionsFolder(consultFolder: string): string {
  return join(consultFolder, 'sessions');
}

function readMetaObject(folder: string): JsonObject | undefined {
  try {
    return parseObject(readText(join(folder, 'meta.json'), MAX_META_BYTES)?.text ?? '');
  } catch {
    return undefined;
  }
}

const FOREIGN_STATUSES: Record<string, Status> = { error: 'failed', partial: 'failed', cancelled: 'failed' };

function statusOf(folder: string, object?: JsonObject, silenceLimitMs?: number): Summary['status'] {
  const meta = isMeta(object) ? object : undefined;
  if (!meta && (typeof object?.status !== 'string' || looksOurs(object))) return 'damaged';
  const status = STATUSES.find((known) => known === object?.status) ?? FOREIGN_STATUSES[String(object?.status)];
  if (typeof status !== 'string') return 'damaged';
  if (!isOpen(status) || awaitsPaste(meta)) return status;
  const limitMs = silenceLimitMs ?? meta?.settings.zombieTimeoutMs ?? HOUR_MS;
  if (!meta) return silenceOf(folder) > limitMs ? 'zombie' : status;
  if (isWorkerDead(folder, meta)) return ranOutOfSpace(folder) ? 'failed' : 'zombie';
  return staysSilent(folder, limitMs) ? 'zombie' : status;
}

function errorOf(folder: string, meta: Meta | undefined, status: Summary['status']): Failure | null {
  const isUnrecorded = meta && isOpen(meta.status) && status === 'failed';
  if (isUnrecorded) return { code: 'file', message: errorText.cannot('write', folder, errorText.diskFull()) };
  return meta?.error ?? null;
}

/** Never throws: what cannot be read is `damaged`. With a limit of `Infinity`, a run that may be alive stays open. */
export function readSession(folder: string, silenceLimitMs?: number): Session {
  let object = readMetaObject(folder);
  let status = statusOf(folder, object, silenceLimitMs);
  if (status !== object?.status) {
    // The worker may have finished and left between the two looks.
    object = readMetaObject(folder);
    status = statusOf(folder, object, silenceLimitMs);
  }
  const meta = isMeta(object) ? object : undefined;
  const text = (value: unknown): string | null => (typeof value === 'string' ? value : null);
  return {
    id: basename(folder),
    status,
    engine: meta?.target.engine ?? null,
    model: text(meta?.target.model ?? object?.model),
    usedSiteModel: meta?.usedSiteModel ?? false,
    answeredBy: meta?.answeredBy,
    createdAt: new Date(Date.parse(text(object?.createdAt) ?? '') || modified(folder)).toISOString(),
    endedAt: meta?.endedAt ?? null,
    promptPreview: text(object?.promptPreview) ?? '',
    parent: meta?.parent ?? null,
    usage: meta?.usage ?? null,
    cost:
      meta && (meta.usage || status === 'completed') && !isOpen(status)
        ? costOf(meta.target, meta.usage, meta.settings.search)
        : null,
    error: errorOf(folder, meta, status),
    resumable: meta?.responseId !== undefined && (status === 'zombie' || status === 'failed'),
    folder,
    meta,
  };
}

export function summaryOf({ meta: _, ...summary }: Session): Summary {
  return summary;
}

export function orderOf({ meta, createdAt }: Session): number {
  return meta?.order ?? Date.parse(createdAt);
}

/** The last one started comes first. */
export function listSessions(consultFolder: string, silenceLimitMs?: number): Session[] {
  const top = sessionsFolder(consultFolder);
  const entries = existsSync(top) ? readdirSync(top, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
    .map(({ name }) => readSession(join(top, name), silenceLimitMs))
    .sort((a, b) => orderOf(b) - orderOf(a));
}

/** Those started in the last `hours`, and any that is still open. */
export function recentSessions(sessions: Session[], hours: number): Session[] {
  return sessions.filter(
    ({ createdAt, status }) => isOpen(status) || Date.now() - Date.parse(createdAt) <= hours * HOUR_MS,
  );
}

export function writeMeta(folder: string, meta: Meta): void {
  writeAtomically(join(folder, 'meta.json'), toJsonText(meta), PRIVATE_FILE);
}

/** `change` sees the session as it is under the lock, and returns the keys to change, if any. */
export function updateMeta(folder: string, change: (meta: Meta) => Partial<Meta> | undefined): void {
  if (!existsSync(folder)) throw new OracleError('no-session', `${folder} was deleted. Start a new consult.`);
  withLock(join(folder, 'meta.json'), () => {
    const meta = readMetaObject(folder);
    if (!isMeta(meta)) return;
    const changes = change(meta);
    if (changes) writeMeta(folder, { ...meta, ...changes });
  });
}

export function logEvent(folder: string, event: string, message: string): void {
  const line = JSON.stringify({ time: new Date().toISOString(), event, message });
  appendFileSync(join(folder, 'log.jsonl'), `${line}\n`, { mode: PRIVATE_FILE });
}

export function answerPath({ folder }: Summary): string {
  const foreign = join(folder, 'output.log');
  return !existsSync(join(folder, 'response.md')) && existsSync(foreign) ? foreign : join(folder, 'response.md');
}

export function readAnswer(session: Summary): string {
  return existsSync(answerPath(session)) ? readFileSync(answerPath(session), 'utf8') : '';
}

export function withAnswer(session: Session): Summary & { answer: string } {
  return { ...summaryOf(session), answer: readAnswer(session) };
}

export function readBundleText({ folder, id }: Summary): string {
  const path = join(folder, 'prompt.md');
  if (!existsSync(path)) throw new OracleError('no-bundle', `${id} has no stored prompt.md. Start a new consult.`);
  return readFileSync(path, 'utf8');
}

export function requireOurs({ meta, id, status, folder }: Session): Meta {
  if (meta) return meta;
  if (status === 'damaged')
    throw new OracleError('damaged', `${join(folder, 'meta.json')} is damaged. Start a new consult.`);
  throw new OracleError('foreign', `${id} was made by another tool, so it can only be read. Start a new consult.`);
}

export function cancelPath(folder: string): string {
  return join(folder, 'cancel');
}
