import { HubConnection } from '../lobby/hub-connection.ts';
import { Hub } from '../lobby/hub.ts';
import { LIMITS } from '../lobby/limits.ts';
import type { DropReason } from '../lobby/messages.ts';
import type { ClientSocket } from './client-socket.ts';

/** The extra sockets are for members who reconnect before their old socket has closed. */
const MAX_SOCKETS = LIMITS.members + 32;

/** The hub over WebSocket. */
export class LobbySockets {
  /** Where other devices can find the game, if they can. */
  address: string | null = null;

  readonly #hub = new Hub();
  readonly #sockets = new Set<ClientSocket>();

  accept(socket: ClientSocket): void {
    const transport = {
      send: socket.send.bind(socket),
      close: (reason: DropReason): void => {
        this.#sockets.delete(socket);
        socket.close(reason);
      },
    };
    const connection = new HubConnection(this.#hub, transport, this.address);
    this.#sockets.add(socket);
    socket.listen({
      receive: connection.receive.bind(connection),
      // A client that never joins is cut off like one that does not answer.
      countControlFrame: () => connection.charge(1) && connection.joined,
      drop: connection.drop.bind(connection),
      closed: () => {
        this.#sockets.delete(socket);
        connection.leaveHub();
      },
    });
    if (this.#sockets.size > MAX_SOCKETS) connection.drop('full');
  }

  close(): void {
    for (const socket of this.#sockets) socket.closeForStop();
  }
}
