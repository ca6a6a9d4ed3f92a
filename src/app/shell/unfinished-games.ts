import type { Listing } from '../../storage/game-rows.ts';
import type { StoredGames } from '../../storage/stored-games.ts';
import type { FinishedGames, UnfinishedGames } from '../../ui/services.ts';
import type { PlayServices } from '../games/play-services.ts';

/** The home screen's list of games. The game logic is loaded on demand, for example to resign. */
export class UnfinishedGameList implements UnfinishedGames {
  readonly #store: StoredGames;
  readonly #loadServices: () => Promise<PlayServices>;

  constructor(store: StoredGames, loadServices: () => Promise<PlayServices>) {
    this.#store = store;
    this.#loadServices = loadServices;
  }

  get revision(): number {
    return this.#store.revision;
  }

  async list(): Promise<Listing[]> {
    const listings = await this.#store.list('unfinished');
    if (!listings.some(({ summary }) => summary.error === 'damaged')) return listings;
    const { games } = await this.#loadServices();
    return games.repair(listings);
  }

  async anyFinished(): Promise<boolean> {
    return (await this.#store.countFinished()) > 0;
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
}
