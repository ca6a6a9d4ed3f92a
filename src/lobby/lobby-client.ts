import { batch, signal } from '@preact/signals-core';
import type { Link } from '../match/link.ts';
import { LIMITS } from './limits.ts';
import { HubMessageSchema, parseMessage, VERSIONS } from './messages.ts';
import type { Challenge, DropReason, HubMessage, HubMessageOf } from './messages.ts';
import type { MemberInfo, MemberMessage } from './messages.ts';
import { Outbox } from './outbox.ts';
import { Relay } from './relay.ts';

export type LobbyEndReason = DropReason | 'left' | 'lost';

/** The state of the lobby as this member knows it. */
export interface LobbyState {
  /** This member's id, once it has joined for the first time. */
  readonly id?: string;
  /** Where others can find the hub, if anywhere. */
  readonly address: string | null;
  /** The version of the protocol that is spoken, once the hub has answered. */
  readonly version?: number;
  readonly joined: boolean;
  readonly members: ReadonlyMap<string, MemberInfo>;
  /** The id of the member whom this one has challenged. */
  readonly outgoing: string | null;
  readonly incoming: Challenge | null;
  /** Why the last challenge led to no game. */
  readonly calledOff?: HubMessageOf<'called-off'> | undefined;
  /**
   * The challenge that was accepted last. Only the challenger is given `terms`, the game's rules.
   */
  readonly accepted?: { readonly relay: Relay; readonly terms: string | null };
  readonly ended?: LobbyEndReason;
}

/**
 * One member's side of a lobby, over any link to its hub. It joins again on each new channel. All
 * getters are reactive.
 */
export class LobbyClient {
  readonly #link: Link;
  readonly #state = signal<LobbyState>({
    address: null,
    joined: false,
    members: new Map(),
    outgoing: null,
    incoming: null,
  });
  #name: string;
  #outbox: Outbox | undefined;
  #relay: Relay | undefined;

  constructor(link: Link, token: string | Promise<string>, name: string) {
    this.#link = link;
    this.#name = name;
    void Promise.resolve(token).then(this.#run.bind(this));
  }

  get state(): LobbyState {
    return this.#state.value;
  }

  get connected(): boolean {
    return this.state.joined && this.#link.alive && !this.state.ended;
  }

  /** The name on the list, which has a number after it if another member had it first. */
  get name(): string {
    const { members, id = '' } = this.state;
    return members.get(id)?.name ?? this.#name;
  }

  rename(name: string): void {
    if (name !== this.#name) this.#outbox?.send({ type: 'rename', name });
    this.#name = name;
  }

  send(
    message: Extract<MemberMessage, { type: 'challenge' | 'withdraw' | 'accept' | 'decline' }>,
  ): void {
    this.#update({ calledOff: undefined });
    this.#outbox?.send(message);
  }

  /** A link to a partner. If it is made before joining, the hub pairs the two again. */
  relayTo(partner: string, parting: MemberMessage = { type: 'stand-up' }): Relay {
    this.#relay?.end();
    const send = (message: MemberMessage): void => {
      if (this.#relay === relay) this.#outbox?.send(message);
    };
    const relay = new Relay(partner, send, parting);
    return (this.#relay = relay);
  }

  /**
   * A link to a member, with no challenge. It opens if they name this one too, and closing it leaves
   * them waiting. The hub must speak version 2.
   */
  waitFor(partner: string): Relay {
    this.#outbox?.send({ type: 'wait-for', partner });
    return this.relayTo(partner, { type: 'wait-for', partner: null });
  }

  /** Ends the wait for a partner and begins a new one, so that a partner who is free answers again. */
  renewWait(): void {
    const relay = this.#relay;
    if (relay?.over !== false || this.state.version === 1) return;
    for (const partner of [null, relay.partner]) this.#outbox?.send({ type: 'wait-for', partner });
  }

  leave(): void {
    this.#outbox?.send({ type: 'leave' });
    this.#end('left');
  }

  async #run(token: string): Promise<void> {
    for (let channel; (channel = await this.#link.nextChannel());) {
      for (let text; !this.state.ended && (text = await channel.receive()) !== undefined;) {
        const message = parseMessage(HubMessageSchema, text).value;
        if (message?.type === 'hello') this.#join(new Outbox(channel), token, message);
        else if (message) this.#handleMessage(message);
        else this.#end('malformed');
      }
      this.#markDisconnected();
    }
    this.#end('lost');
  }

  #join(outbox: Outbox, token: string, { versions, address }: HubMessageOf<'hello'>): void {
    this.#markDisconnected();
    const version = Math.min(versions[1], VERSIONS[1]);
    if (version < Math.max(versions[0], VERSIONS[0])) {
      this.#end('version');
      return;
    }
    this.#update({ address, version });
    this.#outbox = outbox;
    const partner = this.#relay?.over === false ? this.#relay.partner : null;
    outbox.send({ type: 'join', version, token, name: this.#name, partner });
  }

  #handleMessage(message: Exclude<HubMessage, { type: 'hello' }>): void {
    switch (message.type) {
      case 'welcome': {
        const members = new Map(message.players.map((member) => [member.id, member]));
        this.#update({ id: message.id, joined: true, members });
        break;
      }
      case 'player': {
        const members = new Map(this.state.members).set(message.player.id, message.player);
        if (members.size > LIMITS.members) this.#end('malformed');
        else this.#update({ members });
        break;
      }
      case 'gone': {
        const members = new Map(this.state.members);
        members.delete(message.id);
        this.#update({ members });
        break;
      }
      case 'challenges':
        this.#update({ outgoing: message.outgoing, incoming: message.incoming });
        break;
      case 'called-off':
        this.#update({ calledOff: message });
        break;
      case 'seated': {
        const accepted = { relay: this.relayTo(message.partner), terms: message.terms };
        this.#update({ calledOff: undefined, accepted });
        break;
      }
      case 'dropped':
        this.#end(message.reason);
        break;
      default:
        this.#relay?.handleMessage(message);
    }
  }

  #markDisconnected(): void {
    this.#outbox = undefined;
    this.#update({ joined: false, outgoing: null, incoming: null, calledOff: undefined });
    this.#relay?.handleMessage({ type: 'channel', channel: null });
  }

  #end(reason: LobbyEndReason): void {
    if (this.state.ended) return;
    batch(() => {
      this.#update({ ended: reason });
      this.#markDisconnected();
      this.#relay?.end();
      this.#link.close();
    });
  }

  #update(change: Partial<LobbyState>): void {
    this.#state.value = { ...this.state, ...change };
  }
}
