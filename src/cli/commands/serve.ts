import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import type { Command, Option } from 'commander';
import { Argument } from 'commander';
import { signIn } from '../../consult/engines/browser/login';
import { checkedToken, DEFAULT_PORT } from '../../consult/engines/remote/protocol';
import { newToken, startServer } from '../../consult/serve/server';
import { requireBrowser } from '../../consult/sessions/start';
import { SITE_NAMES, type SiteName } from '../../consult/vocabulary';
import { errorMessage, usageError } from '../../platform/errors';
import { VERSION } from '../../platform/version';
import { parsedOption, thisContext } from '../consult/options';
import { type JsonOptions, jsonOption } from '../options';
import { report, tell, warn } from '../output';

async function serve(options: ServeOptions): Promise<void> {
  const given = givenToken(options);
  const token = given ?? newToken();
  const { outside } = await listen(options, token);
  // A token that the user chose is not repeated.
  report(options.json, { remoteHost: outside, remoteToken: given ? null : token }, [
    `Listening on ${outside}`,
    ...(given ? [] : [`Token: ${token}`]),
  ]);
}

function addServe(program: Command): void {
  addServerOptions(program.command('serve').description("lend this machine's signed-in browser to another")).action(
    serve,
  );
}

// What serve and bridge host share.

export interface ServeOptions extends JsonOptions {
  host: string;
  port?: number;
  token?: string;
  ssh?: string;
  connectionFile?: string;
}

function portOption(): Option {
  return parsedOption('--port <port>', `the port (${DEFAULT_PORT}); 0 picks a free one`, (name, text) => {
    if (!/^\d+$/.test(text) || Number(text) > 65_535)
      throw usageError(`${name} cannot be "${text}". Use a number from 0 to 65535.`);
    return Number(text);
  });
}

export function addServerOptions(command: Command): Command {
  return command
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addOption(portOption())
    .option('--token <token>', 'the bearer token; made up if left out')
    .addOption(jsonOption());
}

interface Listening {
  server: Server;
  port: number;
  /** Where this machine reaches the server, and where another does. */
  local: string;
  outside: string;
}

export function givenToken(options: ServeOptions): string | undefined {
  return options.token ?? (process.env.ORACLE_REMOTE_TOKEN || undefined);
}

export async function listen({ host, port: wanted = DEFAULT_PORT }: ServeOptions, token: string): Promise<Listening> {
  const server = await startServer(thisContext, {
    host: host || '127.0.0.1',
    port: wanted,
    token: checkedToken(token),
    version: VERSION,
    log: tell,
  });
  const { address, port } = server.address() as AddressInfo;
  if (!/^(127\.|::1$)/.test(address))
    warn('This is plain HTTP: others on the network can read the token and the prompts. Prefer an ssh tunnel.');
  try {
    requireBrowser(thisContext());
  } catch (error) {
    warn(`Runs will fail for now. ${errorMessage(error)}`);
  }
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const own = address.includes(':') ? `[${address}]` : address;
  return {
    server,
    port,
    local: `${isEverywhere ? '127.0.0.1' : own}:${port}`,
    outside: `${isEverywhere ? hostname() : own}:${port}`,
  };
}

function addLogin(program: Command): void {
  program
    .command('login')
    .description('sign in once for the browser engine')
    .addArgument(new Argument('[site]').choices(SITE_NAMES).default('chatgpt'))
    .action((site: SiteName) => signIn(thisContext(), site, tell));
}

export function addCommand(program: Command): void {
  addLogin(program);
  addServe(program);
}
