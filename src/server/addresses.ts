// Which client a connection counts against.
import type { IncomingMessage } from 'node:http';
import type { Server, Socket } from 'node:net';
import ipaddr from 'ipaddr.js';

/** A browser uses up to six for the page's files, and then one for each room. */
const MAX_CONNECTIONS_PER_ADDRESS = 256;

/** One home or phone has a whole IPv6 /64, so that counts as one address. */
function normalise(text = ''): string {
  if (!ipaddr.isValid(text)) return 'unknown';
  const bytes = ipaddr.process(text).toByteArray();
  return bytes.slice(0, 8).join('.');
}

/** A proxy adds the address that it saw to the end of the header. The client may have written the rest. */
export function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded = trustProxy && headers['x-forwarded-for'];
  return normalise(forwarded ? String(forwarded).split(',').at(-1)?.trim() : socket.remoteAddress);
}

export function limitConnectionsPerAddress(server: Server): void {
  const counts = new Map<string, number>();
  server.on('connection', (socket: Socket) => {
    const address = normalise(socket.remoteAddress);
    const change = (by: number): number => {
      const count = (counts.get(address) ?? 0) + by;
      if (count) counts.set(address, count);
      else counts.delete(address);
      return count;
    };
    socket.on('close', () => change(-1));
    if (change(1) > MAX_CONNECTIONS_PER_ADDRESS) socket.destroy();
  });
}
