import { sha256 } from '../platform/crypto';

export interface Proof {
  secret: string;
  salt: string;
  hash: string;
  verified: boolean;
  preimage: string;
  /** Prints the hash with no help from us. */
  check_command: string;
}

export function hashOf(salt: string, secret: string): string {
  return sha256(`${salt}:${secret}`);
}

export function prove(hash: string, salt: string, secret: string, platform: string = process.platform): Proof {
  const preimage = `${salt}:${secret}`;
  // Quotes and backslashes go outside the quoting, where sh and fish agree on them.
  const word = `'${preimage.replace(/['\\]/g, "'\\$&'")}'`;
  const command = `printf '%s' ${word} | ${platform === 'darwin' ? 'shasum -a 256' : 'sha256sum'}`;
  return { secret, salt, hash, verified: hashOf(salt, secret) === hash, preimage, check_command: command };
}
