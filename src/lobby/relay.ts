import { signal } from '@preact/signals-core';
import { AsyncQueue, MAX_UNREAD } from '../match/async-queue.ts';
import type { Channel, Link } from '../match/link.ts';
import type { HubMessageOf, MemberMessage } from './messages.ts';

/**
 * A link to a partner through the hub. A new channel opens each time that both are connected to it.
 */
export class Relay implements Link {
  readonly partner: string;

  readonly #sendToHub: (message: MemberMessage) => void;
  readonly #parting: MemberMessage;
  readonly #channels = new AsyncQueue<Channel>();
  readonly #alive = signal(false);
  readonly #over = signal(false);
  #messages: AsyncQueue<string> | undefined;

  /** `parting` is sent to the hub when this end closes the link. */
  constructor(
    partner: string,
    sendToHub: (message: MemberMessage) => void,
    parting: MemberMessage,
  ) {
    this.#parting = parting;
    this.partner = partner;
    this.#sendToHub = sendToHub;
  }

  get alive(): boolean {
    return this.#alive.value;
  }

  /** Whether either partner has left the pair, or the lobby has ended. */
  get over(): boolean {
    return this.#over.value;
  }

  nextChannel(): Promise<Channel | undefined> {
    return this.#channels.take();
  }

  close(): void {
    if (!this.over) this.#sendToHub(this.#parting);
    this.end();
  }

  handleMessage(message: HubMessageOf<'channel' | 'relay' | 'deserted'>): void {
    if (this.over) return;
    // After `deserted` the hub is told too, since a renewed wait may have crossed that message.
    if (message.type === 'channel') this.#setChannel(message.channel);
    else if (message.type === 'relay') {
      this.#messages?.put(message.text);
      if ((this.#messages?.size ?? 0) > MAX_UNREAD) this.close();
    } else this.close();
  }

  /** Closes this end, and sends nothing to the hub. */
  end(): void {
    this.#over.value = true;
    this.#channels.close();
    this.#setChannel(null);
  }

  #setChannel(channel: number | null): void {
    this.#messages?.close();
    this.#messages = undefined;
    if (channel !== null) {
      const messages = (this.#messages = new AsyncQueue());
      this.#channels.put({
        send: (text) => {
          if (this.#messages === messages) this.#sendToHub({ type: 'relay', channel, text });
        },
        receive: () => messages.take(),
      });
    }
    this.#alive.value = channel !== null;
  }
}
