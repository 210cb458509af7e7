import { usageError } from '../platform/errors';
import { type JsonObject, parseObject } from '../platform/json';
import { readInput } from '../platform/read';
import { choice, entriesField, exactText, hashField, isGiven, runFields } from './fields';
import { readBoards, recordRun } from './leaderboard';
import { addEntries, loadList, ownListPath } from './lists';
import { MODE_NAMES, OUTCOMES } from './ranking';
import { commitSecret, prove, revealSecret } from './secrets';
import { DOMAINS, type GameFolders, LIMITS, MAX_STATE_BYTES } from './state';

export const FIELDS = {
  domain: { help: 'the kind of secret', choices: DOMAINS },
  mode: { help: 'who guessed', choices: MODE_NAMES },
  limit: { help: 'the question limit', choices: LIMITS },
  outcome: { help: 'whether the secret was guessed', choices: OUTCOMES },
  hash: { help: 'the hash that was announced' },
  salt: { help: 'the salt that was revealed' },
  secret: { help: 'the secret' },
  questions: { help: 'questions and guesses used' },
  note: { help: 'a remark to keep with the run' },
  date: { help: 'YYYY-MM-DD; today if left out' },
} as const;

interface Operation<Result> {
  help: string;
  fields: (keyof typeof FIELDS | 'entries')[];
  run(fields: JsonObject, folders: GameFolders): Result;
}

function operation<Result>(
  help: string,
  fields: Operation<Result>['fields'],
  run: Operation<Result>['run'],
): Operation<Result> {
  return { help, fields, run };
}

/** Everything that the skill's script and `oracle akinator` both do. Each result is the command's JSON. */
export const OPERATIONS = {
  'secret commit': operation('pick a secret and print its hash', ['domain'], (fields, folders) => {
    const domain = choice('domain', fields.domain, DOMAINS);
    const { entries, ownCount } = loadList(folders, domain);
    const { hash, file, warnings } = commitSecret(folders.stateFolder, domain, entries);
    return { domain, hash, secret_file: file, pool_size: entries.length, custom_entries: ownCount, warnings };
  }),
  'secret reveal': operation('end a game and check its secret', ['hash'], ({ hash }, { stateFolder }) =>
    revealSecret(stateFolder, hash === undefined ? undefined : hashField(hash)),
  ),
  'secret verify': operation('check a hash, salt and secret', ['hash', 'salt', 'secret'], ({ hash, salt, secret }) =>
    prove(hashField(hash), exactText('salt', salt), exactText('secret', secret)),
  ),
  'secret add': operation('add your own secrets to a list', ['domain', 'entries'], (fields, folders) => {
    const domain = choice('domain', fields.domain, DOMAINS);
    const entries = entriesField(fields.entries);
    const added = addEntries(folders, domain, entries);
    const skipped = entries.filter((entry) => !added.includes(entry));
    return {
      domain,
      added,
      skipped,
      file: ownListPath(folders, domain),
      pool_size: loadList(folders, domain).entries.length,
    };
  }),
  'leaderboard record': operation(
    'record a finished game',
    ['mode', 'limit', 'secret', 'domain', 'questions', 'outcome', 'note', 'date'],
    (fields, { stateFolder }) => {
      const limit = choice('limit', fields.limit, LIMITS);
      return recordRun(stateFolder, choice('mode', fields.mode, MODE_NAMES), limit, runFields(fields, limit));
    },
  ),
  'leaderboard show': operation(
    'show your best and worst runs',
    ['mode', 'limit'],
    ({ mode, limit }, { stateFolder }) => ({
      boards: readBoards(
        stateFolder,
        isGiven(mode) ? choice('mode', mode, MODE_NAMES) : undefined,
        isGiven(limit) ? choice('limit', limit, LIMITS) : undefined,
      ),
    }),
  ),
};

export type OperationName = keyof typeof OPERATIONS;
export type ResultOf<Name extends OperationName> = ReturnType<(typeof OPERATIONS)[Name]['run']>;

function fieldsFromStdin(known: string[]): JsonObject {
  const text = readInput('-', MAX_STATE_BYTES).trim();
  // The braces are optional: Claude Code cannot check a command that holds `{"`, and would ask about each one.
  const fields = parseObject(text.startsWith('"') ? `{${text}}` : text);
  if (!fields) throw usageError('Standard input is not a JSON object. Send one, with quotes and backslashes escaped.');
  if (Object.keys(fields).some((key) => !known.includes(key))) {
    throw usageError(`The JSON has a key that this command does not take. Use: ${known.join(', ')}.`);
  }
  return fields;
}

/** Runs an operation on its options, and on JSON from standard input when `options.stdin` is set. */
export function perform<Name extends OperationName>(
  name: Name,
  options: JsonObject,
  folders: GameFolders,
): ResultOf<Name> {
  const { fields, run } = OPERATIONS[name];
  return run({ ...(options.stdin ? fieldsFromStdin(fields) : {}), ...options }, folders) as ResultOf<Name>;
}

export function failedCheck(result: object): boolean {
  return 'verified' in result && !result.verified;
}
