// Runs a command in a network namespace of its own, because WebRTC sends multicast to whatever network
// it finds. The namespace has one address, and a default route that leads nowhere.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const NETWORK = [
  'ip link set lo up',
  'ip link add near type veth peer name far',
  'ip address add 10.77.0.2/24 dev near',
  'ip link set far addrgenmode none',
  'ip link set near up',
  'ip link set far up',
  'ip route add default via 10.77.0.1',
].join(' && ');

const command = process.argv.slice(2);
// Inside, every user has id 0, and would collide with root's files in the shared temporary folder.
const TMPDIR = mkdtempSync(join(tmpdir(), 'bs-'));
process.on('exit', () => rmSync(TMPDIR, { recursive: true, force: true }));
const env = {
  ...process.env,
  TMPDIR,
  PATH: [process.env.PATH, '/usr/sbin', '/sbin'].join(delimiter),
};

/** @param {string[]} program @param {'inherit' | 'ignore'} stdio @returns {number | null} */
const runIsolated = (program, stdio) =>
  spawnSync('unshare', ['-rn', 'sh', '-c', `${NETWORK} && exec "$@"`, 'sh', ...program], {
    env,
    stdio,
  }).status;

if (runIsolated(['true'], 'ignore') === 0) process.exit(runIsolated(command, 'inherit') ?? 1);

console.error('Network namespaces are not available, so WebRTC tests use the local interfaces.');
const shell = process.platform === 'win32';
process.exit(spawnSync(command[0], command.slice(1), { stdio: 'inherit', shell }).status ?? 1);
