import { signal } from '@preact/signals-core';
import { AsyncQueue, MAX_UNREAD } from '../match/async-queue.ts';
import type { Channel, Link } from '../match/link.ts';
import { makeCode, parseCode } from './code.ts';
import { Connection } from './connection.ts';
import type { Endpoint } from './endpoint.ts';

const HEARTBEAT_MS = 1000;
const SILENT_AFTER_MS = 4000;
const GIVE_UP_AFTER_MS = 60 * 60_000;
const FLUSH_MS = 1000;

/** The first letter of each frame. Others are ignored, which leaves room for later versions. */
const FRAME = { message: 'm', heartbeat: 'h', spare: 's', switchToSpare: 'c' };

interface Spare {
  readonly connection: Connection;
  remote?: Endpoint;
  inUse?: boolean;
}

/**
 * A link that survives outages with no server. A WebRTC connection fails permanently after about 17
 * s of silence, but one that has not been started does not time out. So while they are connected,
 * the two ends exchange the codes of a spare connection, and after a silence both switch to it.
 * Once it opens they prepare another.
 */
export class WebRtcLink implements Link {
  readonly #inviter: boolean;
  readonly #channels = new AsyncQueue<Channel>();
  readonly #heartbeat = setInterval(this.#onHeartbeat.bind(this), HEARTBEAT_MS);
  readonly #alive = signal(true);
  #current: { connection: Connection; messages: AsyncQueue<string>; spare: Spare } | undefined;
  #lastReceivedAt = performance.now();

  constructor(connection: Connection, inviter: boolean) {
    this.#inviter = inviter;
    void this.#use(connection);
  }

  nextChannel(): Promise<Channel | undefined> {
    return this.#channels.take();
  }

  get alive(): boolean {
    return this.#alive.value;
  }

  close(): void {
    clearInterval(this.#heartbeat);
    this.#channels.close();
    this.#current?.spare.connection.close();
    this.#closeCurrent();
  }

  async #use(connection: Connection): Promise<void> {
    this.#closeCurrent();
    const messages = new AsyncQueue<string>();
    const spare: Spare = { connection: new Connection() };
    const current = (this.#current = { connection, messages, spare });
    this.#markAlive();
    this.#channels.put({
      send: (text) => {
        if (this.#current === current) connection.send(FRAME.message + text);
      },
      receive: () => messages.take(),
    });

    void spare.connection.local.then((endpoint) => {
      if (endpoint) connection.send(FRAME.spare + makeCode({ kind: 'invitation', endpoint }));
    });
    void spare.connection.opened.then((opened) => {
      if (opened && this.#current === current) void this.#use(spare.connection);
    });

    for (;;) {
      const frame = await connection.frames.take();
      if (frame === undefined || this.#current !== current) return;
      this.#markAlive();
      const [kind, text] = [frame.charAt(0), frame.slice(1)];
      if (kind === FRAME.message) messages.put(text);
      if (kind === FRAME.switchToSpare) this.#switchToSpare();
      if (kind === FRAME.spare) {
        const code = parseCode(text);
        if (code.ok) spare.remote ??= code.value.endpoint;
      }
      if (messages.size > MAX_UNREAD) this.close();
    }
  }

  #closeCurrent(): void {
    const old = this.#current;
    this.#current = undefined;
    old?.messages.close();
    setTimeout(() => old?.connection.close(), FLUSH_MS);
  }

  #onHeartbeat(): void {
    this.#current?.connection.send(FRAME.heartbeat);
    const silence = performance.now() - this.#lastReceivedAt;
    if (silence < SILENT_AFTER_MS) return;
    this.#alive.value = false;
    if (silence < GIVE_UP_AFTER_MS) this.#switchToSpare();
    else this.close();
  }

  #switchToSpare(): void {
    const { connection, spare } = this.#current ?? {};
    if (!spare?.remote || spare.inUse) return;
    spare.inUse = true;
    spare.connection.accept(spare.remote, this.#inviter ? 'passive' : 'active');
    // If the old connection recovers first, the other end must still switch: a spare works only
    // once.
    connection?.send(FRAME.switchToSpare);
  }

  #markAlive(): void {
    this.#lastReceivedAt = performance.now();
    this.#alive.value = true;
  }
}
