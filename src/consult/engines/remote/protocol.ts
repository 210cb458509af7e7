import { OracleError, usageError } from '../../../platform/errors';
import type { JsonObject } from '../../../platform/json';
import { among, isFlag, isText, listOf, optional, shape } from '../../../platform/json';
import { formatBytes } from '../../../platform/text';
import { mediaTypeOf } from '../../attachments/media';
import type { BrowserConfig } from '../../config';
import type { Attachment, Failure, Run } from '../../types';
import { EFFORTS, REASONING_MODES } from '../../vocabulary';

export const DEFAULT_PORT = 9473;
export const MAX_BODY_BYTES = 16 * 1024 ** 2;
export const PING_EVERY_MS = 10_000;

/** The server-sent events of a run. `text` is the whole answer so far, since a page rewrites it as it grows. */
export type RunEvent =
  | { type: 'accepted'; id: string }
  | { type: 'note'; message: string }
  | { type: 'text'; text: string }
  | { type: 'ping' }
  | { type: 'end'; error: Failure | null; usedSiteModel: boolean; answeredBy?: string };

/** `host`, `host:port` or a URL, as a URL's origin. */
export function remoteUrl(address: string): string {
  const hasScheme = /^https?:\/\//.test(address);
  const text = hasScheme ? address : `http://${address}${/:\d+$/.test(address) ? '' : `:${DEFAULT_PORT}`}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || url.href !== `${url.origin}/`)
    throw usageError('The remote host is not an address. Write it as host:port.');
  return url.origin;
}

export function checkedToken(token: string): string {
  if (!/^[!-~]+$/.test(token))
    throw usageError('The token is empty, or has a blank or non-ASCII character. Use letters and digits.');
  return token;
}

/** The keys that came after 0.1.0, whose host refuses them. A host lists those that it takes in /health. */
export const EXTRAS = ['newest', 'reasoningEffort', 'reasoningMode', 'attachments'] as const;
export type Extra = (typeof EXTRAS)[number];

interface Encoded {
  name: string;
  base64: string;
}

/** The body of POST /runs: all that a client may choose. */
export interface Order {
  prompt: string;
  model: string;
  newest?: boolean;
  reasoningEffort?: string;
  reasoningMode?: string;
  attachments?: Encoded[];
}

const isOrder = shape<Order>({
  prompt: (value) => typeof value === 'string' && value.trim() !== '',
  model: (value) => typeof value === 'string' && /^[\w. -]{1,100}$/.test(value),
  newest: optional(isFlag),
  reasoningEffort: optional(among(...EFFORTS)),
  reasoningMode: optional(among(...REASONING_MODES)),
  attachments: optional(listOf(shape<Encoded>({ name: isText, base64: isText }))),
});

/** Throws unless the text and the attachments, which grow by a third in base64, fit in one request. */
export function requireRoom(textBytes: number, attachments: Attachment[]): void {
  const size = attachments.reduce((sum, { bytes }) => sum + (bytes.length * 4) / 3, textBytes);
  if (size <= MAX_BODY_BYTES) return;
  const cause = `A remote host takes ${formatBytes(MAX_BODY_BYTES)} of text and attachments, once encoded, and this is ${formatBytes(size)}`;
  throw new OracleError('too-large', `${cause}, so nothing was sent. Send fewer or smaller files.`);
}

/** A key that is not needed stays undefined, and so out of the JSON. */
export function orderFor({ text, target, settings, attachments }: Run): Order {
  requireRoom(Buffer.byteLength(text), attachments);
  const encoded = attachments.map(({ name, bytes }) => ({ name, base64: bytes.toString('base64') }));
  return {
    prompt: text,
    model: target.model,
    newest: (target.engine === 'browser' && target.newest) || undefined,
    reasoningEffort: settings.reasoningEffort,
    reasoningMode: settings.reasoningMode,
    attachments: encoded.length > 0 ? encoded : undefined,
  };
}

export function checkedOrder(body: JsonObject | undefined): Order {
  const keys: string[] = ['prompt', 'model', ...EXTRAS];
  if (isOrder(body) && Object.keys(body).every((key) => keys.includes(key))) return body;
  throw usageError(
    `The body must be a JSON object with a prompt and a model ID (letters, digits, dots, hyphens). It may also have a valid ${EXTRAS.join(', ')}, and nothing else.`,
  );
}

/** The name is only a label, and the bytes alone say what a file is. */
export function attachmentsOf({ attachments = [] }: Order): Attachment[] {
  return attachments.map(({ name, base64 }, index) => {
    const bytes = Buffer.from(base64, 'base64');
    const mediaType = mediaTypeOf(bytes);
    if (mediaType && /[^\\/]$/.test(name)) return { name, mediaType, bytes };
    throw usageError(`Attachment ${index + 1} must be a picture or a PDF in base64, with a file name.`);
  });
}

/** The token for `url`. The saved one goes only to the saved host. */
export function tokenFor(url: string, config: BrowserConfig, env: NodeJS.ProcessEnv): string {
  const isSaved = config.remoteHost === undefined || remoteUrl(config.remoteHost) === url;
  const token = env.ORACLE_REMOTE_TOKEN || (isSaved ? config.remoteToken : undefined);
  if (!token)
    throw new OracleError(
      'no-token',
      `${url} needs a token. Give --remote-token, or pair with: oracle bridge client FILE`,
    );
  return checkedToken(token);
}
