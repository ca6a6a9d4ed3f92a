import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { ROOM_LIMITS } from '../room/protocol.ts';
import { limitConnectionsPerAddress } from './addresses.ts';
import { UsageError, type Options } from './options.ts';
import { Routes } from './routes.ts';

/** Enough for every member of the list to be loading the game at once. */
const MAX_PAGE_CONNECTIONS = 4096;
/** How long clients have to hear that the server is stopping. */
const STOP_MS = 1000;

export interface RunningServer {
  /** The game's address on this computer, and those on the network, the likeliest first. */
  readonly local: string;
  readonly network: readonly string[];
  stop(): void;
}

export async function startServer(folder: string, options: Options): Promise<RunningServer> {
  const { lan, isPublic, trustProxy, port, tls } = options;
  const routes = new Routes(folder, options);
  const server = tls ? createSecureServer(tls) : createServer();
  server.on('request', routes.request.bind(routes));
  server.on('upgrade', routes.upgrade.bind(routes));
  server.maxConnections = MAX_PAGE_CONNECTIONS + ROOM_LIMITS.inAll.sockets;
  if (isPublic && !trustProxy) limitConnectionsPerAddress(server);
  // `closeAllConnections` misses those that have not finished their TLS handshake.
  const connections = new Set<Socket>();
  server.on('connection', (socket: Socket) => {
    connections.add(socket.on('close', () => connections.delete(socket)));
  });
  await once(
    server.listen({ port, host: lan ? undefined : '127.0.0.1', backlog: MAX_PAGE_CONNECTIONS }),
    'listening',
  ).catch((error: unknown) => {
    throw new UsageError(explainListenError(error as NodeJS.ErrnoException, port));
  });

  const urlOf = (host: string): string =>
    `${tls ? 'https' : 'http'}://${host}:${(server.address() as AddressInfo).port}/`;
  const network = lan ? ownAddresses().map(urlOf) : [];
  if (routes.lobby) routes.lobby.address = network[0] ?? null;
  return {
    local: urlOf('localhost'),
    network,
    stop() {
      routes.close();
      server.close();
      setTimeout(() => {
        for (const socket of connections) socket.destroy();
      }, STOP_MS).unref();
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
