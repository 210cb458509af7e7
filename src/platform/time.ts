/** The local time as YYYY-MM-DD HH:MM, without `Intl`, which costs 10 ms to load. */
export function localTime(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

export function localDate(now: Date = new Date()): string {
  return localTime(now).slice(0, 10);
}

export function sleepSync(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
