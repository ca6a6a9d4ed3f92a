import type { Channel } from '../match/link.ts';
import { TokenBucket, costOf } from './limits.ts';
import type { MemberMessage } from './messages.ts';

/**
 * Messages that were sent apart can arrive together, so only this share of the hub's limits is
 * used.
 */
const SHARE_OF_LIMITS = 0.5;
const RETRY_MS = 100;

/** Sends messages in order, delaying them as needed to stay within the hub's rate limit. */
export class Outbox {
  readonly #channel: Channel;
  readonly #rateLimit = new TokenBucket(performance.now(), SHARE_OF_LIMITS);
  readonly #queue: MemberMessage[] = [];

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  send(message: MemberMessage): void {
    // A rename is sent for each keystroke, so a new one replaces one that is last in the queue.
    const last = this.#queue.length - 1;
    if (message.type === 'rename' && this.#queue[last]?.type === 'rename')
      this.#queue[last] = message;
    else if (this.#queue.push(message) === 1) this.#flush();
  }

  #flush(): void {
    for (let message; (message = this.#queue[0]); this.#queue.shift()) {
      const text = JSON.stringify(message);
      if (!this.#rateLimit.spend(costOf(text, message.type), performance.now())) {
        setTimeout(this.#flush.bind(this), RETRY_MS);
        return;
      }
      this.#channel.send(text);
    }
  }
}
