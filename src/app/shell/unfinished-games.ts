import { friendIn } from '../../match/players.ts';
import type { Listing } from '../../storage/game-listings.ts';
import type { GameLists } from '../../storage/game-lists.ts';
import type { StoredSettings } from '../../storage/stored-settings.ts';
import type { FinishedGames, UnfinishedGame, UnfinishedGames } from '../../ui/services.ts';
import type { PlayServices } from '../games/play-services.ts';

/** The home screen's list of games. The game logic is loaded on demand, for example to resign. */
export class UnfinishedGameList implements UnfinishedGames {
  readonly #lists: GameLists;
  readonly #settings: StoredSettings;
  readonly #loadServices: () => Promise<PlayServices>;

  constructor(
    lists: GameLists,
    settings: StoredSettings,
    loadServices: () => Promise<PlayServices>,
  ) {
    this.#lists = lists;
    this.#settings = settings;
    this.#loadServices = loadServices;
  }

  get revision(): number {
    return this.#lists.revision;
  }

  async list(): Promise<UnfinishedGame[]> {
    const listings = await this.#listRepaired();
    if (!listings.some(({ summary }) => summary.ok && friendIn(summary.value.players)))
      return listings;
    const [{ games, store }] = await Promise.all([this.#loadServices(), this.#settings.refresh()]);
    const book = await games.loadFriendBook();
    const describe = async (listing: Listing): Promise<UnfinishedGame> => {
      const isChallenge = listing.summary.ok && friendIn(listing.summary.value.players)?.byLink;
      if (!isChallenge) return book.withDetails(listing);
      const { withStage } = await import('../../modes/challenge/listing.ts');
      return book.withDetails(await withStage(store, listing));
    };
    return Promise.all(listings.map(describe));
  }

  async anyFinished(): Promise<boolean> {
    return (await this.#lists.countFinished()) > 0;
  }

  async loadHistory(): Promise<FinishedGames> {
    const { history } = await this.#loadServices();
    return history.load();
  }

  async resign(id: string): Promise<void> {
    const { games } = await this.#loadServices();
    await games.resign(id);
  }

  async delete(id: string): Promise<void> {
    const { games } = await this.#loadServices();
    await games.delete(id);
  }

  async #listRepaired(): Promise<Listing[]> {
    const listings = await this.#lists.list('unfinished');
    if (!listings.some(({ summary }) => summary.error === 'damaged')) return listings;
    const { games } = await this.#loadServices();
    return games.repair(listings);
  }
}
