#!/usr/bin/env node
// Stands in for Firefox, and starts it in a host's namespace. Firefox is driven over a port on that
// host's loopback, so another is opened out here and its messages are passed through.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { WebSocket, WebSocketServer } from 'ws';

/** Playwright always sends this, and Firefox 153 does not know it. These tests emulate no media. */
const UNKNOWN_TO_FIREFOX = 'emulation.setMediaFeaturesOverride';

/** Runs inside the host, and joins a socket file, which any namespace can reach, to the port. */
const BRIDGE = `const net = require('net'), [, file, port] = process.argv;
  net.createServer((outer) => outer.pipe(net.connect({ port, host: '127.0.0.1', noDelay: true })).pipe(outer))
    .listen(file, () => console.log());`;

const flags = process.argv.slice(2);
const socketFile = `${flags[flags.indexOf('--profile') + 1]}/bidi.sock`;
const inHost = (...command) => spawn('nsenter', ['-t', process.env.HOST_PID, '-n', ...command]);

function relay(driver, path, port) {
  const browser = new WebSocket(`ws+unix:${socketFile}:${path}`, {
    headers: { host: `127.0.0.1:${port}` },
  });
  const opened = once(browser, 'open');
  browser.on('message', (data) => driver.send(String(data))).on('close', () => driver.close());
  driver.on('message', async (data) => {
    const { id, method } = JSON.parse(data);
    await opened;
    if (method === UNKNOWN_TO_FIREFOX)
      driver.send(JSON.stringify({ type: 'success', id, result: {} }));
    else browser.send(String(data));
  });
}

const firefox = inHost(process.env.BROWSER_PATH, ...flags);
firefox.on('exit', () => process.exit()).stdout.resume();
for await (const line of createInterface({ input: firefox.stderr })) {
  const port = /listening on ws:\/\/127\.0\.0\.1:(\d+)/.exec(line)?.[1];
  if (port) {
    const bridge = inHost(process.execPath, '-e', BRIDGE, socketFile, port);
    process.on('exit', () => bridge.kill());
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    server.on('connection', (driver, { url }) => relay(driver, url, port));
    await Promise.all([once(bridge.stdout, 'data'), once(server, 'listening')]);
    console.error(line.replace(`:${port}`, `:${server.address().port}`));
  } else console.error(line);
}
