import { signal } from '@preact/signals-core';
import { err, ok } from '../lib/result.ts';
import type { GameList, UnreadableReason } from '../match/store.ts';
import type { Database } from './database.ts';
import { countListings, listFor, readListings, type Listing } from './game-listings.ts';
import type { GameWrite } from './game-rows.ts';

/** Tabs tell each other the id of each game that they change. */
const TABS_CHANNEL = 'battleship-games';

/** Lists the stored games, and tells of changes to them. The home screen needs nothing more. */
export class GameLists {
  /** By id, the games whose latest write failed. Closing the page would lose them. */
  readonly unsaved = new Map<string, GameWrite>();

  readonly #database: Database;
  readonly #tabs = new BroadcastChannel(TABS_CHANNEL);
  readonly #foundUnreadable = new Map<string, UnreadableReason>();
  readonly #revision = signal(0);
  readonly #outsideChanges = signal<ReadonlyMap<string, number>>(new Map());

  constructor(database: Database) {
    this.#database = database;
    this.#tabs.onmessage = ({ data }: MessageEvent<unknown>) => {
      this.#countOutsideChanges([String(data)]);
    };
  }

  /** A number that grows whenever any game changes, in any tab. Reactive. */
  get revision(): number {
    return this.#revision.value;
  }

  /** How often another tab, or an import, has changed a game since this page opened. Reactive. */
  outsideChanges(id: string): number {
    return this.#outsideChanges.value.get(id) ?? 0;
  }

  /** The games in a list, the one played last first. Only their summaries are read. */
  async list(list: GameList): Promise<Listing[]> {
    const { value: stored = [] } = await this.#database.read((store) => readListings(store, list));
    const unsaved = [...this.unsaved.values()]
      .filter(({ summary }) => listFor(summary) === list)
      .map(({ summary, playedAt }) => ({ id: summary.id, playedAt, summary: ok(summary) }));
    return (
      [...stored.filter(({ id }) => !this.unsaved.has(id)), ...unsaved]
        .map((listing) => {
          const problem = this.#foundUnreadable.get(listing.id);
          return problem ? { ...listing, summary: err(problem) } : listing;
        })
        // The id settles a tie, so that the order does not depend on which games are in memory.
        .sort((a, b) => b.playedAt - a.playedAt || (a.id < b.id ? 1 : -1))
    );
  }

  async countFinished(): Promise<number> {
    return (await this.#database.read((store) => countListings(store, 'finished'))).value ?? 0;
  }

  /** Damage to a game's rows shows only when it is opened. After this call, lists show it too. */
  markUnreadable(id: string, problem: UnreadableReason): void {
    this.#foundUnreadable.set(id, problem);
  }

  /** Tells open matches and lists, in every tab, of games that were written without them, as by an import. */
  announceChangedGames(ids: readonly string[]): void {
    for (const id of ids) this.#tabs.postMessage(id);
    this.#countOutsideChanges(ids);
  }

  /** Tells lists, in every tab, that this tab has changed a game. */
  announce(id: string): void {
    this.#foundUnreadable.delete(id);
    this.#tabs.postMessage(id);
    this.#revision.value++;
  }

  #countOutsideChanges(ids: readonly string[]): void {
    const counts = new Map(this.#outsideChanges.value);
    for (const id of ids) {
      counts.set(id, (counts.get(id) ?? 0) + 1);
      this.#foundUnreadable.delete(id);
    }
    this.#outsideChanges.value = counts;
    this.#revision.value++;
  }
}
