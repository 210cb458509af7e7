import { expect } from 'vitest';

/** Starts `serve` or `bridge host` for a user on a free port, and gives what it announces. */
export async function listening(host, args, options) {
  const server = host.box.startOracle([...args, '--port', '0', '--json'], options);
  await expect.poll(() => server.output.stdout, { timeout: 60_000 }).toContain('\n');
  return { server, ...JSON.parse(server.output.stdout) };
}
