import type { Channel, Link } from '../match/link.ts';
import { AsyncQueue, MAX_UNREAD } from '../match/async-queue.ts';
import { makeCode, parseCode } from './code.ts';
import { Connection } from './connection.ts';
import type { Endpoint } from './endpoint.ts';

const HEARTBEAT_MS = 1000;
const SILENT_AFTER_MS = 4000;
const GIVE_UP_AFTER_MS = 60 * 60_000;
const FLUSH_MS = 1000;

/** The first letter of each frame. Others are ignored, which leaves room for later versions. */
const FRAME = { message: 'm', heartbeat: 'h', spare: 's', changeOver: 'c' };

interface Spare {
  readonly connection: Connection;
  theirs?: Endpoint;
  inUse?: boolean;
}

/**
 * A link that survives outages with no server. A connection is dead for good after about 17 s of
 * silence, but one that was never used does not age: so while they can talk, the two ends swap the
 * codes of a spare, and in a silence both turn to it. Once it opens they swap another.
 */
export class WebRtcLink implements Link {
  alive = true;

  readonly #inviter: boolean;
  readonly #channels = new AsyncQueue<Channel>();
  readonly #heartbeat = setInterval(this.#beat.bind(this), HEARTBEAT_MS);
  #watcher: (() => void) | undefined;
  #current: { connection: Connection; messages: AsyncQueue<string>; spare: Spare } | undefined;
  #heardAt = Date.now();

  constructor(connection: Connection, inviter: boolean) {
    this.#inviter = inviter;
    void this.#use(connection);
  }

  nextChannel(): Promise<Channel | undefined> {
    return this.#channels.take();
  }

  watch(watcher: () => void): void {
    this.#watcher = watcher;
  }

  close(): void {
    clearInterval(this.#heartbeat);
    this.#channels.close();
    this.#current?.spare.connection.close();
    this.#retire();
  }

  async #use(connection: Connection): Promise<void> {
    this.#retire();
    const messages = new AsyncQueue<string>();
    const spare: Spare = { connection: new Connection() };
    const current = (this.#current = { connection, messages, spare });
    this.#heard();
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
      this.#heard();
      const [kind, text] = [frame.charAt(0), frame.slice(1)];
      if (kind === FRAME.message) messages.put(text);
      if (kind === FRAME.changeOver) this.#turnToSpare();
      if (kind === FRAME.spare) {
        const code = parseCode(text);
        if (typeof code === 'object') spare.theirs ??= code.endpoint;
      }
      if (messages.size > MAX_UNREAD) this.close();
    }
  }

  #retire(): void {
    const old = this.#current;
    this.#current = undefined;
    old?.messages.close();
    setTimeout(() => old?.connection.close(), FLUSH_MS);
  }

  #beat(): void {
    this.#current?.connection.send(FRAME.heartbeat);
    const silence = Date.now() - this.#heardAt;
    if (silence < SILENT_AFTER_MS) return;
    this.#setAlive(false);
    if (silence < GIVE_UP_AFTER_MS) this.#turnToSpare();
    else this.close();
  }

  #turnToSpare(): void {
    const { connection, spare } = this.#current ?? {};
    if (!spare?.theirs || spare.inUse) return;
    spare.inUse = true;
    spare.connection.accept(spare.theirs, this.#inviter ? 'passive' : 'active');
    // If the old connection heals first, the other end must still follow: a spare works only once.
    connection?.send(FRAME.changeOver);
  }

  #heard(): void {
    this.#heardAt = Date.now();
    this.#setAlive(true);
  }

  #setAlive(alive: boolean): void {
    if (alive === this.alive) return;
    this.alive = alive;
    this.#watcher?.();
  }
}
