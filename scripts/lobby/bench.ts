// Loads the built server on loopback with 100 games at once, with and without clients that misbehave.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { LIMITS } from '../../src/lobby/limits.ts';
import { Client, createPair, type Pair } from './client.ts';

const GAMES = 100;
/** A Classic game of 45 shots a side has this many entries, each about this long on the wire. */
const ENTRIES = 180;
const ENTRY = 'x'.repeat(150);
/** Far quicker than people play. */
const THINK_MS = 50;
const TIMEOUT_MS = 60_000;

const server = spawn(process.execPath, ['bin/battleship-pwa.mjs', '--port', '0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => server.kill());
const port = Number(/:(\d+)\//.exec(String(await once(server.stdout, 'data')))?.[1]);

let peakMB = 0;
function sampleMemory(): void {
  const kB = Number(
    execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)], { encoding: 'utf8' }),
  );
  peakMB = Math.max(peakMB, Math.round(kB / 1024));
}
setInterval(sampleMemory, 500).unref();

/** The two send numbered entries in turn. Resolves to whether every one arrived, in order. */
function play({ clients, channel }: Pair, latencies: number[]): Promise<boolean> {
  return new Promise((resolve) => {
    let [entry, sentAt] = [0, 0];
    const send = (): void => {
      sentAt = performance.now();
      clients[entry % 2]?.send({ type: 'relay', channel, text: `${entry} ${ENTRY}` });
    };
    for (const client of clients)
      client.onRelay = (text) => {
        latencies.push(performance.now() - sentAt);
        if (text !== `${entry++} ${ENTRY}`) resolve(false);
        else if (entry === ENTRIES) resolve(true);
        else setTimeout(send, THINK_MS);
      };
    setTimeout(resolve, TIMEOUT_MS, false).unref();
    setTimeout(send, channel % THINK_MS);
  });
}

async function round(
  name: string,
  pairs: readonly Pair[],
  disturb?: (until: AbortSignal) => Promise<string>,
): Promise<void> {
  const latencies: number[] = [];
  const playing = new AbortController();
  const disturbance = disturb?.(playing.signal);
  const completed = (await Promise.all(pairs.map((pair) => play(pair, latencies)))).filter(
    Boolean,
  ).length;
  playing.abort();
  const note = await disturbance;
  latencies.sort((a, b) => a - b);
  const at = (share: number): string =>
    (latencies[Math.floor(share * latencies.length)] ?? NaN).toFixed(1);
  sampleMemory();
  console.log(
    `${name}: ${completed} of ${pairs.length} games whole; latency median ${at(0.5)} ms, p99 ${at(0.99)} ms; peak memory ${peakMB} MB`,
  );
  if (note) console.log(`  ${note}`);
  if (completed < pairs.length) process.exitCode = 1;
}

/** One client sends as fast as it can, and comes back whenever it is dropped. */
async function flood(until: AbortSignal): Promise<string> {
  const reasons: string[] = [];
  while (!until.aborted) {
    const client = new Client(port);
    await client.join('Flooder');
    for (let sent = 0; sent < 5000; sent++)
      client.send({ type: 'rename', name: `Flooder ${sent}` });
    reasons.push(await client.closed);
  }
  return `The flooder was dropped ${reasons.length} times: ${[...new Set(reasons)].join(', ')}.`;
}

/** One client stops reading, while its partner sends it as much as the limits allow. */
async function stopReading(): Promise<string> {
  const {
    clients: [sender, nonReader],
    channel,
  } = await createPair(port, GAMES);
  const start = performance.now();
  nonReader.socket.pause();
  const sending = setInterval(
    sender.send.bind(sender, { type: 'relay', channel, text: 'x'.repeat(22_000) }),
    500,
  );
  await sender.next('channel');
  clearInterval(sending);
  for (const { socket } of [sender, nonReader]) socket.terminate();
  return `The client that did not read was cut off after ${((performance.now() - start) / 1000).toFixed(1)} s.`;
}

/** Ten times as many clients as the member limit try to join, a hundred at a time. */
async function overfill(): Promise<string> {
  const waits: number[] = [];
  const start = performance.now();
  let [left, admitted] = [10 * LIMITS.members, 0];
  const keepJoining = async (): Promise<void> => {
    while (left-- > 0) {
      const since = performance.now();
      if (await new Client(port).join('Crowd')) admitted++;
      else waits.push(performance.now() - since);
    }
  };
  await Promise.all(Array.from({ length: 100 }, keepJoining));
  const slowest = Math.round(Math.max(...waits));
  return `${admitted} more were admitted and ${waits.length} refused in ${((performance.now() - start) / 1000).toFixed(1)} s, each within ${slowest} ms.`;
}

const pairs = await Promise.all(
  Array.from({ length: GAMES }, (_, number) => createPair(port, number)),
);
await round('Calm', pairs);
await round('One flooding, one not reading', pairs, async (until) =>
  (await Promise.all([flood(until), stopReading()])).join('\n  '),
);
await pause(500);
await round('Ten times the member limit', pairs, overfill);
process.exit();
