import { signal } from '@preact/signals-core';
import { watch, whileTrue } from '../lib/watch.ts';
import type { Channel, Link } from '../match/link.ts';
import type { RoomLink } from './room-link.ts';

/**
 * A direct link that also waits in a room whenever it is silent. If the other device comes to the
 * room, or the direct link ends, the room takes over for good.
 */
export class LinkWithRoom implements Link {
  readonly #direct: Link;
  readonly #enterRoom: () => RoomLink | undefined;
  readonly #room = signal<RoomLink>();
  readonly #closed = signal(false);

  /** `enterRoom` gives nothing if the two have no room. */
  constructor(direct: Link, enterRoom: () => RoomLink | undefined) {
    this.#direct = direct;
    this.#enterRoom = enterRoom;
    whileTrue(
      () => !direct.alive && !this.room && !this.#closed.value,
      this.#waitInRoom.bind(this),
    );
  }

  /** The room, once it has taken over. Reactive. */
  get room(): RoomLink | undefined {
    return this.#room.value;
  }

  get alive(): boolean {
    return (this.room ?? this.#direct).alive;
  }

  async nextChannel(): Promise<Channel | undefined> {
    const channel = await this.#direct.nextChannel();
    if (channel || this.#closed.value) return channel;
    this.#room.value ??= this.#enterRoom();
    return this.room?.nextChannel();
  }

  close(): void {
    this.#closed.value = true;
    this.#direct.close();
    this.room?.close();
  }

  #waitInRoom(until: AbortSignal): void {
    const room = this.#enterRoom();
    until.addEventListener('abort', () => {
      if (this.room !== room) room?.close();
    });
    watch(
      () => room?.alive,
      (alive) => {
        if (!alive) return;
        this.#room.value = room;
        this.#direct.close();
      },
      until,
    );
  }
}
