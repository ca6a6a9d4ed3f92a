import { signal, type Signal } from '@preact/signals-core';
import { outcomeOf } from '../../game/game.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Match } from '../match.ts';
import type { Choice } from './choose-game.ts';
import type { Handshake } from './handshake.ts';
import { StreamEnded, type MessageStream } from './message-stream.ts';
import { versionNeededFor, type Message, type MessageOf } from './messages.ts';
import { acceptOffer, makeOffer, type NewGameContext } from './new-game.ts';
import type { OpenGames, OpenMatch } from './open-games.ts';
import type { Participant } from './participant.ts';
import type { Reactions } from './reactions.ts';
import type { Rematch } from './rematch.ts';
import type { RemoteSeat } from './remote-seat.ts';

/** The parts of a session that outlast its channels. */
export interface SessionParts {
  readonly participant: Participant;
  readonly games: OpenGames;
  readonly rematch: Rematch;
  readonly reactions: Reactions;
}

/**
 * Handles the messages on one channel after the handshake. One game is played, and any other shared
 * games are brought up to date in the background. All getters are reactive.
 */
export class Conversation {
  readonly #parts: SessionParts;
  readonly #stream: MessageStream;
  readonly #handshake: Handshake;
  readonly #choice: Signal<Choice>;
  /** In version 1 messages name no game. They are about this one. */
  #latestConnected = '';

  constructor(parts: SessionParts, stream: MessageStream, handshake: Handshake, choice: Choice) {
    this.#parts = parts;
    this.#stream = stream;
    this.#handshake = handshake;
    this.#choice = signal(choice);
  }

  /** The id of the game to play. There is none until a new game has been offered. */
  get chosenId(): string | undefined {
    const choice = this.#choice.value;
    return choice.kind === 'resume' ? choice.id : undefined;
  }

  get remoteSeat(): RemoteSeat | undefined {
    return this.#parts.games.remoteSeatOf(this.chosenId ?? '');
  }

  /** The chosen game, once this record has caught up with the other. */
  get playing(): OpenMatch | undefined {
    return this.remoteSeat?.caughtUp ? this.#parts.games.get(this.chosenId ?? '') : undefined;
  }

  /** The game being played, once it has both its endings. */
  get finished(): Match | undefined {
    const match = this.playing?.match;
    return match?.game.endings.every(Boolean) ? match : undefined;
  }

  /** Whether the friend has a game open that can still be played. */
  get friendIsWaiting(): boolean {
    const { theirWish } = this.#handshake;
    const wished = theirWish.kind === 'game' ? theirWish.id : '';
    const id = this.#stream.version === 1 ? this.#latestConnected : wished;
    const { games } = this.#parts;
    const game = games.remoteSeatOf(id) && games.get(id)?.match.game;
    return game !== undefined && !outcomeOf(game);
  }

  /** Connects the shared games. If a new game is due from this device, offers one by `rules`. */
  async begin(shared: readonly string[], rules: Rules): Promise<void> {
    for (const id of this.#stream.version === 1 ? shared.slice(0, 1) : shared)
      await this.#connect(id);
    if (this.#choice.value.kind === 'new' && this.#handshake.weOffer) await this.#offer(rules);
  }

  async handle(message: Message): Promise<void> {
    const { rematch, reactions } = this.#parts;
    if (message.type === 'holdings' || message.type === 'entry' || message.type === 'entries')
      await this.#sync(message);
    else if (message.type === 'offer') await this.#accept(message);
    else if (message.type === 'again') await this.#handleRematchRequest(message);
    else if (message.type === 'dropped') await this.#handleDropped(message);
    else if (message.type === 'decline') rematch.handleDecline(message.after);
    else if (message.type === 'reaction') reactions.receive(message.reaction);
    else throw new StreamEnded('against-the-rules');
  }

  /** A message about a game that is not connected is ignored, since it may have just been dropped. */
  async #sync(message: MessageOf<'holdings' | 'entry' | 'entries'>): Promise<void> {
    const id = message.game ?? this.#latestConnected;
    const remote = this.#parts.games.remoteSeatOf(id);
    try {
      if (message.type === 'holdings') remote?.compare(message.holdings);
      else
        for (const numbered of message.type === 'entry' ? [message] : message.entries)
          await remote?.receive(numbered);
    } catch (error) {
      const differ = error instanceof StreamEnded && error.closeReason === 'records-differ';
      if (!differ) throw error;
      this.#dropAsDifferent(id);
    }
  }

  async #connect(id: string): Promise<void> {
    this.#latestConnected = id;
    if (await this.#parts.games.connect(id, this.#stream)) return;
    if (id === this.chosenId) throw new StreamEnded('lost');
    this.#dropAsDifferent(id);
  }

  /** Records that differ end the session only if they are of the chosen game. */
  #dropAsDifferent(id: string): void {
    if (id === this.chosenId) throw new StreamEnded('records-differ');
    this.#parts.games.disconnect(id);
    this.#stream.send({ type: 'dropped', game: id, reason: 'records-differ' });
  }

  async #handleDropped({ game, reason }: MessageOf<'dropped'>): Promise<void> {
    const { games, participant } = this.#parts;
    if (!games.remoteSeatOf(game)) return;
    if (reason === 'deleted') await participant.memory.rememberDeletedByFriend([game]);
    if (game === this.chosenId) throw new StreamEnded(reason === 'deleted' ? 'they-left' : reason);
    games.disconnect(game);
  }

  async #handleRematchRequest({ after, rules }: MessageOf<'again'>): Promise<void> {
    const { rematch, participant } = this.#parts;
    const previous = this.playing?.match;
    if (previous?.id !== after) return;
    if (rules && !(await participant.canPlay(rules))) {
      rematch.decline(after);
      return;
    }
    // If each accepts the other's proposal at the same moment, the offering device's acceptance stands.
    const accepted = rematch.agreed;
    rematch.handleRequest({ after, rules: rules ?? previous.game.header.rules });
    const agreed = rematch.agreed ?? accepted;
    // A game is offered only in reply to a request, so the device that does not offer repeats its own.
    if (!this.#handshake.weOffer) rematch.sendAgain();
    else if (agreed) await this.#offer(agreed);
  }

  async #offer(rules: Rules): Promise<void> {
    if (this.#stream.version < versionNeededFor(rules)) throw new StreamEnded('they-must-update');
    const offer = await makeOffer(this.#newGameContext, rules);
    this.#stream.send(offer);
    await this.#play(offer.header.id);
  }

  async #accept(offer: MessageOf<'offer'>): Promise<void> {
    const { id, rules } = offer.header;
    const after = this.finished?.id;
    const isWanted = after
      ? this.#parts.rematch.wasRequested({ after, rules })
      : this.#choice.value.kind === 'new';
    if (this.#handshake.weOffer || !isWanted) throw new StreamEnded('against-the-rules');
    await acceptOffer(this.#newGameContext, offer);
    await this.#play(id);
  }

  async #play(id: string): Promise<void> {
    const previous = this.chosenId;
    this.#choice.value = { kind: 'resume', id };
    if (previous) this.#parts.games.disconnect(previous);
    await this.#connect(id);
  }

  get #newGameContext(): NewGameContext {
    const { participant } = this.#parts;
    return { participant, handshake: this.#handshake, previous: this.finished };
  }
}
