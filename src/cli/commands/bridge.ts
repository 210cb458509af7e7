import { once } from 'node:events';
import { chmodSync, copyFileSync, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { configPath, MAX_CONFIG_BYTES, parseConfigText } from '../../consult/config';
import { checkedToken, remoteUrl, tokenFor } from '../../consult/engines/remote/protocol';
import { type Connection, openTunnel, readConnection, writeConnection } from '../../consult/serve/bridge';
import { newToken } from '../../consult/serve/server';
import { editText } from '../../platform/edit';
import { OracleError } from '../../platform/errors';
import { toJsonText } from '../../platform/json';
import { makeFolder, PRIVATE_FILE, PRIVATE_FOLDER } from '../../platform/write';
import { thisContext } from '../consult/options';
import { type JsonOptions, jsonOption } from '../options';
import { report, warn } from '../output';
import { addServerOptions, givenToken, listen, type ServeOptions } from './serve';

async function bridgeHost(options: ServeOptions): Promise<void> {
  const { consultFolder, env } = thisContext();
  makeFolder(consultFolder, PRIVATE_FOLDER);
  const file = resolve(options.connectionFile ?? join(consultFolder, 'bridge.json'));
  // Reading the old file keeps clients paired across restarts, and refuses to overwrite any other file.
  const earlier = existsSync(file) ? readConnection(file).remoteToken : undefined;
  const remoteToken = givenToken(options) ?? earlier ?? newToken();
  const { server, port, local, outside } = await listen(options, remoteToken);
  try {
    const remoteHost = options.ssh ? `127.0.0.1:${port}` : outside;
    writeConnection(file, { remoteHost, remoteToken });
    const tunnel = options.ssh ? openTunnel(options.ssh, local, port, env) : undefined;
    report(options.json, { remoteHost, file }, [
      `Listening on ${outside}`,
      `Copy ${file} to the other machine, and there run: oracle bridge client FILE`,
    ]);
    if (!tunnel) return;
    process.on('exit', () => tunnel.kill());
    for (const [signal, status] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }))
      process.on(signal, () => process.exit(status));
    await once(tunnel, 'exit');
    throw new OracleError(
      'tunnel',
      `The ssh tunnel to ${options.ssh} has ended. Check that ssh reaches it and that port ${port} is free there.`,
    );
  } catch (error) {
    server.close();
    server.closeAllConnections();
    throw error;
  }
}

/** Writes the config afresh, as JSON. It becomes private, since it now holds a token. */
function saveConnection(consultFolder: string, connection: Connection): string {
  const path = configPath(consultFolder);
  const change = (text: string): string => {
    const config = parseConfigText(text, path);
    if (text.trim() && text !== toJsonText(config)) {
      const backup = `${path}.${Date.now()}.bak`;
      copyFileSync(path, backup);
      warn(`The config is rewritten as plain JSON. Your comments and layout are kept in ${backup}`);
    }
    return toJsonText({ ...config, browser: { ...(config.browser as object), ...connection } });
  };
  editText(path, MAX_CONFIG_BYTES, change, { mode: PRIVATE_FILE });
  chmodSync(path, PRIVATE_FILE);
  return path;
}

function bridgeClient(file: string, options: JsonOptions & { remoteHost?: string }): void {
  const { consultFolder } = thisContext();
  const connection = readConnection(file);
  const remoteHost = options.remoteHost ?? connection.remoteHost;
  const url = remoteUrl(remoteHost);
  makeFolder(consultFolder, PRIVATE_FOLDER);
  const config = saveConnection(consultFolder, { remoteHost, remoteToken: checkedToken(connection.remoteToken) });
  report(options.json, { remoteHost, file: config }, [
    `Saved to ${config}: the browser engine now uses ${url}`,
    'Test it with: oracle bridge doctor',
  ]);
}

async function bridgeDoctor({ json }: JsonOptions): Promise<void> {
  // Loaded here, as the HTTP client is large and the help lists this command too.
  const { checkHealth } = await import('../../consult/engines/remote/client');
  const context = thisContext();
  const config = context.config.browser;
  if (!config.remoteHost)
    throw new OracleError('not-paired', 'No remote host is saved. Pair with: oracle bridge client FILE');
  const url = remoteUrl(config.remoteHost);
  const { version, busy } = await checkHealth(url, tokenFor(url, config, context.env));
  report(json, { ok: true, remoteHost: config.remoteHost, version, busy }, [
    `✓ ${url} takes the token. It runs oracle ${version} and is ${busy ? 'busy' : 'idle'}.`,
  ]);
}

export function addCommand(program: Command): void {
  const bridge = program.command('bridge').description('pair two machines for serve');
  addServerOptions(bridge.command('host').description('serve, and write a private connection file'))
    .option('--ssh <user@host>', 'open a reverse tunnel to the client')
    .option('--connection-file <file>', 'where to write it (~/.oracle/bridge.json)')
    .action(bridgeHost);
  bridge
    .command('client <file>')
    .description("save a host's connection file to the config (- reads stdin)")
    .option('--remote-host <host:port>', 'reach the host at another address')
    .addOption(jsonOption())
    .action(bridgeClient);
  bridge.command('doctor').description('test the saved link').addOption(jsonOption()).action(bridgeDoctor);
}
