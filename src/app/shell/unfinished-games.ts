import { friendIn } from '../../match/players.ts';
import type { Career } from '../../review/career.ts';
import type { Database } from '../../storage/database.ts';
import type { Listing } from '../../storage/game-listings.ts';
import type { GameLists } from '../../storage/game-lists.ts';
import type { StoredSettings } from '../../storage/stored-settings.ts';
import type { FinishedGames, UnfinishedGame, UnfinishedGames } from '../../ui/services.ts';
import type { PlayServices } from '../games/play-services.ts';

/** The home screen's list of games. The game logic is loaded on demand, for example to resign. */
export class UnfinishedGameList implements UnfinishedGames {
  readonly #database: Database;
  readonly #lists: GameLists;
  readonly #settings: StoredSettings;
  readonly #loadServices: () => Promise<PlayServices>;

  constructor(
    { database, lists }: { database: Database; lists: GameLists },
    settings: StoredSettings,
    loadServices: () => Promise<PlayServices>,
  ) {
    this.#database = database;
    this.#lists = lists;
    this.#settings = settings;
    this.#loadServices = loadServices;
  }

  get revision(): number {
    return this.#lists.revision;
  }

  async list(): Promise<UnfinishedGame[]> {
    const listings = await this.#listAndRepair();
    if (!listings.some(({ summary }) => summary.ok && friendIn(summary.value.players)))
      return listings;
    const [{ games, store }] = await Promise.all([this.#loadServices(), this.#settings.refresh()]);
    const friendStore = await games.loadFriendStore();
    const addDetails = async (listing: Listing): Promise<UnfinishedGame> => {
      // A challenge is a game played by exchanging links. `withWaitingFor` adds what it is waiting for.
      const isChallenge = listing.summary.ok && friendIn(listing.summary.value.players)?.byLink;
      if (!isChallenge) return friendStore.withNicknameAndStatus(listing);
      const { withWaitingFor } = await import('../../modes/challenge/listing.ts');
      return friendStore.withNicknameAndStatus(await withWaitingFor(store, listing));
    };
    return Promise.all(listings.map(addDetails));
  }

  async anyFinished(): Promise<boolean> {
    return (await this.#lists.countFinished()) > 0;
  }

  /** The player's progress over all finished games, such as the stars earned in missions. */
  async loadCareer(): Promise<Career> {
    const { loadCareer } = await import('../games/load-career.ts');
    const loadHistory = async (): Promise<FinishedGames> =>
      (await this.#loadServices()).history.load();
    return loadCareer(this.#database, this.#lists, loadHistory);
  }

  async resign(id: string): Promise<void> {
    const { games } = await this.#loadServices();
    await games.resign(id);
  }

  async delete(id: string): Promise<void> {
    const { games } = await this.#loadServices();
    await games.delete(id);
  }

  async #listAndRepair(): Promise<Listing[]> {
    const listings = await this.#lists.list('unfinished');
    if (!listings.some(({ summary }) => summary.error === 'damaged')) return listings;
    const { games } = await this.#loadServices();
    return games.repair(listings);
  }
}
