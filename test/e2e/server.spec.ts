// The server as an administrator and as a stranger's program meet it. No browser is needed.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { networkInterfaces } from 'node:os';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { test as base, expect } from '@playwright/test';
import WebSocket from 'ws';
import { makeCertificate } from './support/certificate.ts';
import { runServer } from './support/server.mjs';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires a pattern here.
  server: async ({}, use) => {
    const server = await runServer(['--port', '0']);
    await use(server);
    expect(await server.stop()).toBe(0);
  },
});

async function get({ port }, path, headers = {}, method = 'GET') {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, headers, method, agent: false }).end(),
    'response',
  );
  return {
    status: response.statusCode,
    headers: response.headers,
    body: Buffer.concat(await response.toArray()),
  };
}

function open({ port }, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/lobby`, {
    origin: `http://127.0.0.1:${port}`,
    ...options,
  });
  const received = [];
  socket.on('message', (data) => data.length && received.push(JSON.parse(data)));
  const closed = new Promise((resolve) =>
    socket.on('close', (code, reason) => resolve([code, String(reason)])),
  );
  const last = async (type) => {
    await expect.poll(() => received.some((message) => message.type === type)).toBe(true);
    return received.findLast((message) => message.type === type);
  };
  return {
    socket,
    received,
    closed,
    last,
    send: (message) => socket.send(JSON.stringify(message)),
  };
}

async function join(server, digit) {
  const client = open(server);
  await client.last('hello');
  client.send({ type: 'join', version: 1, token: digit.repeat(64), name: digit, partner: null });
  return { ...client, id: (await client.last('welcome')).id };
}

test('it compresses, caches by content, and sets a strict policy', async ({ server }) => {
  const asset = `/assets/${readdirSync('dist/assets').find((name) => name.startsWith('play-'))}`;
  const plain = readFileSync(`dist${asset}`);
  const brotli = await get(server, asset, { 'Accept-Encoding': 'gzip, br' });
  expect(brotliDecompressSync(brotli.body)).toEqual(plain);
  expect(
    gunzipSync((await get(server, asset, { 'Accept-Encoding': 'gzip, br;q=0' })).body),
  ).toEqual(plain);
  expect((await get(server, asset)).body).toEqual(plain);
  expect(brotli.headers).toMatchObject({
    'cache-control': expect.stringContaining('immutable'),
    vary: 'Accept-Encoding',
  });

  for (const path of ['/', '/?from=chat', '/sw.js', '/manifest.webmanifest']) {
    const { status, headers } = await get(server, path);
    expect([status, headers['cache-control']]).toEqual([200, 'no-cache']);
    expect((await get(server, path, { 'If-None-Match': headers.etag })).status).toBe(304);
  }
  const policy = (await get(server, '/')).headers['content-security-policy'];
  expect(policy).toMatch(
    /^default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-[^' ]+';/,
  );
});

test('it serves nothing outside the build', async ({ server }) => {
  for (const path of [
    '/../package.json',
    '/%2e%2e/package.json',
    '/assets/../../package.json',
    '/..%5cpackage.json',
    '//etc/passwd',
    '/%00',
    '/%',
    '/assets',
    '/assets/gone.js',
  ])
    expect((await get(server, path)).status, path).toBe(404);
  expect((await get(server, '/', {}, 'POST')).status).toBe(405);
});

test('without --lan it listens on loopback only', async ({ server }) => {
  const own = Object.values(networkInterfaces())
    .flat()
    .find(({ family, internal }) => family === 'IPv4' && !internal);
  test.skip(!own, 'This computer has no other address.');
  await expect(once(connect(server.port, own.address), 'connect')).rejects.toThrow('ECONNREFUSED');
});

test('it refuses WebSockets from other origins, also by a name that was pointed at it', async ({
  server,
}) => {
  const rebound = `game.example.com:${server.port}`;
  for (const options of [
    { origin: 'https://example.com' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { origin: undefined },
    { origin: `http://${rebound}`, headers: { host: rebound } },
  ])
    await expect(once(open(server, options).socket, 'open')).rejects.toThrow('403');
});

test('a client past a limit is dropped with the reason, and the rest play on', async ({
  server,
}) => {
  const [ann, ben] = [await join(server, 'a'), await join(server, 'b')];
  ann.send({ type: 'challenge', to: ben.id, terms: '{}' });
  ben.send({ type: 'accept', serial: (await ben.last('challenges')).incoming.serial });
  const { channel } = await ann.last('channel');

  const offences = {
    'too-fast': (client) => Array.from({ length: 2000 }, () => client.send({ type: 'withdraw' })),
    malformed: (client) => client.socket.send('{"type":"shout"}'),
    'too-large': (client) => client.socket.send('x'.repeat(40_000)),
  };
  for (const [reason, offend] of Object.entries(offences)) {
    const client = await join(server, 'c');
    offend(client);
    expect(await client.closed).toEqual(reason === 'too-large' ? [1009, ''] : [1008, reason]);
    ann.send({ type: 'relay', channel, text: reason });
    await expect.poll(async () => (await ben.last('relay')).text).toBe(reason);
  }
});

test('it explains itself, a busy port and bad options, and stops on Ctrl-C with players there', async () => {
  const server = await runServer(['--port', '0']);
  const player = await join(server, 'a');
  for (const [args, code, text] of [
    [['--help'], 0, /--lan .*--port N .*--cert FILE .*--key FILE/s],
    [['--port', server.port], 1, /already in use.*--port N/],
    [['--port', 'http'], 1, /must be a number/],
    [['--origin', 'example.com'], 1, /--origin needs an address such as/],
    [['--wan'], 1, /Unknown option '--wan'. See --help/],
    [['--cert', 'package.json'], 1, /go together/],
    [['--cert', 'none.pem', '--key', 'none.pem'], 1, /Cannot read none.pem/],
    [['--cert', 'package.json', '--key', 'package.json'], 1, /are not a PEM certificate/],
  ]) {
    const run = await runServer(args);
    expect([await run.stop(), run.output]).toEqual([code, expect.stringMatching(text)]);
  }
  expect(await server.stop()).toBe(0);
  expect(await player.closed).toEqual([1001, 'The server is stopping']);
});

test.describe(() => {
  test.use({ ignoreHTTPSErrors: true });

  test('with a certificate it serves the game and its lobby over https', async ({
    page,
  }, testInfo) => {
    const [cert, key] = makeCertificate(testInfo);
    const server = await runServer(['--port', '0', '--cert', cert, '--key', key]);
    try {
      expect(server.url).toMatch(/^https:/);
      await page.goto(`${server.url}#/friend`);
      await expect(page.getByText('Start it with --lan')).toBeVisible();
    } finally {
      await server.stop();
    }
  });
});
