import type { Hub } from './hub.ts';
import { TokenBucket, costOf, LIMITS } from './limits.ts';
import { parseMessage, MemberMessageSchema, VERSIONS } from './messages.ts';
import type { DropReason, HubMessage, MemberMessage } from './messages.ts';
import { memberIdOf, type Member } from './roster.ts';

/**
 * A WebSocket, or a channel to a browser. Neither method may call back into the hub before it
 * returns.
 */
export interface Transport {
  send(text: string): void;
  close(reason: DropReason): void;
}

/**
 * The hub's end of one connection. It validates each message and enforces the limits. The member is
 * identified once, by its `join`, so no later message can claim to be from another.
 */
export class HubConnection {
  readonly #hub: Hub;
  readonly #transport: Transport;
  readonly #rateLimit = new TokenBucket(performance.now());
  #member: Member | undefined;
  #ended = false;

  /** `address` is where others can find this hub, if anywhere. */
  constructor(hub: Hub, transport: Transport, address: string | null = null) {
    this.#hub = hub;
    this.#transport = transport;
    this.#send({ type: 'hello', versions: VERSIONS, address });
  }

  get joined(): boolean {
    return this.#member !== undefined;
  }

  receive(text: string): void {
    if (this.#ended) return;
    const message =
      text.length <= LIMITS.messageSize ? parseMessage(MemberMessageSchema, text).value : undefined;
    if (!message) this.drop(text.length > LIMITS.messageSize ? 'too-large' : 'malformed');
    else if (this.charge(costOf(text, message.type))) this.#handleMessage(message);
  }

  /**
   * Counts a cost against the rate limit. Over the limit, it drops the connection and returns
   * false.
   */
  charge(cost: number): boolean {
    const allowed = this.#rateLimit.spend(cost, performance.now());
    if (!allowed) this.drop('too-fast');
    return allowed;
  }

  /** Sends the reason to the other end, and closes the connection. */
  drop(reason: DropReason): void {
    if (this.#ended) return;
    this.#send({ type: 'dropped', reason });
    this.leaveHub();
    this.#transport.close(reason);
  }

  /**
   * Removes the member from the hub and ignores later messages. Call it when the transport ends.
   */
  leaveHub(): void {
    this.#ended = true;
    if (this.#member) this.#hub.leave(this.#member);
  }

  #handleMessage(message: MemberMessage): void {
    if (message.type === 'leave') this.drop('closed');
    else if (message.type !== 'join') {
      // A message before the `join` was sent before an outage, and is ignored.
      if (this.#member) this.#hub.handleMessage(this.#member, message);
    } else if (message.version < VERSIONS[0] || message.version > VERSIONS[1]) this.drop('version');
    else if (this.#member) this.drop('malformed');
    else {
      const { token, name, partner } = message;
      const send = (text: string): void => {
        if (!this.#ended) this.#transport.send(text);
      };
      this.#member = {
        id: memberIdOf(token),
        name,
        partner,
        channel: null,
        send,
        drop: this.drop.bind(this),
      };
      this.#hub.join(this.#member);
    }
  }

  #send(message: HubMessage): void {
    this.#transport.send(JSON.stringify(message));
  }
}
