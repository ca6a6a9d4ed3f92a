import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { countHints, replaySave } from '../../match/restore.ts';
import { isWithFriend } from '../../modes/modes.ts';
import { factsOf, GameFactsSchema, type GameFacts } from '../../review/facts.ts';
import type { GradedGame } from '../../review/firing-faults.ts';
import type { Database } from '../../storage/database.ts';
import type { Listing } from '../../storage/game-listings.ts';
import { readFacts, writeFacts } from '../../storage/stored-facts.ts';
import type { StoredGames } from '../../storage/stored-games.ts';
import type { Analyst, FinishedGames, History } from '../../ui/services.ts';
import type { GameLibrary } from './game-library.ts';
import { mapInBatches } from '../../lib/in-batches.ts';

/**
 * The finished games. Each one's facts (its result, shot count and so on) are worked out from its
 * record once, and then cached.
 */
export class GameHistory implements History {
  readonly #database: Database;
  readonly #store: StoredGames;
  readonly #library: GameLibrary;
  readonly #analyst: Analyst;
  readonly #progress = signal<number>();
  #loading: { readonly revision: number; readonly games: Promise<FinishedGames> } | undefined;

  constructor(database: Database, store: StoredGames, library: GameLibrary, analyst: Analyst) {
    this.#database = database;
    this.#store = store;
    this.#library = library;
    this.#analyst = analyst;
  }

  get progress(): number | undefined {
    return this.#progress.value;
  }

  /**
   * The finished games. Concurrent calls share one promise, unless a game has changed in between.
   */
  load(): Promise<FinishedGames> {
    const { revision } = this.#store;
    if (this.#loading?.revision === revision) return this.#loading.games;
    const games: Promise<FinishedGames> = this.#read().finally(() => {
      if (this.#loading?.games === games) this.#loading = this.#progress.value = undefined;
    });
    this.#loading = { revision, games };
    return games;
  }

  async *grade(ids: readonly string[], abort: AbortSignal): AsyncGenerator<GradedGame> {
    const { gradeGames } = await import('./grade-games.ts');
    const services = { database: this.#database, store: this.#store, analyst: this.#analyst };
    yield* gradeGames(services, ids, abort);
  }

  async #read(): Promise<FinishedGames> {
    const [listings, cached, storageReadable] = await Promise.all([
      this.#listFinished(),
      readFacts(this.#database),
      this.#database.isReadable(),
    ]);
    const factsById = new Map<string, GameFacts>();
    for (const row of cached) {
      const facts = v.safeParse(GameFactsSchema, row);
      if (facts.success) factsById.set(facts.output.id, facts.output);
    }
    const computed = await mapInBatches(
      listings.filter(({ id }) => !factsById.has(id)),
      ({ id }) => this.#computeFacts(id),
      (fraction) => (this.#progress.value = fraction),
    );
    const added = computed.filter((facts) => facts !== undefined);
    // `due` says, for each side, whether the game still waits for it. A finished game waits until
    // both sides have revealed their fleets. Its outcome can change until then, so it is not
    // cached.
    const awaitingReveal = new Set(
      listings.flatMap(({ id, summary }) => (summary.value?.due.includes(true) ? id : [])),
    );
    const cacheable = added.filter(({ id }) => !awaitingReveal.has(id));
    // Nothing is cached while any game is unsaved: a game whose end was not stored may be resumed
    // after a reload, and end in another way.
    if (cacheable.length && !this.#store.lists.unsaved.size)
      await writeFacts(this.#database, cacheable);
    for (const facts of added) factsById.set(facts.id, facts);

    // Rebuilds any damaged summary from its game's record.
    await this.#library.repair(listings);
    const readable = listings.toReversed().flatMap(({ id, summary, playedAt }) => {
      // The error `newer` means that a newer version of the app saved the game.
      const facts = summary.error !== 'newer' && factsById.get(id);
      if (!facts) return [];
      // A listing whose summary was damaged has no time, so the current time is used.
      const dated = { ...facts, playedAt: playedAt || Date.now() };
      return awaitingReveal.has(id) ? { ...dated, notRevealed: true as const } : dated;
    });
    // `withKnownFriends` applies nicknames, and gives all of one friend's devices the same id.
    const games = readable.some(({ mode }) => isWithFriend(mode))
      ? (await this.#library.loadFriendStore()).withKnownFriends(readable)
      : readable;
    return { games, unreadable: listings.length - games.length, storageReadable };
  }

  /**
   * Lists the games that are over, the latest first. The unfinished list is searched too, because
   * the app's first release kept a game there until both sides had revealed their fleets.
   */
  async #listFinished(): Promise<Listing[]> {
    const unfinished = await this.#store.lists.list('unfinished');
    const ended = unfinished.filter(({ summary }) => summary.value?.over);
    const finished = await this.#store.lists.list('finished');
    const onlyInUnfinishedList = ended.filter(
      ({ id }) => !finished.some((listing) => listing.id === id),
    );
    return [...finished, ...onlyInUnfinishedList].sort((a, b) => b.playedAt - a.playedAt);
  }

  async #computeFacts(id: string): Promise<GameFacts | undefined> {
    const save = (await this.#store.load(id)).value;
    const game = save && replaySave(save).value;
    return game && factsOf(game, save.players, countHints(save));
  }
}
