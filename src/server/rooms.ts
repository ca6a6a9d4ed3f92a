import { costOf } from '../lobby/limits.ts';
import type { DropReason } from '../lobby/messages.ts';
import { makePresence, parsePresence, ROOM_LIMITS } from '../room/protocol.ts';
import type { ClientSocket } from './client-socket.ts';
import { RoomQuotas } from './room-quotas.ts';

/**
 * Passes each frame to the other sockets in its room. It cannot read them, and a room exists only
 * while a socket is in it.
 */
export class Rooms {
  readonly #rooms = new Map<string, Set<ClientSocket>>();
  readonly #quotas = new RoomQuotas();
  #sockets = 0;

  get load(): { rooms: number; sockets: number } {
    return { rooms: this.#rooms.size, sockets: this.#sockets };
  }

  /** The HTTP status with which to refuse another socket, if any. */
  refusalOf(id: string, address: string): 429 | 503 | undefined {
    const { inAll, socketsInRoom } = ROOM_LIMITS;
    const room = this.#rooms.get(id);
    if (!this.#quotas.mayDial(address, id) || room?.size === socketsInRoom) return 429;
    const isFull = this.#sockets >= inAll.sockets || (!room && this.#rooms.size >= inAll.rooms);
    return isFull ? 503 : undefined;
  }

  accept(socket: ClientSocket, id: string, address: string): void {
    const room = this.#rooms.get(id) ?? new Set();
    const quota = this.#quotas.take(address, id);
    const leave = (): void => {
      if (!room.delete(socket)) return;
      if (room.size === 0) this.#rooms.delete(id);
      tellPresence(room);
    };
    const drop = (reason: DropReason): void => {
      if (room.has(socket)) socket.close(reason);
      leave();
    };
    const charge = (cost: number): boolean => {
      const allowed = quota.spend(cost);
      if (!allowed) drop('too-fast');
      return allowed;
    };
    socket.listen({
      receive: (frame) => {
        if (parsePresence(frame) !== undefined) drop('malformed');
        else if (charge(costOf(frame)))
          for (const other of room) if (other !== socket) other.send(frame);
      },
      countControlFrame: () => charge(1),
      drop,
      closed: () => {
        leave();
        quota.release();
        this.#sockets--;
      },
    });
    this.#sockets++;
    this.#rooms.set(id, room.add(socket));
    tellPresence(room);
  }

  close(): void {
    for (const room of this.#rooms.values()) for (const socket of room) socket.closeForStop();
  }
}

function tellPresence(room: ReadonlySet<ClientSocket>): void {
  for (const socket of room) socket.send(makePresence(room.size - 1));
}
