import { randomBytes } from 'node:crypto';
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, format, join, parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { sha256 } from '../../platform/crypto';
import { fileError, OracleError, toOracleError } from '../../platform/errors';
import { withLock } from '../../platform/lock';
import { recordOf } from '../../platform/machine';
import { errorText } from '../../platform/messages';
import { isDeviceName } from '../../platform/paths';
import { requirePackage } from '../../platform/programs';
import { startProgram } from '../../platform/spawn';
import { toSafeLine } from '../../platform/text';
import { isWritable, makeFolder, PRIVATE_FILE, PRIVATE_FOLDER } from '../../platform/write';
import { formatSystem } from '../bundle/format';
import { withoutSecrets } from '../bundle/secret-gate';
import { findChrome } from '../engines/browser/chrome';
import { readCookies } from '../engines/browser/cookies';
import { siteNameFor, siteWith } from '../engines/browser/sites';
import { tokenFor } from '../engines/remote/protocol';
import { proxyFor } from '../http/proxy';
import { requireKey, withoutKeys } from '../providers/keys';
import type { Context, Destination, Job } from '../types';
import { TRY_PASTE } from '../vocabulary';
import { HEADED_FILE, keepAttachments, listAttachments, questionFiles } from './contents';
import type { Meta } from './meta';
import { isOpen, versionFor } from './meta';
import {
  listSessions,
  orderOf,
  readBundleText,
  readSession,
  type Session,
  sessionsFolder,
  updateMeta,
  writeMeta,
} from './store';

export function requireBrowser({ config, env }: Context): void {
  requirePackage('playwright-core');
  findChrome(config.browser, env);
}

function requireBrowserOrSuggest(context: Context): void {
  try {
    requireBrowser(context);
  } catch (error) {
    const { code, message } = toOracleError(error);
    throw new OracleError(code, `${message}\n${TRY_PASTE}`);
  }
}

/** Finds what would stop a run at its first step, before there is a session to fail. */
export function requireReady(target: Destination, context: Context): void {
  if (target.engine === 'paste') return;
  const config = context.config.browser;
  if (target.engine === 'api') {
    requireKey(target.endpoint, target.model, context.env);
    proxyFor(target.endpoint.baseUrl, context.env);
    return;
  }
  const site = siteWith(siteNameFor(target.model), config);
  if (target.remoteUrl) tokenFor(target.remoteUrl, config, context.env);
  else requireBrowserOrSuggest(context);
  if (target.cookiesFile) readCookies(target.cookiesFile, site.url);
}

function slugOf(text: string, words: number): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, words).join('-').slice(0, 48);
}

// The random ending keeps an ID from being a plain word, which `oracle restart WORD` would spend money on.
function nameFor(preview: string, slug: string | undefined): string {
  return (
    slugOf(slug ?? '', 20) ||
    `${slugOf(preview.replace(/[^ -~]/g, ' '), 4) || 'consult'}-${randomBytes(2).toString('hex')}`
  );
}

/** Each member of a panel writes a file of its own. */
function outputFor(path: string | undefined, model: string): string | undefined {
  if (!path) return path;
  const { dir, name, ext } = parse(path);
  return format({ dir, name: `${name}.${model.replace(/[^\w.-]/g, '-')}`, ext });
}

/** A panel's members are NAME-1, NAME-2 and so on, which leaves NAME for all of them. */
function memberIds(name: string, count: number): string[] {
  return count === 1 ? [name] : Array.from({ length: count }, (_, index) => `${name}-${index + 1}`);
}

/** The wanted name or a numbered one, such that neither it nor a member's ID is taken. */
function freeName(wanted: string, count: number, taken: ReadonlySet<string>): string {
  for (let attempt = 1; ; attempt++) {
    const name = attempt === 1 ? wanted : `${wanted}-${attempt}`;
    if (![name, ...memberIds(name, count)].some((id) => taken.has(id) || isDeviceName(id))) return name;
  }
}

// Every bundle that holds this code sits beside it.
const WORKER_SCRIPT = join(__dirname, 'worker.cjs');

/** The worker has no terminal and a process group of its own, so it outlives ours. Keys reach it by the environment. */
export function spawnWorker({ env, consultFolder }: Context, session: string): Meta['worker'] {
  const child = startProgram(process.execPath, [WORKER_SCRIPT, session], {
    cwd: session,
    env: { ...env, ORACLE_HOME_DIR: consultFolder },
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  }).on('error', () => {});
  if (child.pid === undefined)
    throw new OracleError('worker', 'The run could not start in the background. Close some programs and try again.');
  child.unref();
  return recordOf(child.pid);
}

function requireWritable(path: string): void {
  if (isDeviceName(basename(path))) throw new OracleError('file', errorText.deviceName(path));
  const folder = dirname(path);
  const isFit = existsSync(path)
    ? isWritable(path) && statSync(path).isFile()
    : isWritable(folder) && statSync(folder).isDirectory();
  if (!isFit)
    throw new OracleError('file', `Cannot write the answer to ${path}. Name a file in a folder that you can write to.`);
}

/** Another release may have stored the same consult unmasked, or with other marks. */
function differsOnlyInMasking(session: Session, { text, attachments, keepSecrets }: Job): boolean {
  if (keepSecrets || !text.includes('[masked') || !existsSync(join(session.folder, 'prompt.md'))) return false;
  const hasSameAttachments = isDeepStrictEqual(session.meta?.attachments, listAttachments(attachments));
  return hasSameAttachments && withoutSecrets(readBundleText(session)) === withoutSecrets(text);
}

function refuseDuplicate(stored: Session[], bundleHash: string, job: Job): void {
  const { system, search } = job.settings;
  const twin = stored
    .filter(({ meta }) => meta?.settings.system === system && !meta?.settings.search === !search)
    .filter(({ meta, status, resumable }) => meta && (isOpen(status) || resumable))
    .filter(({ engine }) => engine !== 'paste')
    .filter(({ model }) => job.destinations.some((target) => target.model === model))
    .find((session) => session.meta?.bundleHash === bundleHash || differsOnlyInMasking(session, job));
  if (!twin) return;
  const remedy = `Collect it with: oracle session ${twin.id}. To pay for it again, add --force.`;
  throw new OracleError(
    'duplicate',
    `The same prompt was sent to ${twin.model} already, and is not finished. ${remedy}`,
  );
}

/** Makes a session's folder and fills it. If that fails, as on a full disk, no half-made session is left. */
function createSession(wanted: string, fill: (folder: string) => void): Session {
  let folder = wanted;
  for (let count = 2; existsSync(folder); count++) folder = `${wanted}-${count}`;
  try {
    makeFolder(join(folder, 'artifacts'), PRIVATE_FOLDER);
    fill(folder);
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw fileError('write', folder, error);
  }
  return readSession(folder);
}

/** Starts one session for each destination. */
export function startSessions(context: Context, job: Job, startWorker: typeof spawnWorker = spawnWorker): Session[] {
  const { text, attachments, prompt, destinations, settings, parent, continues, place, slug, force, keepSecrets } = job;
  const { consultFolder, env } = context;
  for (const destination of destinations) requireReady(destination, context);
  if (settings.writeOutput) requireWritable(settings.writeOutput);
  const listed = listAttachments(attachments);
  const bundleHash = sha256(listed ? text + JSON.stringify(listed) : text);
  const promptPreview = toSafeLine(withoutKeys(prompt.slice(0, 1000), env)).slice(0, 160);
  const files = { 'prompt.md': text, 'response.md': '', 'log.jsonl': '', ...questionFiles(prompt, text, parent) };
  const isPanel = destinations.length > 1;
  const top = sessionsFolder(consultFolder);
  makeFolder(top, PRIVATE_FOLDER);
  return withLock(join(top, '.start'), () => {
    const stored = listSessions(consultFolder, Infinity);
    if (!force) refuseDuplicate(stored, bundleHash, job);
    const taken = new Set(stored.flatMap(({ id, meta }) => [id, meta?.panel ?? id]));
    const name = freeName(nameFor(promptPreview, slug), destinations.length, taken);
    const ids = memberIds(name, destinations.length);
    const order = Math.max(Date.now(), stored[0] ? orderOf(stored[0]) + 1 : 0);
    return destinations.map((target, index) =>
      createSession(join(top, ids[index] as string), (folder) => {
        for (const [file, content] of Object.entries(files))
          writeFileSync(join(folder, file), content, { mode: PRIVATE_FILE });
        if (target.engine === 'paste' && settings.system)
          writeFileSync(join(folder, HEADED_FILE), formatSystem(settings.system) + text, { mode: PRIVATE_FILE });
        keepAttachments(folder, attachments);
        writeMeta(folder, {
          version: versionFor(target),
          id: basename(folder),
          status: 'pending',
          createdAt: new Date().toISOString(),
          order: order + index,
          promptPreview,
          bundleHash,
          attachments: listed,
          target,
          settings: isPanel ? { ...settings, writeOutput: outputFor(settings.writeOutput, target.model) } : settings,
          parent,
          continues,
          keepSecrets,
          ...(isPanel ? { panel: name } : place),
        });
        if (target.engine !== 'paste') updateMeta(folder, () => ({ worker: startWorker(context, folder) }));
      }),
    );
  });
}
