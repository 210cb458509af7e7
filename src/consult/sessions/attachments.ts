import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../platform/crypto';
import { OracleError } from '../../platform/errors';
import { readBytes } from '../../platform/read';
import { makeFolder, PRIVATE_FILE, PRIVATE_FOLDER } from '../../platform/write';
import type { Attachment } from '../types';
import type { KeptAttachment } from './meta';
import type { Session } from './store';

/** Numbered, since two may have one name. */
function pathOf(folder: string, index: number, mediaType: string): string {
  return join(folder, 'attachments', `${index + 1}.${mediaType.replace(/^.*\W/s, '')}`);
}

/** What `meta.json` says of them: nothing, where there are none. */
export function listAttachments(attachments: Attachment[]): KeptAttachment[] | undefined {
  if (attachments.length === 0) return undefined;
  return attachments.map(({ name, mediaType, bytes }) => ({ name, mediaType, sha256: sha256(bytes) }));
}

export function keepAttachments(folder: string, attachments: Attachment[]): void {
  if (attachments.length > 0) makeFolder(join(folder, 'attachments'), PRIVATE_FOLDER);
  for (const [index, { mediaType, bytes }] of attachments.entries())
    writeFileSync(pathOf(folder, index, mediaType), bytes, { mode: PRIVATE_FILE });
}

/** Throws if one is lost, since the question would be paid for without it. */
export function readAttachments({ folder, id, meta }: Session): Attachment[] {
  return (meta?.attachments ?? []).map(({ name, mediaType, sha256: hash }, index) => {
    const bytes = readBytes(pathOf(folder, index, mediaType), Infinity);
    if (bytes && sha256(bytes) === hash) return { name, mediaType, bytes };
    throw new OracleError('no-bundle', `The copy of ${name} in ${id} is missing or changed. Start a new consult.`);
  });
}
