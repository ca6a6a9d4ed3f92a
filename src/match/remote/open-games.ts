import { signal } from '@preact/signals-core';
import { nextActionOf, outcomeOf } from '../../game/game.ts';
import { otherSide, SIDES } from '../../game/record.ts';
import { LocalSeat } from '../local-seat.ts';
import { Match } from '../match.ts';
import { ownSide } from '../players.ts';
import { hasStoredLayout } from '../restore.ts';
import type { MessageStream } from './message-stream.ts';
import type { Participant } from './participant.ts';
import { RemoteSeat } from './remote-seat.ts';

/** A match, with the seat of the person at this device. */
export interface OpenMatch {
  readonly match: Match;
  readonly seat: LocalSeat;
}

export const withOwnSeat = (match: Match): OpenMatch => ({
  match,
  seat: new LocalSeat(match, ownSide(match.players)),
});

/** The matches that a session has open, each with a remote seat while a channel lasts. */
export class OpenGames {
  readonly #participant: Participant;
  readonly #matches = new Map<string, OpenMatch>();
  readonly #remoteSeats = signal<ReadonlyMap<string, RemoteSeat>>(new Map());
  #closed = false;

  constructor(participant: Participant) {
    this.#participant = participant;
  }

  /** Whether every connected game has caught up, and waits for no answer or ending. */
  get settled(): boolean {
    return [...this.#remoteSeats.value].every(([id, remote]) => {
      const game = this.get(id)?.match.game;
      const due = game ? SIDES.map((side) => nextActionOf(game, side)) : [];
      return remote.caughtUp && !due.includes('report') && !due.includes('end');
    });
  }

  /** How many of the connected games have an outcome. Reactive. */
  get decided(): number {
    const games = [...this.#remoteSeats.value.keys()].flatMap(
      (id) => this.get(id)?.match.game ?? [],
    );
    return games.filter(outcomeOf).length;
  }

  get(id: string): OpenMatch | undefined {
    return this.#matches.get(id);
  }

  /** Reactive. */
  remoteSeatOf(id: string): RemoteSeat | undefined {
    return this.#remoteSeats.value.get(id);
  }

  add(open: OpenMatch): void {
    this.#matches.set(open.match.id, open);
    if (this.#closed) open.match.close();
  }

  /** Opens a game if need be, and begins to compare its records. Returns whether it could be opened. */
  async connect(id: string, stream: MessageStream): Promise<boolean> {
    const match = this.get(id) ? undefined : await this.#open(id);
    if (match) this.add(withOwnSeat(match));
    const open = this.get(id);
    if (!open) return false;
    const remote = new RemoteSeat(open.match, otherSide(open.seat.side), stream);
    this.#remoteSeats.value = new Map(this.#remoteSeats.value).set(id, remote);
    return true;
  }

  disconnect(id: string): void {
    const seats = new Map(this.#remoteSeats.value);
    seats.get(id)?.close();
    if (seats.delete(id)) this.#remoteSeats.value = seats;
  }

  disconnectAll(): void {
    for (const id of this.#remoteSeats.value.keys()) this.disconnect(id);
  }

  close(id: string): void {
    this.disconnect(id);
    this.get(id)?.match.close();
    this.#matches.delete(id);
  }

  closeAll(): void {
    this.#closed = true;
    for (const id of this.#matches.keys()) this.close(id);
  }

  async #open(id: string): Promise<Match | undefined> {
    const { store, canPlay } = this.#participant;
    const save = (await store.load(id)).value;
    // `canPlay` checks in the worker that the fleet fits. Otherwise `fromSave` would, on the page's thread.
    if (!save || !(hasStoredLayout(save) || (await canPlay(save.header.rules)))) return undefined;
    return Match.fromSave(store, save).value;
  }
}
