import type { Hub } from './hub.ts';
import { TokenBucket, costOf, LIMITS } from './limits.ts';
import { parseMessage, MemberMessageSchema, VERSIONS } from './messages.ts';
import type { DropReason, HubMessage, MemberMessage } from './messages.ts';
import { idOf, type Member } from './roster.ts';

/** One connection, of whatever kind. Neither method may call back into the hub before it returns. */
export interface Transport {
  send(text: string): void;
  close(reason: DropReason): void;
}

/** Stands between one connection and the hub. Who is speaking is settled here once, and limits are kept. */
export class HubConnection {
  readonly #hub: Hub;
  readonly #port: Transport;
  readonly #allowance = new TokenBucket(performance.now());
  #member: Member | undefined;
  #shut = false;

  /** `address` is where others can find this hub, if anywhere. */
  constructor(hub: Hub, port: Transport, address: string | null = null) {
    this.#hub = hub;
    this.#port = port;
    this.#send({ type: 'hello', versions: VERSIONS, address });
  }

  get joined(): boolean {
    return this.#member !== undefined;
  }

  hear(text: string): void {
    if (this.#shut) return;
    const request =
      text.length <= LIMITS.messageSize ? parseMessage(MemberMessageSchema, text) : undefined;
    if (!request) this.drop(text.length > LIMITS.messageSize ? 'too-large' : 'malformed');
    else if (this.charge(costOf(text, request.type))) this.#serve(request);
  }

  /** Returns false, having dropped the connection, if it has used up its allowance. */
  charge(cost: number): boolean {
    const allowed = this.#allowance.spend(cost, performance.now());
    if (!allowed) this.drop('too-fast');
    return allowed;
  }

  drop(reason: DropReason): void {
    if (this.#shut) return;
    this.#send({ type: 'dropped', reason });
    this.shut();
    this.#port.close(reason);
  }

  /** The connection has ended. */
  shut(): void {
    this.#shut = true;
    if (this.#member) this.#hub.leave(this.#member);
  }

  #serve(request: MemberMessage): void {
    if (request.type === 'leave') this.drop('closed');
    else if (request.type !== 'join') {
      // Before a join, it is left over from a connection that went quiet.
      if (this.#member) this.#hub.serve(this.#member, request);
    } else if (request.version < VERSIONS[0] || request.version > VERSIONS[1]) this.drop('version');
    else if (this.#member) this.drop('malformed');
    else {
      const { token, name, partner } = request;
      const send = (text: string): void => {
        if (!this.#shut) this.#port.send(text);
      };
      this.#member = {
        id: idOf(token),
        name,
        partner,
        channel: null,
        send,
        drop: this.drop.bind(this),
      };
      this.#hub.join(this.#member);
    }
  }

  #send(news: HubMessage): void {
    this.#port.send(JSON.stringify(news));
  }
}
