// The skill's script: `oracle akinator secret|leaderboard …` with JSON output, importing nothing but Node.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { failedCheck, OPERATIONS, type OperationName, perform } from '../akinator/operations';
import { gameFolders } from '../akinator/state';
import { fail, printJson } from '../cli/output';
import { usageError } from '../platform/errors';
import type { JsonObject } from '../platform/json';

function parseOptions(name: OperationName, args: string[]): JsonObject {
  const { fields } = OPERATIONS[name];
  const named = fields.filter((field) => field !== 'entries');
  const options = Object.fromEntries(named.map((field) => [field, { type: 'string' as const }]));
  try {
    const { values, positionals } = parseArgs({
      args,
      options: { ...options, stdin: { type: 'boolean' }, json: { type: 'boolean' } },
      allowPositionals: fields.includes('entries'),
    });
    return positionals.length > 0 ? { ...values, entries: positionals } : values;
  } catch {
    throw usageError(`The arguments do not fit ${name}. Use --stdin, or --${named.join(', --')}, each with a value.`);
  }
}

try {
  const name = process.argv.slice(2, 4).join(' ') as OperationName;
  if (!Object.hasOwn(OPERATIONS, name))
    throw usageError(`There is no such command. Use: ${Object.keys(OPERATIONS).join(', ')}.`);
  const result = perform(name, parseOptions(name, process.argv.slice(4)), gameFolders(join(__dirname, '..')));
  if (failedCheck(result)) process.exitCode = 1;
  printJson(result);
} catch (error) {
  fail(error, ['--json']);
}
