import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { LobbySockets } from './lobby-sockets.ts';
import { UsageError, type Options } from './options.ts';
import { serveSite } from './site.ts';

/** Enough for every member's browser to be loading the game at once. */
const MAX_CONNECTIONS = 4096;

export interface RunningServer {
  /** The game's address on this computer, and those on the network, the likeliest first. */
  readonly local: string;
  readonly network: readonly string[];
  stop(): void;
}

export async function startServer(
  folder: string,
  { lan, port, tls }: Options,
): Promise<RunningServer> {
  const site = serveSite(folder);
  const server = tls ? createSecureServer(tls, site) : createServer(site);
  const lobby = new LobbySockets(tls !== undefined);
  server.on('upgrade', lobby.upgrade.bind(lobby));
  server.maxConnections = MAX_CONNECTIONS;
  await once(
    server.listen({ port, host: lan ? undefined : '127.0.0.1', backlog: MAX_CONNECTIONS }),
    'listening',
  ).catch((error: unknown) => {
    throw new UsageError(explainListenError(error as NodeJS.ErrnoException, port));
  });

  const urlOf = (host: string): string =>
    `${tls ? 'https' : 'http'}://${host}:${(server.address() as AddressInfo).port}/`;
  const network = lan ? ownAddresses().map(urlOf) : [];
  lobby.address = network[0] ?? null;
  return {
    local: urlOf('localhost'),
    network,
    stop() {
      lobby.close();
      server.close();
      server.closeAllConnections();
    },
  };
}

function explainListenError({ code, message }: NodeJS.ErrnoException, port: number): string {
  // Browsers keep saves by origin, so on another port they would seem lost. No free port is chosen
  // automatically.
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use, perhaps by another Battleship. Stop that, or choose another port with --port N.`;
  return code === 'EACCES'
    ? `This user may not listen on port ${port}. Choose one from 1024 up with --port N.`
    : message;
}

/** Containers, virtual machines and VPNs add interfaces that no phone can reach, so those come last. */
function ownAddresses(): string[] {
  const isVirtual = (name: string): number =>
    Number(/^(docker|br-|veth|virbr|vmnet|vbox|u?tun|wg|tailscale)/i.test(name));
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => isVirtual(a) - isVirtual(b))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
