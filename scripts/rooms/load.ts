// Games in rooms with no browser, for the benchmark.
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import WebSocket from 'ws';
import { parsePresence } from '../../src/room/protocol.ts';

/** About as long as an encrypted entry. */
const ENTRY = 'x'.repeat(250);
export const ENTRIES = 30;
/** A turn is a shot and its answer, so this is a turn every two seconds in every room. */
export const THINK_MS = 1000;
const TIMEOUT_MS = 3 * ENTRIES * THINK_MS;

export type Pair = readonly [WebSocket, WebSocket];

/** Each room has an address of its own, as a proxy would report it. */
export function dial(port: number, room: number): WebSocket {
  const headers = { 'X-Forwarded-For': `10.0.${room >> 8}.${room & 255}` };
  const url = `ws://127.0.0.1:${port}/room/${String(room).padStart(32, '0')}`;
  return new WebSocket(url, { origin: `http://127.0.0.1:${port}`, headers }).on(
    'error',
    () => undefined,
  );
}

export async function openPair(port: number, room: number): Promise<Pair> {
  const pair = [dial(port, room), dial(port, room)] as const;
  await Promise.all(pair.map((socket) => once(socket, 'open')));
  return pair;
}

/** The two send numbered entries in turn. Resolves to whether every one arrived, once and in order. */
export async function play(pair: Pair, startMs: number, latencies: number[]): Promise<boolean> {
  await pause(startMs);
  const whole = await new Promise<boolean>((resolve) => {
    let [entry, sentAt] = [0, 0];
    const send = (): void => {
      sentAt = performance.now();
      pair[entry % 2]?.send(`${entry} ${ENTRY}`);
    };
    const receive = (data: Buffer): void => {
      const frame = data.toString();
      if (!frame || parsePresence(frame) !== undefined) return;
      latencies.push(performance.now() - sentAt);
      if (frame !== `${entry++} ${ENTRY}`) resolve(false);
      else if (entry === ENTRIES) resolve(true);
      else setTimeout(send, THINK_MS);
    };
    for (const socket of pair) socket.on('message', receive);
    setTimeout(resolve, TIMEOUT_MS, false).unref();
    send();
  });
  for (const socket of pair) socket.removeAllListeners('message');
  return whole;
}

/** Sends as fast as it can, and dials again whenever it is dropped or refused. */
export async function flood(port: number, room: number, until: AbortSignal): Promise<string> {
  let [drops, refusals] = [0, 0];
  while (!until.aborted) {
    const socket = dial(port, room);
    let opened = false;
    socket.on('open', () => {
      opened = true;
      for (let count = 0; count < 2000; count++) socket.send(ENTRY);
    });
    await new Promise((closed) => socket.on('close', closed));
    [drops, refusals] = [drops + Number(opened), refusals + Number(!opened)];
  }
  return `The flooder was dropped ${drops} times and refused ${refusals} times.`;
}

/** One of a pair never reads, while the other sends as much as it may. */
export async function stopReading(port: number, room: number): Promise<string> {
  const [sender, nonReader] = await openPair(port, room);
  const start = performance.now();
  nonReader.pause();
  const sending = setInterval(() => {
    sender.send('x'.repeat(22_000));
  }, 500);
  await pause(100);
  await new Promise((alone) =>
    sender.on('message', (data: Buffer) => {
      if (parsePresence(data.toString()) === 0) alone(undefined);
    }),
  );
  clearInterval(sending);
  for (const socket of [sender, nonReader]) socket.terminate();
  return `The client that did not read was cut off after ${((performance.now() - start) / 1000).toFixed(1)} s.`;
}
