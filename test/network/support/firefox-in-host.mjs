#!/usr/bin/env node
// Stands in for Firefox, and starts it in a host's namespace. Firefox is driven over a port on that
// host's loopback, so the same port is opened out here and each connection is piped through.
import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

const PIPE = `const socket = require('net').connect(process.argv[1], '127.0.0.1');
  socket.setNoDelay().on('error', () => {}).on('close', () => process.exit());
  process.stdin.pipe(socket).pipe(process.stdout);`;

const inHost = (...command) => spawn('nsenter', ['-t', process.env.HOST_PID, '-n', ...command]);

const firefox = inHost(process.env.BROWSER_PATH, ...process.argv.slice(2));
firefox.on('exit', () => process.exit()).stdout.resume();
createInterface({ input: firefox.stderr }).on('line', (line) => {
  const port = /listening on ws:\/\/127\.0\.0\.1:(\d+)/.exec(line)?.[1];
  if (!port) return console.error(line);
  createServer({ noDelay: true }, (socket) => {
    const { stdin, stdout } = inHost(process.execPath, '-e', PIPE, port);
    stdout.pipe(socket.on('error', () => {})).pipe(stdin.on('error', () => {}));
  }).listen(Number(port), '127.0.0.1', () => console.error(line));
});
