import type { ErrorCode } from './error-codes';
import { errorText } from './messages';

/** A failure that we foresaw: the message is the fact and then the remedy, and `code` is public through `--json`. */
export class OracleError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly exitCode: number = 1,
  ) {
    super(message);
  }
}

export function usageError(message: string): OracleError {
  return new OracleError('usage', message, 2);
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const FILE_PROBLEMS: Record<string, () => string> = {
  EACCES: errorText.denied,
  EPERM: errorText.denied,
  EROFS: errorText.readOnly,
  ENOSPC: errorText.diskFull,
  EDQUOT: errorText.overQuota,
  ENOENT: errorText.missing,
  EISDIR: errorText.isFolder,
  ENOTDIR: errorText.notFolder,
  EEXIST: errorText.inTheWay,
  ELOOP: errorText.linkLoop,
};

export function fileError(action: 'read' | 'write' | 'use', path: string, error: unknown): OracleError {
  if (error instanceof OracleError) return error;
  const problem = FILE_PROBLEMS[errorCode(error) ?? '']?.() ?? errorMessage(error);
  return Object.assign(new OracleError('file', errorText.cannot(action, path, problem)), { cause: error });
}

export function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT'].includes(errorCode(error instanceof OracleError ? error.cause : error) ?? '');
}

// In English alone: the language cannot be looked up without those packages.
const NOT_INSTALLED =
  'This copy lacks the packages that it needs. Install it with: npm install -g git+URL, with the URL of its repository. In a clone, npm ci also does.';

export function toOracleError(error: unknown): OracleError {
  if (error instanceof OracleError) return error;
  const { code, path, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === 'MODULE_NOT_FOUND') return new OracleError('missing-package', NOT_INSTALLED);
  if (syscall === 'uv_cwd') return new OracleError('file', errorText.noWorkingFolder());
  return path ? fileError('use', path, error) : new OracleError('unexpected', errorMessage(error));
}

export function oneOf<Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === value.trim().toLowerCase());
  if (choice === undefined) throw usageError(errorText.notOneOf(name, value, choices));
  return choice;
}

/** One finding of `oracle doctor`. `off` is something optional that is not set up. */
export interface Check {
  name: string;
  status: 'ok' | 'off' | 'problem';
  detail: string;
  fix?: string;
}

export type Finding = Omit<Check, 'name'>;
