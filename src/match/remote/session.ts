import { deepEqual } from '../../game/canonical-json.ts';
import { otherSide, withSide, type Header, type Pair } from '../../game/record.ts';
import type { Rules } from '../../rules/rules.ts';
import { randomHex } from '../secure-random.ts';
import type { Link } from '../link.ts';
import { LocalSeat } from '../local-seat.ts';
import { Match } from '../match.ts';
import { friendIn, ownSide, type Player } from '../players.ts';
import type { GameStore } from '../store.ts';
import { MessageStream, StreamEnded, type CloseReason } from './message-stream.ts';
import { findSharedGames, exchangeHellos, type Identity } from './handshake.ts';
import type { Message, MessageOf } from './messages.ts';
import { RemoteSeat } from './remote-seat.ts';
import { isSupported, nextHeader, scoreAfter } from './rematch.ts';

export interface OpenMatch {
  readonly match: Match;
  readonly seat: LocalSeat;
}

/**
 * Two paired devices, from their first hello through any number of games and outages. Each channel
 * of the link starts from scratch: who are you, which game do we share, what does your record lack.
 */
export class Session {
  /** The game to show: the latest that both devices are known to hold. */
  table: OpenMatch | undefined;
  closeReason: CloseReason | undefined;
  /** Games that are unfinished here, and that the friend turned out not to have any more. */
  deletedByFriend: readonly string[] = [];

  readonly #link: Link;
  readonly #store: GameStore;
  readonly #self: Identity;
  readonly #rules: Rules | undefined;
  readonly #onChange: () => void;
  /** The id of the game after which each has asked for another. */
  readonly #wishes: { ours?: string; theirs?: string; told?: string } = {};
  #latest: OpenMatch | undefined;
  #stream: MessageStream | undefined;
  #remote: RemoteSeat | undefined;

  /** Only the inviter brings rules, and only it offers games, so crossed requests make one game. */
  constructor(
    link: Link,
    store: GameStore,
    self: Identity,
    rules: Rules | undefined,
    onChange: () => void,
  ) {
    this.#link = link;
    this.#store = store;
    this.#self = self;
    this.#rules = rules;
    this.#onChange = onChange;
    link.watch(onChange);
  }

  get connected(): boolean {
    return !this.closeReason && this.#link.alive && (this.#remote?.caughtUp ?? false);
  }

  /** Who has asked for another game after the one on show. */
  get again(): { readonly ours: boolean; readonly theirs: boolean } {
    const id = this.table?.match.game.header.id ?? '';
    return { ours: this.#wishes.ours === id, theirs: this.#wishes.theirs === id };
  }

  /** Makes the session one that goes on with a game that is already open. Comes before `run`. */
  resume(table: OpenMatch): void {
    this.table = this.#latest = table;
  }

  /** Resolves when the session is over. */
  async run(): Promise<void> {
    for (let channel; !this.closeReason && (channel = await this.#link.nextChannel());)
      try {
        await this.#converse((this.#stream = new MessageStream(channel)));
      } catch (error) {
        if (!(error instanceof StreamEnded)) throw error;
        this.#remote?.leave();
        this.#remote = undefined;
        if (error.closeReason) this.part(error.closeReason);
      }
    this.part('lost');
  }

  playAgain(): void {
    this.#wishes.ours = this.table?.match.game.header.id;
    this.#changed();
  }

  part(closeReason: CloseReason): void {
    if (this.closeReason) return;
    this.closeReason = closeReason;
    // The players need to see such a game to be able to abandon it.
    if (closeReason === 'records-differ') this.table = this.#latest;
    this.#stream?.send({ type: 'farewell', reason: closeReason });
    this.#link.close();
    this.#onChange();
  }

  /** Leaves, and closes the game, which until now could still be looked at or resigned. */
  close(): void {
    this.part('left');
    this.#latest?.match.close();
  }

  async #converse(stream: MessageStream): Promise<never> {
    this.#wishes.told = undefined;
    const introduction = await exchangeHellos(stream, this.#self);
    const { friend } = introduction;
    const stored = (await this.#store.listUnfinished()).filter(
      ({ players }) => friendIn(players)?.device === friend.device,
    );
    const begun = stored.filter(({ placed }) => placed.includes(true));
    const wanted = this.#latest ? [this.#latest.match.game.header.id] : begun.map(({ id }) => id);
    const shared = await findSharedGames(stream, this.#store, this.#self, introduction, wanted);

    // A game in which nobody is ready holds nothing worth keeping.
    for (const summary of stored)
      if (!begun.includes(summary) && !shared.includes(summary.id))
        await this.#store.delete(summary.id);

    if (shared[0]) await this.#sitDown(stream, shared[0]);
    else {
      this.deletedByFriend = begun.flatMap(({ id, over }) => (over ? [] : id));
      if (this.#rules) await this.#offer(stream, friend, this.#rules);
    }
    for (;;) {
      await this.#hear(stream, friend, await stream.receive());
      this.#changed();
    }
  }

  async #hear(stream: MessageStream, friend: Identity, message: Message): Promise<void> {
    const remote = this.#remote;
    if (this.closeReason) throw new StreamEnded();
    if (message.type === 'offer') await this.#accept(stream, friend, message);
    else if (message.type === 'entry' && remote) await remote.receive(message);
    else if (message.type === 'holdings' && remote) remote.compare(message.holdings);
    else if (message.type === 'again') {
      this.#wishes.theirs = message.after;
      // The guest says it again, because only a message makes the inviter act.
      if (!this.#rules) this.#wishes.told = undefined;
      else if (this.#wantsAnother === message.after)
        await this.#offer(stream, friend, this.#rules, this.#latest?.match);
    } else throw new StreamEnded('against-the-rules');
  }

  /** The id of the game being played, if it is complete and this side has asked for another. */
  get #wantsAnother(): string | undefined {
    const game = this.#remote?.caughtUp ? this.#latest?.match.game : undefined;
    const complete = game && !game.endings.includes(null);
    return complete && game.header.id === this.#wishes.ours ? game.header.id : undefined;
  }

  async #offer(
    stream: MessageStream,
    friend: Identity,
    rules: Rules,
    before?: Match,
  ): Promise<void> {
    const header = nextHeader(randomHex(16), rules, [this.#self.name, friend.name], 0, before);
    const key = randomHex(32);
    await this.#create(header, friend, key, before);
    stream.send({ type: 'offer', header, key });
    await this.#sitDown(stream, header.id);
  }

  async #accept(
    stream: MessageStream,
    friend: Identity,
    { header, key }: MessageOf<'offer'>,
  ): Promise<void> {
    const before = this.#wantsAnother ? this.#latest?.match : undefined;
    const expected = nextHeader(header.id, header.rules, [friend.name, this.#self.name], 1, before);
    const known = await this.#store.load(header.id);
    const isNew = known === 'missing' || known === 'unreachable';
    if (this.#rules || (this.#remote && !before) || !isNew || !deepEqual(header, expected))
      throw new StreamEnded('against-the-rules');
    if (!isSupported(header.rules)) throw new StreamEnded('unknown-rules');
    await this.#create(header, friend, key, before);
    await this.#sitDown(stream, header.id);
  }

  async #create(header: Header, { device }: Identity, key: string, before?: Match): Promise<void> {
    if (before) this.deletedByFriend = [];
    const people: Pair<Player> = [{ kind: 'person' }, { kind: 'person' }];
    const friend: Player = { kind: 'friend', device, key, score: scoreAfter(before) };
    await Match.create(this.#store, header, withSide(people, this.#rules ? 1 : 0, friend), []);
  }

  async #sitDown(stream: MessageStream, id: string): Promise<void> {
    this.#remote?.leave();
    this.#remote = undefined;
    if (this.#latest?.match.game.header.id !== id) {
      const match = await Match.open(this.#store, id);
      if (typeof match === 'string') throw new StreamEnded('lost');
      this.#latest?.match.close();
      this.#latest = { match, seat: new LocalSeat(match, ownSide(match.players)) };
    }
    const { match, seat } = this.#latest;
    this.#remote = new RemoteSeat(match, otherSide(seat.side), stream, this.#changed);
  }

  readonly #changed = (): void => {
    if (this.#latest?.match.lost) this.part('left');
    if (this.#remote?.caughtUp) this.table = this.#latest;
    const after = this.#wantsAnother;
    if (after && this.#wishes.told !== after) {
      this.#wishes.told = after;
      this.#stream?.send({ type: 'again', after });
    }
    this.#onChange();
  };
}
