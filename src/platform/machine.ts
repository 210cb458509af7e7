import { readFileSync, readlinkSync, statSync } from 'node:fs';
import { hostname } from 'node:os';

/** A process, in a form that may be stored and read on another machine. Older records have no `machine`. */
export interface ProcessRecord {
  pid: number;
  host: string;
  machine?: string;
}

/** Tells this machine, or container, from others until it restarts. A Mac's name changes with its network. */
function machineMark(): string | undefined {
  try {
    if (process.platform === 'linux') {
      return `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()} ${readlinkSync('/proc/self/ns/pid')}`;
    }
    // Windows takes a new name only as it restarts.
    if (process.platform === 'win32') return undefined;
    const { ino, birthtimeNs } = statSync('/tmp', { bigint: true });
    return `${ino} ${birthtimeNs}`;
  } catch {
    return undefined;
  }
}

/** Six characters for a file name, which differ wherever process IDs mean something else. */
export function machineTag(): string {
  const hash = [...(machineMark() ?? hostname())].reduce((sum, char) => (sum * 131 + char.charCodeAt(0)) % 36 ** 6, 0);
  return hash.toString(36).padStart(6, '0');
}

export function recordOf(pid: number): ProcessRecord {
  return { pid, host: hostname(), machine: machineMark() };
}

/** Whether its ID means something here. The mark outlasts a new name, and the name outlasts a restart. */
export function isOnThisMachine({ host, machine }: ProcessRecord): boolean {
  return host === hostname() || (machine !== undefined && machine === machineMark());
}
