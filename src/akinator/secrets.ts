import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { randomBelow, sha256 } from '../platform/crypto';
import { editText } from '../platform/edit';
import { errorMessage, OracleError } from '../platform/errors';
import { type JsonObject, parseObject, toJsonText } from '../platform/json';
import { readText } from '../platform/read';
import { makeFolder, PRIVATE_FILE, PRIVATE_FOLDER, writeAtomically } from '../platform/write';
import { entryKey } from './lists';
import { DOMAINS, type Domain, damagedFile, MAX_STATE_BYTES } from './state';

const EXPIRES_AFTER_MS = 7 * 24 * 3_600_000;

export interface Commitment {
  secret: string;
  hash: string;
  file: string;
  warnings: string[];
}

export interface Revelation extends Proof {
  domain: Domain;
  warnings: string[];
}

// Each game is a file of its own, named after the hash that was announced.
function gameFile(stateFolder: string, hash: string): string {
  return join(stateFolder, 'games', `${hash}.json`);
}

function readGame(file: string): Omit<Revelation, 'warnings'> & { created: number } {
  const { domain, secret, salt, hash, created } = parseObject(readText(file, MAX_STATE_BYTES)?.text ?? '') ?? {};
  if (!DOMAINS.includes(domain as Domain) || typeof secret !== 'string' || typeof salt !== 'string')
    throw damagedFile(file);
  const proof = prove(basename(file, '.json'), salt, secret);
  const verified = proof.verified && hash === proof.hash;
  return {
    domain: domain as Domain,
    ...proof,
    verified,
    created: Date.parse(String(created)) || statSync(file).mtimeMs,
  };
}

function storedGames(stateFolder: string): { file: string; verified: boolean; created: number }[] {
  const folder = join(stateFolder, 'games');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^[0-9a-f]{64}\.json$/.test(name)) : [];
  return names.map((name) => {
    const file = join(folder, name);
    let game = { verified: false, created: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 };
    try {
      game = readGame(file);
    } catch {
      // Revealing it will say that it is damaged.
    }
    return { file, ...game };
  });
}

function isExpired({ created }: { created: number }): boolean {
  return Date.now() - created >= EXPIRES_AFTER_MS;
}

function newestOpenGame(stateFolder: string): string | undefined {
  return storedGames(stateFolder)
    .filter((game) => !isExpired(game))
    .sort((a, b) => b.created - a.created)[0]?.file;
}

/** One that fails its check stays, as evidence of tampering. */
function deleteAbandonedGames(stateFolder: string): void {
  for (const game of storedGames(stateFolder)) if (isExpired(game) && game.verified) rmSync(game.file, { force: true });
}

/** Trouble with the list of recent secrets is no reason to stop a game. */
function warningsOf(work: () => void): string[] {
  try {
    work();
    return [];
  } catch (error) {
    return [errorMessage(error)];
  }
}

export function commitSecret(stateFolder: string, domain: Domain, pool: string[]): Commitment {
  let fresh = pool;
  const warnings = warningsOf(() => {
    const recent = new Set(recentSecrets(stateFolder, domain).map(entryKey));
    fresh = pool.filter((entry) => !recent.has(entryKey(entry)));
  });
  const candidates = fresh.length > 0 ? fresh : pool;
  const secret = candidates[randomBelow(candidates.length)] as string;
  const salt = randomBytes(16).toString('hex');
  const hash = hashOf(salt, secret);
  const file = gameFile(stateFolder, hash);
  makeFolder(dirname(file), PRIVATE_FOLDER);
  deleteAbandonedGames(stateFolder);
  writeAtomically(file, toJsonText({ domain, secret, salt, hash, created: new Date().toISOString() }), PRIVATE_FILE);
  return { secret, hash, file, warnings };
}

/** Ends the game with this hash, or else the newest. One that fails its check keeps its file, as evidence. */
export function revealSecret(stateFolder: string, hash?: string): Revelation {
  if (!hash) deleteAbandonedGames(stateFolder);
  const file = hash ? gameFile(stateFolder, hash) : newestOpenGame(stateFolder);
  if (!file || !existsSync(file)) {
    const fact = hash ? `No open game has the hash ${hash}, so it cannot be verified` : 'No game is open';
    throw new OracleError('no-game', `${fact}. It may have been revealed or have expired; start a new one.`);
  }
  const { created: _, ...game } = readGame(file);
  if (!game.verified) return { ...game, warnings: [`The secret does not match the announced hash. ${file} is kept.`] };
  const warnings = warningsOf(() => rememberSecret(stateFolder, game.domain, game.secret));
  rmSync(file, { force: true });
  return { ...game, warnings };
}

const REMEMBERED = 10;

function parseRecent(text: string, path: string, domain: Domain): { all: JsonObject; secrets: string[] } {
  const all = parseObject(text.trim() || '{}');
  const secrets = all?.[domain] ?? [];
  if (!all || !Array.isArray(secrets) || secrets.some((secret) => typeof secret !== 'string')) throw damagedFile(path);
  return { all, secrets };
}

function recentSecrets(stateFolder: string, domain: Domain): string[] {
  const path = join(stateFolder, 'recent.json');
  return parseRecent(readText(path, MAX_STATE_BYTES)?.text ?? '', path, domain).secrets;
}

function rememberSecret(stateFolder: string, domain: Domain, secret: string): void {
  const path = join(stateFolder, 'recent.json');
  const remember = (text: string): string => {
    const { all, secrets } = parseRecent(text, path, domain);
    return toJsonText({
      ...all,
      [domain]: [...secrets.filter((other) => other !== secret), secret].slice(-REMEMBERED),
    });
  };
  editText(path, MAX_STATE_BYTES, remember, { mode: PRIVATE_FILE });
}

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
