// Rooms and the public server as an administrator and a stranger's program meet them. No browser is needed.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { test as base, expect } from '@playwright/test';
import WebSocket from 'ws';
import { ROOM_LIMITS } from '../../src/room/protocol.ts';
import { makeCertificate } from './support/certificate.ts';
import { runServer } from './support/server.mjs';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires a pattern here.
  start: async ({}, use) => {
    const servers = [];
    await use(
      async (...args) => servers[servers.push(await runServer(['--port', '0', ...args])) - 1],
    );
    for (const server of servers) expect(await server.stop('SIGTERM')).toBe(0);
  },
});

/** Resolves to the socket with what it receives, or to the status that refused it. */
function enter({ port }, room, { from, origin = `http://127.0.0.1:${port}` } = {}) {
  const path = room === 'lobby' ? room : `room/${String(room).padStart(32, '0')}`;
  const headers = from ? { 'X-Forwarded-For': from } : {};
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${path}`, { origin, headers });
  const frames = [];
  socket.on('message', (data) => data.length && frames.push(String(data)));
  const closed = new Promise((resolve) =>
    socket.on('close', (code, why) => resolve(String(why) || code)),
  );
  return new Promise((resolve) => {
    socket.on('open', () => resolve({ socket, frames, closed }));
    socket.on('error', ({ message }) => resolve(Number(/\d{3}/.exec(message))));
  });
}

const refusals = (results) => results.filter((result) => typeof result === 'number');
const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

test('a public server has rooms, a health route and no list', async ({ start }) => {
  const server = await start('--public');
  const [ann, ben, elsewhere] = [
    await enter(server, 1),
    await enter(server, 1),
    await enter(server, 2),
  ];
  ann.socket.send('hello');
  await expect.poll(() => ben.frames).toEqual(['#1', 'hello']);
  expect([ann.frames, elsewhere.frames]).toEqual([['#0', '#1'], ['#0']]);
  expect(await (await fetch(`${server.url}health`)).json()).toEqual({
    status: 'ok',
    rooms: 2,
    sockets: 3,
  });
  expect([await enter(server, 'lobby'), await enter(server, 'x')]).toEqual([404, 404]);
  expect(await (await fetch(server.url)).text()).not.toContain('name="lobby"');
});

test('--origin admits other pages, and without it the log says what to pass', async ({ start }) => {
  const server = await start(
    '--origin',
    'https://A.example/game/',
    '--origin',
    'https://b.example:443',
  );
  for (const room of ['lobby', 1]) {
    const origins = ['https://a.example', 'https://b.example', undefined, 'https://c.example'];
    expect(
      refusals(await times(4, (index) => enter(server, room, { origin: origins[index] }))),
    ).toEqual([403]);
  }
  await expect
    .poll(() => server.output.match(/--origin \S+/g))
    .toEqual(['--origin https://c.example']);
});

test('a client past a limit is dropped with the reason, and its partner stays', async ({
  start,
}) => {
  const server = await start('--public');
  const partner = await enter(server, 1);
  for (const [reason, frames] of [
    ['too-fast', Array(1000).fill('x')],
    ['malformed', ['#0']],
    [1009, ['x'.repeat(40_000)]],
  ]) {
    const { socket, closed } = await enter(server, 1);
    for (const frame of frames) socket.send(frame);
    expect(await closed).toBe(reason);
  }
  expect(partner.socket.readyState).toBe(WebSocket.OPEN);
  expect(refusals(await times(ROOM_LIMITS.socketsInRoom + 2, () => enter(server, 2)))).toEqual([
    429, 429,
  ]);
});

test('an address is limited, and is taken from a proxy only if the operator says so', async ({
  start,
}) => {
  const count = ROOM_LIMITS.perAddress.rooms + 1;
  const refusedBy = async (server, from) =>
    refusals(await times(count, (room) => enter(server, room, { from: from(room) })));
  expect(await refusedBy(await start('--public'), (n) => `192.0.2.${n}`)).toEqual([429]);
  const proxied = await start('--public', '--trust-proxy');
  expect(await refusedBy(proxied, (n) => `192.0.2.${n}`)).toEqual([]);
  expect(await refusedBy(proxied, (n) => `192.0.2.${n}, 198.51.100.1`)).toEqual([429]);
  expect(await refusedBy(proxied, (n) => `2001:db8::${n}`)).toEqual([429]);
});

test('an offer of HTTP/2 gets the page', async ({ start }) => {
  const { port } = await start();
  const headers = { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c', 'HTTP2-Settings': '' };
  const [response] = await once(request({ host: '127.0.0.1', port, headers }).end(), 'response');
  expect(String(Buffer.concat(await response.toArray()))).toContain('<title>Battleship');
});

test('with a certificate, it stops although a connection has said nothing', async ({
  start,
}, testInfo) => {
  const [cert, key] = makeCertificate(testInfo);
  const server = await start('--cert', cert, '--key', key);
  const idle = connect(server.port, '127.0.0.1').on('error', () => {});
  await once(idle, 'connect');
  expect(await server.stop('SIGTERM')).toBe(0);
});
