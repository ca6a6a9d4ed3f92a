import { batch, signal } from '@preact/signals-core';
import { watch } from '../../lib/watch.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Channel, Link } from '../link.ts';
import type { Match } from '../match.ts';
import { chooseGame } from './choose-game.ts';
import { Conversation, type SessionParts } from './conversation.ts';
import { exchangeHellos } from './handshake.ts';
import { MessageStream, StreamEnded, type CloseReason } from './message-stream.ts';
import type { Message, Wish } from './messages.ts';
import { OpenGames, type OpenMatch } from './open-games.ts';
import type { Identity, Participant, Purpose } from './participant.ts';
import { Reactions } from './reactions.ts';
import { Rematch, type RematchRequests } from './rematch.ts';
import { compareGames, isShared, type GameStatuses } from './shared-games.ts';

/** A session that has no game to show ends when it has heard nothing for this long. */
const MAX_SILENCE_MS = { play: 20_000, game: 20_000, settle: 3000 };

type State =
  | { readonly name: 'awaiting-channel' }
  | { readonly name: 'greeting'; readonly stream: MessageStream }
  | {
      readonly name: 'talking';
      readonly stream: MessageStream;
      readonly conversation: Conversation;
    }
  | { readonly name: 'closed'; readonly reason: CloseReason };

/**
 * Two paired devices, from their first hello through any number of games and outages. On each new
 * channel of the link they start over: they exchange identities, find the games that they share, and
 * send each other the entries that are missing. All getters are reactive.
 */
export class Session {
  readonly reactions = new Reactions(this.#send.bind(this));

  readonly #link: Link;
  readonly #purpose: Purpose;
  readonly #parts: SessionParts;
  readonly #resumed: OpenMatch | undefined;
  readonly #state = signal<State>({ name: 'awaiting-channel' });
  readonly #current = signal<OpenMatch>();
  readonly #friend = signal<Identity>();
  readonly #statuses = signal<GameStatuses>(new Map());

  /** With `resumed`, the session goes on with a match that is already open. */
  constructor(link: Link, participant: Participant, purpose: Purpose, resumed?: OpenMatch) {
    this.#link = link;
    this.#purpose = purpose;
    this.#resumed = resumed;
    const games = new OpenGames(participant);
    const finished = (): Match | undefined => this.#conversation?.finished;
    const rematch = new Rematch({ finished, send: this.#send.bind(this) });
    this.#parts = { participant, games, rematch, reactions: this.reactions };
    if (resumed) games.add((this.#current.value = resumed));
    watch(
      () => this.current?.match.loadError,
      (error) => {
        if (error) this.end('left');
      },
    );
    watch(
      () => this.#conversation?.playing,
      (playing) => {
        if (playing) this.#current.value = playing;
      },
    );
  }

  /** The match to show: the latest that both devices are known to hold. */
  get current(): OpenMatch | undefined {
    return this.#current.value;
  }

  /** The id of the current game, unless it is the one that was open before the session began. */
  get agreedGame(): string | undefined {
    return this.current === this.#resumed ? undefined : this.current?.match.id;
  }

  get closeReason(): CloseReason | undefined {
    const state = this.#state.value;
    return state.name === 'closed' ? state.reason : undefined;
  }

  get connected(): boolean {
    return this.#link.alive && this.#conversation?.playing !== undefined;
  }

  /** From 0 to 1, while the game to play is catching up. */
  get progress(): number | undefined {
    return this.#link.alive ? this.#conversation?.remoteSeat?.progress : undefined;
  }

  /** Who the friend said they were in the latest handshake. */
  get friend(): Identity | undefined {
    return this.#friend.value;
  }

  /** What the latest handshake found of the games with this friend. */
  get statuses(): GameStatuses {
    return this.#statuses.value;
  }

  /** Changes when a game comes to an outcome, in the background too. */
  get gamesDecided(): number {
    return this.#parts.games.decided;
  }

  /** The version of the protocol that is spoken, while there is a channel. */
  get version(): number | undefined {
    const state = this.#state.value;
    return state.name === 'talking' ? state.stream.version : undefined;
  }

  /** The requests for another game after the current one. */
  get rematch(): RematchRequests {
    return this.#parts.rematch.requestsAfter(this.current?.match.id ?? '');
  }

  /** A match that the session has open, whether it is the current one or not. */
  openMatch(id: string): OpenMatch | undefined {
    return this.#parts.games.get(id);
  }

  /** Resolves when the session is over. */
  async run(): Promise<void> {
    while (!this.closeReason) {
      const channel = await this.#endIfSilent(this.#link.nextChannel());
      if (channel) await this.#runChannel(channel);
      else this.end('lost');
    }
  }

  /** Without `rules`, asks for the same rules again. */
  requestRematch(rules?: Rules): void {
    const header = this.current?.match.game.header;
    if (header) this.#parts.rematch.request({ after: header.id, rules: rules ?? header.rules });
  }

  declineRematch(): void {
    if (this.current) this.#parts.rematch.decline(this.current.match.id);
  }

  /** Tells the friend that a game is being deleted here. If it is the current one, ends the session. */
  dropDeleted(id: string): void {
    const { games } = this.#parts;
    if (games.remoteSeatOf(id)) this.#send({ type: 'dropped', game: id, reason: 'deleted' });
    if (id === this.current?.match.id || id === this.#conversation?.chosenId) this.end('left');
    games.close(id);
  }

  /** Closes the link. The matches stay open, so that they can still be looked at or resigned. */
  end(reason: CloseReason): void {
    if (this.closeReason) return;
    const chosen = this.openMatch(this.#conversation?.chosenId ?? '');
    // A farewell for `lost` would be taken for a refusal.
    if (reason !== 'lost') this.#send({ type: 'farewell', reason });
    batch(() => {
      // The players need to see such a game to be able to abandon it.
      if (reason === 'records-differ' && chosen) this.#current.value = chosen;
      this.#state.value = { name: 'closed', reason };
      this.#link.close();
    });
  }

  /** Closes both the link and the matches. */
  close(): void {
    this.end('left');
    this.#parts.games.closeAll();
  }

  get #conversation(): Conversation | undefined {
    const state = this.#state.value;
    return state.name === 'talking' ? state.conversation : undefined;
  }

  get #wish(): Wish {
    return this.current ? { kind: 'game', id: this.current.match.id } : this.#purpose.wish;
  }

  async #runChannel(channel: Channel): Promise<void> {
    const stream = new MessageStream({
      send: channel.send.bind(channel),
      receive: () => this.#endIfSilent(channel.receive()),
    });
    try {
      this.#enter({ name: 'greeting', stream });
      await this.#talk(stream, await this.#greet(stream));
    } catch (error) {
      if (!(error instanceof StreamEnded)) throw error;
      if (error.closeReason) this.end(error.closeReason);
    }
    if (!this.closeReason) this.#enter({ name: 'awaiting-channel' });
    this.#parts.games.disconnectAll();
    this.#parts.rematch.reset();
  }

  async #greet(stream: MessageStream): Promise<Conversation> {
    const { participant } = this.#parts;
    const purpose = { ...this.#purpose, wish: this.#wish };
    const handshake = await exchangeHellos(stream, participant, purpose);
    const statuses = await compareGames(stream, participant, handshake);
    const games = [...statuses.keys()];
    const shared = games.filter((game) => isShared(statuses.get(game)));
    const deleted = games.filter((game) => statuses.get(game) === 'deleted');
    const { version } = stream;
    await participant.memory.rememberMeeting({
      version,
      friend: handshake.friend,
      shared,
      deleted,
    });
    this.#friend.value = handshake.friend;
    this.#statuses.value = statuses;

    const choice = chooseGame(version, handshake, statuses);
    const conversation = new Conversation(this.#parts, stream, handshake, choice);
    this.#enter({ name: 'talking', stream, conversation });
    await conversation.begin(shared, purpose.rules);
    return conversation;
  }

  /** Goes on until the stream throws `StreamEnded` or, if the session only settles, all is settled. */
  async #talk(stream: MessageStream, conversation: Conversation): Promise<void> {
    while (this.#purpose.wish.kind !== 'settle' || !this.#parts.games.settled) {
      const message = await stream.receive();
      if (this.closeReason) return;
      await conversation.handle(message);
    }
    // With no farewell, a friend who is in a game goes on waiting for the player to open it.
    this.end(conversation.friendIsWaiting ? 'lost' : 'left');
  }

  #enter(state: State): void {
    if (this.closeReason) throw new StreamEnded();
    this.#state.value = state;
  }

  #send(message: Message): void {
    const state = this.#state.peek();
    if ('stream' in state) state.stream.send(message);
  }

  async #endIfSilent<T>(waiting: Promise<T>): Promise<T> {
    const limit = MAX_SILENCE_MS[this.#purpose.wish.kind];
    const timer = this.current ? undefined : setTimeout(this.end.bind(this, 'lost'), limit);
    return waiting.finally(() => {
      clearTimeout(timer);
    });
  }
}
