import { chmodSync, existsSync } from 'node:fs';
import { OracleError, usageError } from '../../platform/errors';
import { parseObject, toJsonText } from '../../platform/json';
import { readInput } from '../../platform/read';
import { findProgram, startProgram } from '../../platform/spawn';
import { PRIVATE_FILE, writeAtomically } from '../../platform/write';

/** The connection file, a stored format. */
export interface Connection {
  remoteHost: string;
  remoteToken: string;
}

export function readConnection(path: string): Connection {
  const { version, remoteHost, remoteToken } = parseObject(readInput(path, 64 * 1024)) ?? {};
  if (version !== 1 || typeof remoteHost !== 'string' || typeof remoteToken !== 'string') {
    throw new OracleError(
      'connection-file',
      `${path} is not a connection file. Name the one that oracle bridge host writes.`,
    );
  }
  return { remoteHost, remoteToken };
}

export function writeConnection(path: string, connection: Connection): void {
  // A write keeps the mode that it finds.
  if (existsSync(path)) chmodSync(path, PRIVATE_FILE);
  writeAtomically(path, toJsonText({ version: 1, ...connection }), PRIVATE_FILE);
}

/** Makes `address` on this machine appear at the same port of the destination's loopback. */
export function openTunnel(
  destination: string,
  address: string,
  port: number,
  env: NodeJS.ProcessEnv,
): ReturnType<typeof startProgram> {
  const ssh = findProgram('ssh', env);
  if (!ssh) throw new OracleError('no-ssh', 'ssh is not on PATH. Install OpenSSH, or leave out --ssh.');
  if (/^-|\s/.test(destination)) throw usageError(`--ssh cannot be "${destination}". Write it as user@host.`);
  const options = ['-o', 'ExitOnForwardFailure=yes', '-o', 'ServerAliveInterval=30'];
  return startProgram(ssh, ['-N', ...options, '-R', `127.0.0.1:${port}:${address}`, destination], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
