import { existsSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { sha256 } from '../../platform/crypto';
import { OracleError } from '../../platform/errors';
import { withLock } from '../../platform/lock';
import { toSafeLine } from '../../platform/text';
import { isWritable, makeFolder, PRIVATE_FILE, PRIVATE_FOLDER } from '../../platform/write';
import { requireReady } from '../engines/readiness';
import { withoutKeys } from '../providers/keys';
import type { Context, Destination, Job } from '../types';
import { keepAttachments, listAttachments } from './attachments';
import { isOpen } from './meta';
import { freeName, memberIds, nameFor, outputFor } from './naming';
import { questionFiles } from './search';
import { spawnWorker } from './spawn';
import {
  createFolder,
  fillOrDiscard,
  listSessions,
  readSession,
  type Session,
  sessionsFolder,
  updateMeta,
  writeMeta,
} from './store';

function requireWritable(path: string): void {
  const isFit = existsSync(path) ? statSync(path).isFile() && isWritable(path) : isWritable(`${dirname(path)}/.`);
  if (!isFit)
    throw new OracleError('file', `Cannot write the answer to ${path}. Name a file in a folder that you can write to.`);
}

function refuseDuplicate(stored: Session[], bundleHash: string, destinations: Destination[]): void {
  const twin = stored.find(
    ({ meta, status, resumable, model }) =>
      meta?.bundleHash === bundleHash &&
      (isOpen(status) || resumable) &&
      destinations.some((target) => target.model === model),
  );
  if (!twin) return;
  const remedy = `Collect it with: oracle session ${twin.id}. To pay for it again, add --force.`;
  throw new OracleError(
    'duplicate',
    `The same prompt was sent to ${twin.model} already, and is not finished. ${remedy}`,
  );
}

/** Starts one session for each destination. */
export function startSessions(
  context: Context,
  { text, attachments = [], prompt, destinations, settings, parent, continues, slug, force }: Job,
  startWorker: typeof spawnWorker = spawnWorker,
): Session[] {
  const { consultFolder, env } = context;
  for (const destination of destinations) requireReady(destination, context);
  if (settings.writeOutput) requireWritable(settings.writeOutput);
  const listed = listAttachments(attachments);
  const bundleHash = sha256(listed ? text + JSON.stringify(listed) : text);
  const promptPreview = toSafeLine(withoutKeys(prompt.slice(0, 1000), env)).slice(0, 160);
  const files = { 'prompt.md': text, 'response.md': '', 'log.jsonl': '', ...questionFiles(prompt, text, parent) };
  makeFolder(sessionsFolder(consultFolder), PRIVATE_FOLDER);
  return withLock(join(sessionsFolder(consultFolder), '.start'), () => {
    const stored = listSessions(consultFolder, Infinity);
    if (!force) refuseDuplicate(stored, bundleHash, destinations);
    const taken = new Set(stored.flatMap(({ id, meta }) => [id, meta?.panel ?? id]));
    const unitName = freeName(nameFor(promptPreview, slug), destinations.length, taken);
    const ids = memberIds(unitName, destinations.length);
    return destinations.map((target, index) => {
      const session = createFolder(consultFolder, ids[index] as string);
      fillOrDiscard(session, () => {
        for (const [name, content] of Object.entries(files)) {
          writeFileSync(join(session, name), content, { mode: PRIVATE_FILE });
        }
        keepAttachments(session, attachments);
        writeMeta(session, {
          version: 1,
          id: basename(session),
          status: 'pending',
          createdAt: new Date().toISOString(),
          promptPreview,
          bundleHash,
          attachments: listed,
          target,
          settings: {
            ...settings,
            writeOutput: outputFor(settings.writeOutput, target.model, destinations.length > 1),
          },
          parent,
          continues,
          panel: destinations.length > 1 ? unitName : undefined,
        });
        updateMeta(session, () => ({ worker: startWorker(context, session) }));
      });
      return readSession(session);
    });
  });
}
