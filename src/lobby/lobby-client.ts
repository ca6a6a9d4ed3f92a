import type { Link } from '../match/link.ts';
import { LIMITS } from './limits.ts';
import { HubMessageSchema, parseMessage, VERSIONS } from './messages.ts';
import type {
  Challenge,
  DropReason,
  HubMessage,
  HubMessageOf,
  MemberInfo,
  MemberMessage,
} from './messages.ts';
import { Outbox } from './outbox.ts';
import { Relay } from './relay.ts';

export interface MembershipListener {
  changed(): void;
  /** A challenge has been accepted. Only the challenger is given the terms. */
  seated(relay: Relay, terms: string | null): void;
}

/** One player's place in a lobby, over any link to its hub. It joins again on each new channel. */
export class LobbyClient {
  id: string | undefined;
  address: string | null = null;
  readonly players = new Map<string, MemberInfo>();
  outgoing: string | null = null;
  incoming: Challenge | null = null;
  /** What became of the last challenge that came to nothing. */
  calledOff: HubMessageOf<'called-off'> | undefined;
  /** Why the membership is over. */
  ended: DropReason | 'left' | 'lost' | undefined;

  readonly #link: Link;
  readonly #token: string;
  readonly #listener: MembershipListener;
  #name: string;
  #outbox: Outbox | undefined;
  #joined = false;
  #relay: Relay | undefined;

  constructor(link: Link, token: string, name: string, listener: MembershipListener) {
    this.#link = link;
    this.#token = token;
    this.#name = name;
    this.#listener = listener;
    link.watch(() => {
      listener.changed();
    });
    void this.#run();
  }

  get connected(): boolean {
    return this.#joined && this.#link.alive && !this.ended;
  }

  /** The name on the list, which has a number after it if another had it first. */
  get name(): string {
    return this.players.get(this.id ?? '')?.name ?? this.#name;
  }

  rename(name: string): void {
    if (name !== this.#name) this.#outbox?.send({ type: 'rename', name: (this.#name = name) });
    this.#name = name;
  }

  request(
    request: Extract<MemberMessage, { type: 'challenge' | 'withdraw' | 'accept' | 'decline' }>,
  ): void {
    this.calledOff = undefined;
    this.#outbox?.send(request);
    this.#listener.changed();
  }

  /** A link to a partner. Called before joining, it takes up a game where it was left. */
  relayTo(partner: string): Relay {
    this.#relay?.end();
    const relay = new Relay(partner, (request) => {
      if (this.#relay === relay) this.#outbox?.send(request);
    });
    return (this.#relay = relay);
  }

  leave(): void {
    this.#outbox?.send({ type: 'leave' });
    this.#end('left');
  }

  async #run(): Promise<void> {
    for (let channel; (channel = await this.#link.nextChannel());) {
      for (let text; !this.ended && (text = await channel.receive()) !== undefined;) {
        const news = parseMessage(HubMessageSchema, text);
        if (news?.type === 'hello') this.#join(new Outbox(channel), news);
        else if (news) this.#hear(news);
        else this.#end('malformed');
        if (news?.type !== 'relay') this.#listener.changed();
      }
      this.#forget();
      this.#listener.changed();
    }
    this.#end('lost');
  }

  #join(outbox: Outbox, { versions, address }: HubMessageOf<'hello'>): void {
    this.#forget();
    const version = Math.min(versions[1], VERSIONS[1]);
    if (version < Math.max(versions[0], VERSIONS[0])) {
      this.#end('version');
      return;
    }
    this.address = address;
    this.#outbox = outbox;
    const partner = this.#relay?.over === false ? this.#relay.partner : null;
    outbox.send({ type: 'join', version, token: this.#token, name: this.#name, partner });
  }

  #hear(news: Exclude<HubMessage, { type: 'hello' }>): void {
    switch (news.type) {
      case 'welcome':
        this.id = news.id;
        this.#joined = true;
        this.players.clear();
        for (const player of news.players) this.players.set(player.id, player);
        break;
      case 'player':
        this.players.set(news.player.id, news.player);
        if (this.players.size > LIMITS.members) this.#end('malformed');
        break;
      case 'gone':
        this.players.delete(news.id);
        break;
      case 'challenges':
        ({ outgoing: this.outgoing, incoming: this.incoming } = news);
        break;
      case 'called-off':
        this.calledOff = news;
        break;
      case 'seated':
        this.calledOff = undefined;
        this.#listener.seated(this.relayTo(news.partner), news.terms);
        break;
      case 'dropped':
        this.#end(news.reason);
        break;
      default:
        this.#relay?.hear(news);
    }
  }

  #forget(): void {
    this.#joined = false;
    this.#outbox = undefined;
    this.outgoing = this.incoming = null;
    this.calledOff = undefined;
    this.#relay?.hear({ type: 'channel', channel: null });
  }

  #end(why: NonNullable<LobbyClient['ended']>): void {
    if (this.ended) return;
    this.ended = why;
    this.#forget();
    this.#relay?.end();
    this.#link.close();
    this.#listener.changed();
  }
}
