import type { Channel, Link } from '../match/link.ts';
import { AsyncQueue, MAX_UNREAD } from '../match/async-queue.ts';
import type { HubMessageOf, MemberMessage } from './messages.ts';

/** A link to a partner through the hub. A new channel opens whenever both are there again. */
export class Relay implements Link {
  readonly partner: string;
  /** Set once either partner has stood up, or the lobby has ended. */
  over = false;

  readonly #request: (request: MemberMessage) => void;
  readonly #channels = new AsyncQueue<Channel>();
  #messages: AsyncQueue<string> | undefined;
  #watcher: (() => void) | undefined;

  constructor(partner: string, request: (request: MemberMessage) => void) {
    this.partner = partner;
    this.#request = request;
  }

  get alive(): boolean {
    return this.#messages !== undefined;
  }

  nextChannel(): Promise<Channel | undefined> {
    return this.#channels.take();
  }

  watch(watcher: () => void): void {
    this.#watcher = watcher;
  }

  close(): void {
    if (!this.over) this.#request({ type: 'stand-up' });
    this.end();
  }

  hear(news: HubMessageOf<'channel' | 'relay' | 'deserted'>): void {
    if (this.over) return;
    if (news.type === 'channel') this.#open(news.channel);
    else if (news.type === 'relay') {
      this.#messages?.put(news.text);
      if ((this.#messages?.size ?? 0) > MAX_UNREAD) this.close();
    } else this.end();
  }

  /** Closes this end without a word to the hub. */
  end(): void {
    this.over = true;
    this.#channels.close();
    this.#open(null);
  }

  #open(channel: number | null): void {
    this.#messages?.close();
    this.#messages = undefined;
    if (channel !== null) {
      const messages = (this.#messages = new AsyncQueue());
      this.#channels.put({
        send: (text) => {
          if (this.#messages === messages) this.#request({ type: 'relay', channel, text });
        },
        receive: () => messages.take(),
      });
    }
    this.#watcher?.();
  }
}
