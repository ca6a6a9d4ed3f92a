import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { digest } from '../fleet/digest.ts';
import { parseMessage } from '../lobby/messages.ts';
import { AsyncQueue, MAX_UNREAD } from '../match/async-queue.ts';
import type { Channel, Link } from '../match/link.ts';
import { randomHex } from '../match/secure-random.ts';
import { IdSchema } from '../rules/basic-schemas.ts';
import { decrypt, encrypt, roomCipher, sequenceCipher, type PairRoom } from './keys.ts';
import { RoomSocket, type Dial } from './room-socket.ts';

const GreetingSchema = v.object({ place: v.picklist([0, 1]), nonce: IdSchema });

/** The frames in one direction, which open only in order. */
interface Sequence {
  readonly key: string;
  count: number;
}

/** What two greetings agreed. */
interface Exchange {
  readonly sent: Sequence;
  readonly received: Sequence;
  readonly messages: AsyncQueue<string>;
}

/**
 * An encrypted link to the other device in a room. Whenever someone comes or goes, both send a
 * greeting with a fresh nonce, and the two nonces give the keys of the next channel. A channel opens
 * once the other's first frame under those keys has arrived, so an old greeting opens none.
 */
export class RoomLink implements Link {
  readonly room: PairRoom;

  readonly #socket: RoomSocket;
  readonly #channels = new AsyncQueue<Channel>();
  readonly #alive = signal(false);
  readonly #hasTwin = signal(false);
  #nonce = '';
  /** The nonces heard since ours was made. Using one twice would use its keys twice. */
  readonly #heard = new Set<string>();
  #exchange: Exchange | undefined;

  constructor(dial: Dial, room: PairRoom) {
    this.room = room;
    this.#socket = new RoomSocket(dial, room.secret, {
      onPresence: this.#greet.bind(this),
      onFrame: this.#handleFrame.bind(this),
      hasCompany: () => this.alive,
    });
  }

  get alive(): boolean {
    return this.#alive.value;
  }

  get closed(): boolean {
    return this.#socket.closed;
  }

  /** Whether the server answers, but the other device is not in the room. Reactive. */
  get isAlone(): boolean {
    return this.#socket.reachable && !this.alive;
  }

  /** Whether another page has taken this device's place. Reactive. */
  get hasTwin(): boolean {
    return this.#hasTwin.value;
  }

  nextChannel(): Promise<Channel | undefined> {
    return this.#channels.take();
  }

  close(): void {
    this.#socket.close();
    this.#channels.close();
    this.#endChannel();
  }

  #greet(others: number): void {
    this.#endChannel();
    this.#hasTwin.value = false;
    this.#nonce = randomHex(16);
    this.#heard.clear();
    const greeting = JSON.stringify({ place: this.room.place, nonce: this.#nonce });
    if (others > 0) this.#socket.send(encrypt(roomCipher(this.room.secret), greeting));
  }

  #handleFrame(frame: string): void {
    if (this.#exchange && this.#receive(this.#exchange, frame)) return;
    const text = decrypt(roomCipher(this.room.secret), frame);
    const greeting = text && parseMessage(GreetingSchema, text).value;
    if (greeting) this.#handleGreeting(greeting);
    // Until a channel opens, frames of the one before it may still arrive.
    else if (this.alive) this.#endChannel();
  }

  #handleGreeting({ place, nonce }: v.InferOutput<typeof GreetingSchema>): void {
    if (nonce === this.#nonce || this.#heard.has(nonce)) return;
    this.#heard.add(nonce);
    if (place === this.room.place) {
      this.#hasTwin.value = true;
      return;
    }
    const sequence = (from: string, to: string): Sequence => ({
      key: digest('room-channel', this.room.secret, from, to),
      count: 0,
    });
    this.#endChannel();
    this.#exchange = {
      sent: sequence(this.#nonce, nonce),
      received: sequence(nonce, this.#nonce),
      messages: new AsyncQueue(),
    };
    this.#send(this.#exchange, '');
  }

  /** Returns whether the frame is the next of the exchange. The first opens the channel. */
  #receive(exchange: Exchange, frame: string): boolean {
    const { received, messages } = exchange;
    const text = decrypt(sequenceCipher(received.key, received.count), frame);
    if (text === undefined) return false;
    if (received.count++ === 0) {
      this.#channels.put({ send: this.#send.bind(this, exchange), receive: () => messages.take() });
      this.#alive.value = true;
    } else if (messages.size < MAX_UNREAD) messages.put(text);
    else this.#endChannel();
    return true;
  }

  #send(exchange: Exchange, text: string): void {
    const { sent } = exchange;
    if (exchange === this.#exchange)
      this.#socket.send(encrypt(sequenceCipher(sent.key, sent.count++), text));
  }

  /** With no channel the socket soon dials again. The session then catches up, so nothing is lost. */
  #endChannel(): void {
    this.#exchange?.messages.close();
    this.#exchange = undefined;
    this.#alive.value = false;
  }
}
