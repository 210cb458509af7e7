import { basename } from 'node:path';
import { runProgram } from '../../platform/spawn';
import type { Ancestor, Descriptor, Lineage } from './lineage';

/** lsof's fields, by their letters: process, descriptor, access, pipe's address, device, inode, offset and name. */
type OpenFile = Partial<Record<'p' | 'f' | 'a' | 'd' | 'D' | 'i' | 'o' | 'n', string>>;
type Command = Omit<Ancestor, 'descriptors'>;

/** ps joins the words with spaces. What can be told apart again is the program, `-c`, its script, and our own arguments. */
function wordsOf(shown: string, args: readonly string[]): string[] {
  const line = shown.replaceAll('\\012', '\n').replaceAll('\\011', '\t');
  if (line.startsWith('npm exec')) return [line];
  const [program = '', ...rest] = line.split(' ');
  if (rest[0] === '-c') return [program, '-c', rest.slice(1).join(' ')];
  const others = rest.join(' ');
  const ours = ` ${args.join(' ')}`;
  return others.endsWith(ours) ? [program, others.slice(0, -ours.length), ...args] : [program, others];
}

/** The commands above `child`, the parent first, from the rows of `ps`. */
export function commandsAbove(child: string, table: string, args: readonly string[]): Command[] {
  const rowOf = (pid: string): string[] => new RegExp(`^ *${pid} +(\\d+) +(.*)`, 'm').exec(table) ?? [];
  const [, pid = '0'] = rowOf(child);
  if (pid === '0') return [];
  const words = wordsOf(rowOf(pid)[2] ?? '', args);
  // A login shell's name begins with a dash.
  const name = basename(words[0] ?? '').replace(/^-/, '');
  return [{ pid, name, words }, ...commandsAbove(pid, table, args)];
}

function openFilesIn(listing: string): OpenFile[] {
  const fieldsOf = (text: string): OpenFile =>
    Object.fromEntries(text.split('\n').map((line) => [line.charAt(0), line.slice(1)]));
  return listing.split(/^(?=p)/m).flatMap((section) => {
    const [owner, ...files] = section.split(/^(?=f)/m).map(fieldsOf);
    return files.map((file) => ({ ...owner, ...file }));
  });
}

/** A Mac's pipe has no inode and no access mode: each end has an address of its own, and is named after the other's. */
function descriptorOf(file: OpenFile, stdin: OpenFile): Descriptor {
  const isOtherEnd = file.n?.split(',')[0] === `->${stdin.d}`;
  return {
    number: Number(file.f),
    target: file.n ?? '',
    isOurStdin: isOtherEnd || (file.d === stdin.d && file.D === stdin.D && file.i === stdin.i),
    writes: isOtherEnd || file.a === 'w' || file.a === 'u',
    isOwn: false,
  };
}

/** Joins the commands above `self` with what lsof lists for them. */
export function lineageIn(self: string, commands: Command[], listing: string): Lineage {
  const files = openFilesIn(listing);
  const stdin = files.find(({ p, f }) => p === self && f === '0');
  if (!stdin) return { ancestors: [], offset: 0 };
  const ancestors = commands.map((command) => {
    const descriptors = files.filter(({ p }) => p === command.pid).map((file) => descriptorOf(file, stdin));
    return descriptors.length > 0 ? { ...command, descriptors } : command;
  });
  // An offset is 0t and decimal digits, or 0x and hexadecimal ones.
  return { ancestors, offset: Number((stdin.o ?? '0').replace(/^0t/, '')) };
}

/** The status is passed over: lsof fails as soon as one process is another user's, as `login` is. */
function listingOf(name: string, args: string[]): string {
  const result = runProgram(name, args, { timeout: 10_000, maxBuffer: 1 << 26 });
  return !result || result.error ? '' : result.stdout.toString();
}

export function lineageFromLsof(args: readonly string[]): Lineage {
  const self = String(process.pid);
  const commands = commandsAbove(self, listingOf('ps', ['-Aww', '-o', 'pid=', '-o', 'ppid=', '-o', 'args=']), args);
  const pids = [self, ...commands.map(({ pid }) => pid)].join(',');
  return lineageIn(self, commands, listingOf('lsof', ['-nPw', '-o', '-a', '-d', '0-1023', '-p', pids, '-FpfadDion']));
}
