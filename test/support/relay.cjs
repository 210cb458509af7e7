// relay.cjs SOCKET PORT COMMAND...: runs a command in a network namespace, where PORT leads to the stand-in behind SOCKET.
const { execFileSync, spawn } = require('node:child_process');
const { connect, createServer } = require('node:net');
const { pipeline } = require('node:stream');

const [socket, port, command, ...args] = process.argv.slice(2);
execFileSync('/sbin/ip', ['link', 'set', 'lo', 'up']);
createServer((client) => pipeline(client, connect(socket), client, () => {})).listen(Number(port), '127.0.0.1', () => {
  spawn(command, args, { stdio: 'inherit' }).on('exit', (status) => process.exit(status ?? 1));
});
