import { readdirSync, readFileSync, readlinkSync, type Stats, statSync } from 'node:fs';
import { basename } from 'node:path';

export interface Descriptor {
  number: number;
  target: string;
  isOurStdin: boolean;
  writes: boolean;
  /** Closed on exec, so opened by this process and not inherited. */
  isOwn: boolean;
}

export interface Ancestor {
  pid: string;
  name: string;
  words: string[];
  /** Missing where we may not look. */
  descriptors?: Descriptor[];
}

/** The processes above this one, and what they hold of its standard input. */
export interface Lineage {
  /** The parent first. There are none where the system does not tell. */
  ancestors: Ancestor[];
  /** How far into its file standard input has been read. */
  offset: number;
}

const ACCESS_MODE = 0o3;
const CLOSE_ON_EXEC = 0o2000000;

export function attempt<Value>(look: () => Value): Value | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

function procField(file: string, name: string): string | undefined {
  return attempt(() => new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(readFileSync(`/proc/${file}`, 'utf8'))?.[1]);
}

function descriptorsOf(pid: string, stdin: Stats): Descriptor[] {
  return readdirSync(`/proc/${pid}/fd`).map((number) => {
    const link = `/proc/${pid}/fd/${number}`;
    const stats = attempt(() => statSync(link));
    const isOurStdin = stats?.dev === stdin.dev && stats.ino === stdin.ino;
    const flags = Number.parseInt(procField(`${pid}/fdinfo/${number}`, 'flags') ?? '0', 8);
    const target = attempt(() => readlinkSync(link)) ?? '';
    return {
      number: Number(number),
      target,
      isOurStdin,
      writes: (flags & ACCESS_MODE) !== 0,
      isOwn: (flags & CLOSE_ON_EXEC) !== 0,
    };
  });
}

function ancestorsOf(child: string, stdin: Stats): Ancestor[] {
  const pid = procField(`${child}/status`, 'PPid');
  if (!pid || pid === '0') return [];
  const name = basename(attempt(() => readlinkSync(`/proc/${pid}/exe`)) ?? '').replace(/ \(deleted\)$/, '');
  const words = (attempt(() => readFileSync(`/proc/${pid}/cmdline`, 'utf8')) ?? '').replace(/\0+$/, '').split('\0');
  return [{ pid, name, words, descriptors: attempt(() => descriptorsOf(pid, stdin)) }, ...ancestorsOf(pid, stdin)];
}

export function lineageFromProc(stdin: Stats): Lineage {
  return { ancestors: ancestorsOf('self', stdin), offset: Number(procField('self/fdinfo/0', 'pos') ?? 0) };
}
