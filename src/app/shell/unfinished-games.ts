import type { Listing } from '../../storage/game-rows.ts';
import type { StoredGames } from '../../storage/stored-games.ts';
import type { UnfinishedGames } from '../../ui/services.ts';
import type { GameLibrary } from '../games/game-library.ts';

/** The home screen's list. It loads `GameLibrary` only to repair, resign or delete a game. */
export class UnfinishedGameList implements UnfinishedGames {
  readonly #store: StoredGames;
  readonly #loadLibrary: () => Promise<GameLibrary>;

  constructor(store: StoredGames, loadLibrary: () => Promise<GameLibrary>) {
    this.#store = store;
    this.#loadLibrary = loadLibrary;
  }

  get revision(): number {
    return this.#store.revision;
  }

  async list(): Promise<Listing[]> {
    const listings = await this.#store.list('unfinished');
    if (!listings.some(({ summary }) => summary.error === 'damaged')) return listings;
    const library = await this.#loadLibrary();
    return library.repair(listings);
  }

  async anyFinished(): Promise<boolean> {
    return (await this.#store.countFinished()) > 0;
  }

  async resign(id: string): Promise<void> {
    const library = await this.#loadLibrary();
    await library.resign(id);
  }

  async delete(id: string): Promise<void> {
    const library = await this.#loadLibrary();
    await library.delete(id);
  }
}
