import { fstatSync, writeSync } from 'node:fs';
import { errorCode, fileError, toOracleError } from '../platform/errors';
import { errorText } from '../platform/messages';
import { toSafeText } from '../platform/text';
import { sleepSync } from '../platform/time';

// Setting up `process.stdout` costs a tenth of a draw, so only Windows uses it: its console needs the conversion.
function write(descriptor: 1 | 2, data: string | Buffer): void {
  if (process.platform === 'win32') {
    const stream = descriptor === 1 ? process.stdout : process.stderr;
    if (stream.listenerCount('error') === 0) stream.on('error', () => process.exit());
    stream.write(data);
    return;
  }
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if (errorCode(error) === 'EAGAIN') sleepSync(2);
      else if (descriptor === 2) return;
      else if (errorCode(error) === 'EPIPE') process.exit();
      else throw fileError('write', errorText.output(), error);
    }
  }
}

export function isTerminal(descriptor: 1 | 2): boolean {
  if (process.platform === 'win32') return (descriptor === 1 ? process.stdout : process.stderr).isTTY === true;
  // `node:tty` loads the whole network stack. The only other device that output goes to is /dev/null.
  return fstatSync(descriptor).isCharacterDevice();
}

export function isInteractive(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true;
}

export function wantsColour(): boolean {
  return !process.env.NO_COLOR && process.env.TERM !== 'dumb' && isTerminal(1);
}

export function print(data: string | Buffer): void {
  write(1, data);
}

export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) print(`${toSafeText(lines.join('\n'))}\n`);
}

export function printJson(result: object): void {
  print(`${JSON.stringify({ schema: 1, ...result })}\n`);
}

/** Prints a command's result for a program or for a person. */
export function report(json: boolean | undefined, result: object, lines: readonly string[]): void {
  if (json) printJson(result);
  else printLines(lines);
}

/** A word for the person at the terminal, kept out of the result. */
export function tell(message: string): void {
  write(2, `${toSafeText(message)}\n`);
}

export function warn(message: string): void {
  tell(`oracle: ${message}`);
}

export function fail(error: unknown, args: readonly string[]): void {
  const { code, message, exitCode } = toOracleError(error);
  process.exitCode = exitCode;
  const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  try {
    if (options.includes('--json')) printJson({ error: { code, message } });
    else warn(message);
  } catch {
    warn(message);
  }
}
