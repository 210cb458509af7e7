import type { Readable } from 'node:stream';
import { fileError } from '../../platform/errors';

export interface PipeReading {
  bytes: Buffer;
  /** The pipe had not ended when it was given up. */
  fellSilent: boolean;
}

/** Reads to the end, to soon after `maxBytes`, or to a silence of `patienceMs`, and lets go of the pipe. */
export function readUntilSilent(pipe: Readable, patienceMs: number, maxBytes: number): Promise<PipeReading> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let total = 0;
    const timer = setTimeout(() => finish(true), patienceMs);
    function finish(fellSilent: boolean): void {
      clearTimeout(timer);
      pipe.destroy();
      resolve({ bytes: Buffer.concat(chunks), fellSilent });
    }
    pipe.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      total += chunk.length;
      if (total > maxBytes) finish(false);
      else timer.refresh();
    });
    pipe.on('end', () => finish(false));
    pipe.on('error', (error) => {
      clearTimeout(timer);
      reject(fileError('read', 'standard input', error));
    });
  });
}
