import { checkTotal, MAX_BUNDLE_BYTES } from '../../consult/bundle/bundle';
import { decodePiped, type NamedText } from '../../consult/bundle/texts';
import type { Request } from '../../consult/plan/request';
import { OracleError, usageError } from '../../platform/errors';
import { readUpTo } from '../../platform/read';
import { isTerminal, tell, warn } from '../output';
import { readUntilSilent } from './silent-pipe';
import { stdinOrigin } from './stdin-origin';

const STDIN = 'standard input';
const NAMES_STDIN = /^(-|\/dev\/stdin|\/(dev|proc\/self)\/fd\/0)$/;
/** What `<(…)` turns into; fish's `psub` makes a plain file. */
const NAMES_DESCRIPTOR = /^\/(dev|proc\/self)\/fd\/\d+$/;
/** A person at a console has built the pipe, and its command may be slow. An agent or a build server may just hold it open. */
const PATIENCE_SECONDS = { person: 600, program: 5 };

function readStream(path: string): NamedText {
  const name = path === '-' ? STDIN : path;
  const bytes = readUpTo(path, name, MAX_BUNDLE_BYTES);
  checkTotal(bytes.length);
  return decodePiped(name, bytes);
}

function readNamed(path: string): NamedText {
  const input = readStream(path);
  if (input.text.trim()) return input;
  throw new OracleError('empty', `-f ${path} is empty, so nothing was sent. Check the command that feeds it.`);
}

/** Gives nothing if the pipe stays open and silent from the start. */
async function readUnproven(): Promise<NamedText | undefined> {
  const seconds = isTerminal(2) ? PATIENCE_SECONDS.person : PATIENCE_SECONDS.program;
  const { bytes, fellSilent } = await readUntilSilent(process.stdin, seconds * 1000, MAX_BUNDLE_BYTES);
  checkTotal(bytes.length);
  if (!fellSilent) return decodePiped(STDIN, bytes);
  if (bytes.length === 0) return undefined;
  throw new OracleError(
    'timeout',
    `The piped input stopped for ${seconds} seconds without ending, so nothing was sent. To wait for its end, add -f -.`,
  );
}

async function readUnnamed(): Promise<NamedText[]> {
  const origin = stdinOrigin(process.argv.slice(2));
  if (origin === 'none') return [];
  let input: NamedText | undefined;
  if (origin === 'ours') input = readStream('-');
  if (origin === 'unproven') input = await readUnproven();
  if (input?.text.trim()) return [input];
  if (input) warn('The piped input is empty.');
  else tell('Standard input is not read. To send it, add -f -.');
  return [];
}

/** Moves the streams among the request's files into its texts, with what was piped into this command. */
export async function withPipedTexts(request: Request, promptTookStdin: boolean): Promise<Request> {
  const named = (request.files ?? []).map((path) => (NAMES_STDIN.test(path) ? '-' : path));
  const streams = new Set(named.filter((path) => path === '-' || NAMES_DESCRIPTOR.test(path)));
  if (promptTookStdin && streams.has('-'))
    throw usageError('-p - and -f - both read standard input. Give the prompt as text.');
  const files = named.filter((path) => !streams.has(path));
  const unnamed = promptTookStdin || streams.has('-') ? [] : await readUnnamed();
  return { ...request, files, texts: [...unnamed, ...[...streams].map(readNamed)] };
}
