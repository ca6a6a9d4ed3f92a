import type { Channel } from '../match/link.ts';
import { TokenBucket, costOf } from './limits.ts';
import type { MemberMessage } from './messages.ts';

/**
 * Messages that were sent apart can arrive together, so only this share of the hub's limits is
 * used.
 */
const SHARE_OF_LIMITS = 0.5;
const RETRY_MS = 100;

/** Sends messages in order, delaying them as needed to stay within the rate limit of a hub or a room. */
export class Outbox {
  readonly #channel: Channel;
  readonly #rateLimit = new TokenBucket(performance.now(), SHARE_OF_LIMITS);
  readonly #queue: { readonly text: string; readonly type: string }[] = [];

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  send(message: MemberMessage): void {
    this.sendText(JSON.stringify(message), message.type);
  }

  sendText(text: string, type = ''): void {
    // A rename is sent for each keystroke, so a new one replaces one that is last in the queue.
    const last = this.#queue.length - 1;
    if (type === 'rename' && this.#queue[last]?.type === 'rename')
      this.#queue[last] = { text, type };
    else if (this.#queue.push({ text, type }) === 1) this.#flush();
  }

  #flush(): void {
    for (let message; (message = this.#queue[0]); this.#queue.shift()) {
      const { text, type } = message;
      if (!this.#rateLimit.spend(costOf(text, type), performance.now())) {
        setTimeout(this.#flush.bind(this), RETRY_MS);
        return;
      }
      this.#channel.send(text);
    }
  }
}
