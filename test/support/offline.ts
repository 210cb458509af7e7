import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';
import { ROOT } from './tools';

/** The arguments for `unshare` that give a command no network but the stand-in at `url`. Its children end with it. */
export async function offline(box, url) {
  const { port } = new URL(url);
  const socket = `${box.top}/stand-in`;
  const relay = createServer((client) => pipeline(client, connect(Number(port), '127.0.0.1'), client, () => {}));
  await once(relay.listen(socket), 'listening');
  onTestFinished(() => void relay.close());
  return ['-rnp', '--kill-child', '--mount-proc', process.execPath, `${ROOT}/test/support/relay.cjs`, socket, port];
}
