// Loads one server process on loopback with rooms in play, and compares it with a bare echo server.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { ECHO_SERVER } from './echo.ts';
import { flood, openPair, play, stopReading, THINK_MS, type Pair } from './load.ts';

const GAME_SERVER = ['bin/battleship-pwa.mjs', '--port', '0', '--public', '--trust-proxy'];
const ROOMS = 2000;
const MAX_MB = 300;
const MAX_TIMES_ECHO = 3;

interface Figures {
  readonly allWhole: boolean;
  readonly medianMs: number;
  readonly peakMB: number;
}

type Disturbance = (port: number, until: AbortSignal) => Promise<string[]>;

const statusOf = (pid: number | undefined, field: 'rss' | 'cputimes'): number =>
  Number(execFileSync('ps', ['-o', `${field}=`, '-p', String(pid)], { encoding: 'utf8' }));

/** Starts a process of its own for each measurement. */
async function measure(
  name: string,
  args: string[],
  rooms: number,
  disturb?: Disturbance,
): Promise<Figures> {
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  process.on('exit', () => server.kill());
  const port = Number(/:(\d+)\//.exec(String(await once(server.stdout, 'data')))?.[1]);
  const pairs: Pair[] = [];
  while (pairs.length < rooms) pairs.push(await openPair(port, pairs.length));

  let peakMB = 0;
  const sampling = setInterval(() => {
    peakMB = Math.max(peakMB, Math.round(statusOf(server.pid, 'rss') / 1024));
  }, 2000);
  const [startedAt, cpuBefore] = [performance.now(), statusOf(server.pid, 'cputimes')];
  const [latencies, playing] = [[] as number[], new AbortController()];
  const disturbance = disturb?.(port, playing.signal);
  const results = await Promise.all(
    pairs.map((pair, room) => play(pair, (room / rooms) * THINK_MS, latencies)),
  );
  const cpu =
    (1000 * (statusOf(server.pid, 'cputimes') - cpuBefore)) / (performance.now() - startedAt);
  playing.abort();
  const notes = (await disturbance) ?? [];
  clearInterval(sampling);
  for (const socket of pairs.flat()) socket.terminate();
  server.kill();
  await once(server, 'exit');

  latencies.sort((a, b) => a - b);
  const at = (share: number): number => latencies[Math.floor(share * latencies.length)] ?? NaN;
  const whole = results.filter(Boolean).length;
  const times = `latency median ${at(0.5).toFixed(2)} ms, p99 ${at(0.99).toFixed(1)} ms`;
  const use = `peak memory ${peakMB} MB; ${Math.round(100 * cpu)}% of a core`;
  console.log(
    [`${name}: ${whole} of ${rooms} games whole; ${times}; ${use}`, ...notes].join('\n  '),
  );
  return { allWhole: whole === rooms, medianMs: at(0.5), peakMB };
}

const misbehave: Disturbance = (port, until) =>
  Promise.all([flood(port, ROOMS, until), stopReading(port, ROOMS + 1)]);

const echo = await measure('Bare echo', ['-e', ECHO_SERVER], ROOMS);
const few = await measure('200 rooms', GAME_SERVER, 200);
const half = await measure('1,100 rooms', GAME_SERVER, 1100);
const calm = await measure('2,000 rooms', GAME_SERVER, ROOMS);
const disturbed = await measure('2,000 rooms, disturbed', GAME_SERVER, ROOMS, misbehave);

const timesEcho = calm.medianMs / echo.medianMs;
const kBPerRoom = (from: Figures, to: Figures): number =>
  Math.round((1024 * (to.peakMB - from.peakMB)) / 900);
console.log(`Median latency is ${timesEcho.toFixed(2)} times the echo's.`);
console.log(
  `Each room adds ${kBPerRoom(few, half)} kB up to 1,100 rooms, and ${kBPerRoom(half, calm)} kB from there.`,
);
const holds = [few, half, calm, disturbed].every(
  ({ allWhole, peakMB }) => allWhole && peakMB < MAX_MB,
);
process.exit(holds && timesEcho <= MAX_TIMES_ECHO ? 0 : 1);
