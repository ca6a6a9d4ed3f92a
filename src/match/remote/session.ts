import { batch, signal } from '@preact/signals-core';
import { deepEqual } from '../../game/canonical-json.ts';
import { otherSide, withSide, type Header, type Pair } from '../../game/record.ts';
import { watch } from '../../lib/watch.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Link } from '../link.ts';
import { LocalSeat } from '../local-seat.ts';
import { Match } from '../match.ts';
import { friendIn, ownSide, type Player } from '../players.ts';
import { randomHex } from '../secure-random.ts';
import type { GameStore } from '../store.ts';
import { exchangeHellos, findSharedGames, type Identity } from './handshake.ts';
import { MessageStream, StreamEnded, type CloseReason } from './message-stream.ts';
import type { Message, MessageOf } from './messages.ts';
import { isSupported, nextHeader, scoreAfter } from './rematch.ts';
import { RemoteSeat } from './remote-seat.ts';

/** A match, with the seat of the person at this device. */
export interface OpenMatch {
  readonly match: Match;
  readonly seat: LocalSeat;
}

/** Who has asked to play again. */
export interface RematchRequests {
  readonly ours: boolean;
  readonly theirs: boolean;
}

/**
 * Two paired devices, from their first hello through any number of games and outages. On each new
 * channel of the link they start over: they exchange identities, find the game that they share, and
 * send each other the entries that are missing. All getters are reactive.
 */
export class Session {
  readonly #link: Link;
  readonly #store: GameStore;
  readonly #self: Identity;
  /** Set on the inviter's device only. */
  readonly #rules: Rules | undefined;
  readonly #closeReason = signal<CloseReason>();
  readonly #deletedByFriend = signal<readonly string[]>([]);
  /** The match opened last. It becomes `current` once the two records have been compared. */
  readonly #opened = signal<OpenMatch>();
  readonly #current = signal<OpenMatch>();
  readonly #remote = signal<RemoteSeat>();
  // A request for a rematch is the id of the game after which it was made.
  readonly #ourRequest = signal<string>();
  readonly #theirRequest = signal<string>();
  readonly #sentRequest = signal<string>();
  #stream: MessageStream | undefined;

  /**
   * Only the inviter passes `rules`, and only it offers games, so two simultaneous requests for a
   * rematch make one game.
   */
  constructor(link: Link, store: GameStore, self: Identity, rules: Rules | undefined) {
    this.#link = link;
    this.#store = store;
    this.#self = self;
    this.#rules = rules;
    watch(
      () => this.#opened.value?.match.loadError,
      (error) => {
        if (error) this.end('left');
      },
    );
    watch(
      () => (this.#remote.value?.caughtUp ? this.#opened.value : undefined),
      (caughtUp) => {
        if (caughtUp) this.#current.value = caughtUp;
      },
    );
    watch(
      () => (this.#dueRequest === this.#sentRequest.value ? undefined : this.#dueRequest),
      (after) => {
        if (!after) return;
        this.#sentRequest.value = after;
        this.#stream?.send({ type: 'again', after });
      },
    );
  }

  /** The match to show: the latest that both devices are known to hold. */
  get current(): OpenMatch | undefined {
    return this.#current.value;
  }

  get closeReason(): CloseReason | undefined {
    return this.#closeReason.value;
  }

  /** The ids of games that are unfinished here, and that the friend turned out not to have. */
  get deletedByFriend(): readonly string[] {
    return this.#deletedByFriend.value;
  }

  get connected(): boolean {
    return !this.closeReason && this.#link.alive && (this.#remote.value?.caughtUp ?? false);
  }

  /** The requests for another game after the current one. */
  get rematch(): RematchRequests {
    const id = this.current?.match.id ?? '';
    return { ours: this.#ourRequest.value === id, theirs: this.#theirRequest.value === id };
  }

  /** Makes the session go on with a match that is already open. Call it before `run`. */
  resume(open: OpenMatch): void {
    this.#current.value = this.#opened.value = open;
  }

  /** Resolves when the session is over. */
  async run(): Promise<void> {
    for (let channel; !this.closeReason && (channel = await this.#link.nextChannel());)
      try {
        await this.#runChannel((this.#stream = new MessageStream(channel)));
      } catch (error) {
        if (!(error instanceof StreamEnded)) throw error;
        this.#removeRemoteSeat();
        if (error.closeReason) this.end(error.closeReason);
      }
    this.end('lost');
  }

  requestRematch(): void {
    this.#ourRequest.value = this.current?.match.id;
  }

  /** Closes the link. The match stays open, so that it can still be looked at or resigned. */
  end(reason: CloseReason): void {
    if (this.closeReason) return;
    batch(() => {
      this.#closeReason.value = reason;
      // The players need to see such a game to be able to abandon it.
      if (reason === 'records-differ') this.#current.value = this.#opened.value;
      this.#stream?.send({ type: 'farewell', reason });
      this.#link.close();
    });
  }

  /** Closes both the link and the match. */
  close(): void {
    this.end('left');
    this.#opened.value?.match.close();
  }

  /** Handles one channel, until the stream throws `StreamEnded`. */
  async #runChannel(stream: MessageStream): Promise<never> {
    this.#sentRequest.value = undefined;
    const handshake = await exchangeHellos(stream, this.#self);
    const { friend } = handshake;
    const stored = (await this.#store.listUnfinished()).filter(
      ({ players }) => friendIn(players)?.device === friend.device,
    );
    const begun = stored.filter(({ placed }) => placed.includes(true));
    const opened = this.#opened.value;
    const wanted = opened ? [opened.match.id] : begun.map(({ id }) => id);
    const shared = await findSharedGames(stream, this.#store, this.#self, handshake, wanted);

    // A game in which nobody has placed a fleet holds nothing worth keeping.
    for (const summary of stored)
      if (!begun.includes(summary) && !shared.includes(summary.id))
        await this.#store.delete(summary.id);

    if (shared[0]) await this.#openMatch(stream, shared[0]);
    else {
      this.#deletedByFriend.value = begun.flatMap(({ id, over }) => (over ? [] : id));
      if (this.#rules) await this.#offerGame(stream, friend, this.#rules);
    }
    for (;;) await this.#handleMessage(stream, friend, await stream.receive());
  }

  async #handleMessage(stream: MessageStream, friend: Identity, message: Message): Promise<void> {
    const remote = this.#remote.value;
    if (this.closeReason) throw new StreamEnded();
    if (message.type === 'offer') await this.#acceptGame(stream, friend, message);
    else if (message.type === 'entry' && remote) await remote.receive(message);
    else if (message.type === 'holdings' && remote) remote.compare(message.holdings);
    else if (message.type === 'again') {
      this.#theirRequest.value = message.after;
      // The inviter offers a game only in reply to a request, so the guest sends its own again.
      if (!this.#rules) this.#sentRequest.value = undefined;
      else if (this.#dueRequest === message.after)
        await this.#offerGame(stream, friend, this.#rules, this.#opened.value?.match);
    } else throw new StreamEnded('against-the-rules');
  }

  /** Our request for a rematch, once the game that it follows has both its endings. */
  get #dueRequest(): string | undefined {
    const match = this.#remote.value?.caughtUp ? this.#opened.value?.match : undefined;
    const complete = match && !match.game.endings.includes(null);
    return complete && match.id === this.#ourRequest.value ? match.id : undefined;
  }

  async #offerGame(
    stream: MessageStream,
    friend: Identity,
    rules: Rules,
    previous?: Match,
  ): Promise<void> {
    const header = nextHeader(randomHex(16), rules, [this.#self.name, friend.name], 0, previous);
    const key = randomHex(32);
    await this.#createGame(header, friend, key, previous);
    stream.send({ type: 'offer', header, key });
    await this.#openMatch(stream, header.id);
  }

  async #acceptGame(
    stream: MessageStream,
    friend: Identity,
    { header, key }: MessageOf<'offer'>,
  ): Promise<void> {
    const previous = this.#dueRequest ? this.#opened.value?.match : undefined;
    const names = [friend.name, this.#self.name] as const;
    const expected = nextHeader(header.id, header.rules, names, 1, previous);
    const { error } = await this.#store.load(header.id);
    const isNew = error === 'missing' || error === 'unreachable';
    if (this.#rules || (this.#remote.value && !previous) || !isNew || !deepEqual(header, expected))
      throw new StreamEnded('against-the-rules');
    if (!isSupported(header.rules)) throw new StreamEnded('unknown-rules');
    await this.#createGame(header, friend, key, previous);
    await this.#openMatch(stream, header.id);
  }

  async #createGame(
    header: Header,
    { device }: Identity,
    key: string,
    previous?: Match,
  ): Promise<void> {
    if (previous) this.#deletedByFriend.value = [];
    const people: Pair<Player> = [{ kind: 'person' }, { kind: 'person' }];
    const friend: Player = { kind: 'friend', device, key, score: scoreAfter(previous) };
    await Match.create(this.#store, header, withSide(people, this.#rules ? 1 : 0, friend), []);
  }

  async #openMatch(stream: MessageStream, id: string): Promise<void> {
    this.#removeRemoteSeat();
    let open = this.#opened.value;
    if (open?.match.id !== id) {
      const match = (await Match.open(this.#store, id)).value;
      if (!match) throw new StreamEnded('lost');
      open?.match.close();
      open = { match, seat: new LocalSeat(match, ownSide(match.players)) };
    }
    this.#opened.value = open;
    this.#remote.value = new RemoteSeat(open.match, otherSide(open.seat.side), stream);
  }

  #removeRemoteSeat(): void {
    this.#remote.value?.close();
    this.#remote.value = undefined;
  }
}
