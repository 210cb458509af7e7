import type { BundledFile } from '../../consult/bundle/bundle';
import { foldersOf, largestFirst, type Total } from '../../consult/plan/describe';
import type { Plan } from '../../consult/plan/plan';
import { type KeyUse, type Recipient, serverOf } from '../../consult/plan/recipients';
import type { Session } from '../../consult/sessions/store';
import type { Destination } from '../../consult/types';
import { formatBytes, plural, toSafeLine } from '../../platform/text';
import { tableLines } from '../table';

const MOST_FILES = 20;
const MOST_FOLDERS = 12;

const KEY_STATES: Record<KeyUse['state'], string> = {
  set: 'is set',
  missing: 'is missing. Set it, or pick another model or engine.',
  unset: 'is not set, so no key is sent',
};

const atServer = (model: string, server?: string | null): string => (server ? `${model} at ${server}` : model);

export function describeDestination(target: Destination): string {
  const isNewest = target.engine === 'browser' && target.newest;
  return atServer(isNewest ? "ChatGPT's newest model" : target.model, serverOf(target));
}

/** With no model named, `model` holds only a fallback, which is seldom what the site is asked for. */
export function modelOf({ model, answeredBy, meta }: Session): string | null {
  return meta?.target.engine === 'browser' && meta.target.newest
    ? (answeredBy ?? describeDestination(meta.target))
    : model;
}

function recipientRows(recipient: Recipient, usualCount: number): string[][] {
  const { model, onPage, newest, server, key, priceNote, estimatedTokens } = recipient;
  const signIn = server ? "the remote host's own" : 'your own, from oracle login or --cookies';
  return [
    ['Model', atServer((newest && onPage) || model, server)],
    ...(onPage && !newest ? [['On the page', onPage]] : []),
    key ? ['Key', `${key.variable} ${KEY_STATES[key.state]}`] : ['Sign-in', signIn],
    ...(estimatedTokens === usualCount ? [] : [['Tokens', `an estimated ${estimatedTokens}, as this model counts`]]),
    ...priceNote.split(/(?<=\.) /).map((sentence, index) => [index === 0 ? 'Price' : '', sentence]),
  ];
}

function factLines({ engine, recipients, settings, earlierTurns, bundle }: Plan): string[] {
  const chosen = {
    System: settings.system && toSafeLine(settings.system).replace(/^(.{80}).+/u, '$1…'),
    Search: settings.search && 'on',
    Effort: settings.reasoningEffort,
    Mode: settings.reasoningMode,
    'Max output': settings.maxOutput,
  };
  const { files, attachments, bytes, estimatedTokens } = bundle;
  return tableLines([
    ['Engine', engine],
    ...(engine === 'paste'
      ? [['Model', 'the chat that you paste it into']]
      : recipients.flatMap((recipient) => recipientRows(recipient, estimatedTokens))),
    ...Object.entries(chosen).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
    ...(earlierTurns
      ? [['Earlier', `the questions, files and answers of ${earlierTurns.id}, ~${earlierTurns.estimatedTokens} tokens`]]
      : []),
    ...attachments.map((file) => [
      'Attached',
      `${file.path} (${file.mediaType}, ${formatBytes(file.bytes)}, ~${file.estimatedTokens} tokens)`,
    ]),
    [
      'Bundle',
      `${plural(files.length, earlierTurns ? 'new file' : 'file')}, ${formatBytes(bytes)}, an estimated ${plural(estimatedTokens, 'token')} in all`,
    ],
  ]);
}

function fileLines(files: readonly BundledFile[]): string[] {
  const rows = files.map(({ path, bytes, estimatedTokens }) => [`~${estimatedTokens}`, formatBytes(bytes), path]);
  return rows.length > 0 ? ['', ...tableLines([['Tokens', 'Size', 'File'], ...rows])] : [];
}

function folderLines(plan: Plan): string[] {
  const totals = foldersOf(plan);
  const rest = totals.splice(MOST_FOLDERS);
  const sum = (name: Exclude<keyof Total, 'path'>): number => rest.reduce((all, total) => all + total[name], 0);
  const rows = totals.map((total) => [
    `~${total.estimatedTokens}`,
    formatBytes(total.bytes),
    total.fileCount,
    total.path,
  ]);
  if (rest.length > 0)
    rows.push([`~${sum('estimatedTokens')}`, formatBytes(sum('bytes')), sum('fileCount'), `and ${rest.length} more`]);
  return ['', ...tableLines([['Tokens', 'Size', 'Files', 'Folder'], ...rows]), '--files-report lists every file.'];
}

/** What a consult would send, where, and for how much. `everyFile` lists them all, the largest first. */
export function previewLines(plan: Plan, everyFile: boolean): string[] {
  const { files } = plan.bundle;
  const isSummed = !everyFile && files.length > MOST_FILES;
  const contents = isSummed ? folderLines(plan) : fileLines(everyFile ? largestFirst(files) : files);
  return [...factLines(plan), ...contents];
}
