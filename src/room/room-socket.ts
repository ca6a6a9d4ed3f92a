import { Outbox } from '../lobby/outbox.ts';
import type { Link } from '../match/link.ts';
import { roomIdOf } from './keys.ts';
import { parsePresence } from './protocol.ts';

/** The waits before dialling again. They grow while nobody comes. */
const FIRST_REDIAL_MS = 4000;
const MAX_REDIAL_MS = 20_000;

/** A link to the server. `redial` ends its channel and opens another. */
export type ServerLink = Link & { redial(): void };

/** Opens a link to the room with this id. */
export type Dial = (roomId: string) => ServerLink;

export interface RoomListener {
  /** Someone has come or gone, or this device has. Whoever is there now may have missed earlier frames. */
  onPresence(others: number): void;
  onFrame(frame: string): void;
  /** Whether the device that was wanted is in the room. */
  hasCompany(): boolean;
}

/**
 * A place in a room, through outages. Behind a proxy two devices can end up in the same room on
 * different servers, so whoever lacks company dials again every so often.
 */
export class RoomSocket {
  readonly #link: ServerLink;
  readonly #listener: RoomListener;
  #closed = false;
  #outbox: Outbox | undefined;
  #redial: ReturnType<typeof setTimeout> | undefined;
  #redialMs = FIRST_REDIAL_MS;

  constructor(dial: Dial, secret: string, listener: RoomListener) {
    this.#link = dial(roomIdOf(secret));
    this.#listener = listener;
    void this.#run();
  }

  /** Whether the server answers. Reactive. */
  get reachable(): boolean {
    return this.#link.alive;
  }

  get closed(): boolean {
    return this.#closed;
  }

  send(frame: string): void {
    this.#outbox?.sendText(frame);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#redial);
    this.#link.close();
  }

  async #run(): Promise<void> {
    for (let channel; (channel = await this.#link.nextChannel());) {
      this.#outbox = new Outbox(channel);
      for (let frame; (frame = await channel.receive()) !== undefined && !this.#closed;) {
        const others = parsePresence(frame);
        if (others === undefined) this.#listener.onFrame(frame);
        else this.#listener.onPresence(others);
        this.#planRedial();
      }
      this.#listener.onPresence(0);
    }
  }

  #planRedial(): void {
    if (this.#closed || this.#listener.hasCompany()) {
      clearTimeout(this.#redial);
      [this.#redial, this.#redialMs] = [undefined, FIRST_REDIAL_MS];
      return;
    }
    this.#redial ??= setTimeout(() => {
      [this.#redial, this.#redialMs] = [undefined, Math.min(MAX_REDIAL_MS, 1.5 * this.#redialMs)];
      if (this.reachable) this.#link.redial();
    }, this.#redialMs);
  }
}
