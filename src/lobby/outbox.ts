import type { Channel } from '../match/link.ts';
import { TokenBucket, costOf } from './limits.ts';
import type { MemberMessage } from './messages.ts';

/** Messages can bunch up on the way, so only this share of the hub's limits is used. */
const SHARE = 0.5;
const RETRY_MS = 100;

/** Sends requests in order, holding them back as far as needed to stay within the hub's limits. */
export class Outbox {
  readonly #channel: Channel;
  readonly #allowance = new TokenBucket(performance.now(), SHARE);
  readonly #waiting: MemberMessage[] = [];

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  send(request: MemberMessage): void {
    // A name is sent as it is typed, and only the last of it matters.
    const last = this.#waiting.length - 1;
    if (request.type === 'rename' && this.#waiting[last]?.type === 'rename')
      this.#waiting[last] = request;
    else if (this.#waiting.push(request) === 1) this.#flush();
  }

  #flush(): void {
    for (let request; (request = this.#waiting[0]); this.#waiting.shift()) {
      const text = JSON.stringify(request);
      if (!this.#allowance.spend(costOf(text, request.type), performance.now())) {
        setTimeout(this.#flush.bind(this), RETRY_MS);
        return;
      }
      this.#channel.send(text);
    }
  }
}
