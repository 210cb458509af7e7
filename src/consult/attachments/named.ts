import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileError, OracleError } from '../../platform/errors';
import { formatBytes } from '../../platform/text';
import { type Bundle, MAX_BUNDLE_BYTES } from '../bundle/bundle';
import type { Attachment } from '../types';
import { attachmentTokens, mediaTypeOf, SIGNATURE_BYTES } from './media';

function startOf(path: string): Buffer {
  const start = Buffer.alloc(SIGNATURE_BYTES);
  try {
    const descriptor = openSync(path, 'r');
    try {
      return start.subarray(0, readSync(descriptor, start));
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** The pictures and PDFs among `paths` that a pattern names outright. One met in a folder or by a glob is not sent. */
export function namedAttachments(
  paths: readonly string[],
  named: ReadonlySet<string>,
  cwd: string,
  stored?: ReadonlyMap<string, Buffer>,
): Attachment[] {
  let total = 0;
  return paths.flatMap((name) => {
    const path = resolve(cwd, name);
    if (!named.has(name)) return [];
    const content = stored?.get(name);
    // A look at a pipe would use up its start.
    if (!content && !statSync(path, { throwIfNoEntry: false })?.isFile()) return [];
    const mediaType = mediaTypeOf(content?.subarray(0, SIGNATURE_BYTES) ?? startOf(path));
    if (!mediaType) return [];
    total += content?.length ?? statSync(path).size;
    if (total > MAX_BUNDLE_BYTES) {
      const limit = formatBytes(MAX_BUNDLE_BYTES);
      throw new OracleError('too-large', `${name} takes the attachments over ${limit}. Send fewer or smaller files.`);
    }
    return { name, mediaType, bytes: content ?? readFileSync(path) };
  });
}

/** Those of earlier turns come first. One that is named again, unchanged, goes once. */
export function withAttachments(bundle: Bundle, given: Attachment[]): Bundle {
  const attached = given.filter(
    (one, index) => given.findIndex(({ name, bytes }) => name === one.name && bytes.equals(one.bytes)) === index,
  );
  const attachments = attached.map((one) => ({
    path: one.name,
    mediaType: one.mediaType,
    bytes: one.bytes.length,
    estimatedTokens: attachmentTokens(one),
  }));
  const estimatedTokens = attachments.reduce((sum, one) => sum + one.estimatedTokens, bundle.estimatedTokens);
  return { ...bundle, attached, attachments, estimatedTokens };
}
