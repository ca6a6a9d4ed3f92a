import { signal } from '@preact/signals-core';
import { err, ok, type Result } from '../../lib/result.ts';
import { Match } from '../../match/match.ts';
import { friendIn } from '../../match/players.ts';
import { hasStoredLayout, restore } from '../../match/restore.ts';
import type { LoadError, Summary, UnreadableReason } from '../../match/store.ts';
import { summarise } from '../../match/summary.ts';
import type { GameDriver, OpenMode } from '../../modes/driver.ts';
import type { FriendStore } from '../../modes/friend-store.ts';
import type { ModeServices } from '../../modes/mode-services.ts';
import { modeOf, type ModeKind } from '../../modes/modes.ts';
import { prepareRules } from '../../modes/prepare-rules.ts';
import type { Listing } from '../../storage/game-listings.ts';
import type { StoredGames } from '../../storage/stored-games.ts';
import type { OpenGame } from '../../ui/game-view.ts';
import type { Games } from '../../ui/services.ts';

/** By path, a loader for the `open` function that each mode's index.ts exports. */
const MODE_LOADERS = import.meta.glob<OpenMode<ModeKind>>('../../modes/*/index.ts', {
  import: 'open',
});

/**
 * Opens, resigns and deletes stored games of any mode (way to play, such as against the computer).
 * New games are created by each mode's own code.
 */
export class GameLibrary implements Games {
  readonly modeServices: ModeServices;

  readonly #store: StoredGames;
  readonly #beingDeleted = signal<string>();

  constructor(services: Omit<ModeServices, 'games'> & { store: StoredGames }) {
    this.#store = services.store;
    this.modeServices = { ...services, games: this };
  }

  get beingDeleted(): string | undefined {
    return this.#beingDeleted.value;
  }

  async open(id: string): Promise<Result<OpenGame<GameDriver>, LoadError>> {
    const opened = await this.#openMatch(id);
    if (!opened.ok) {
      // `unreachable` means that storage could not be read, so the game itself may be intact.
      if (opened.error !== 'unreachable')
        this.#store.lists.markUnreadable(id, asUnreadable(opened.error));
      return opened;
    }
    const match = opened.value;
    const mode = modeOf(summarise(match.game, match.players));
    const load = MODE_LOADERS[`../../modes/${mode.kind}/index.ts`];
    if (!load) throw new RangeError(`There is no src/modes/${mode.kind}/index.ts`);
    const openMode = await load();
    return ok(await openMode(match, mode, this.modeServices));
  }

  /** Resigns for the player on this device or, if two share it, for the one whose turn it is. */
  async resign(id: string): Promise<void> {
    const driver = (await this.open(id)).value?.view;
    await driver?.resign(driver.side);
    driver?.close();
  }

  async delete(id: string): Promise<Result<void, 'not-deleted'>> {
    const { notices } = this.modeServices;
    notices.set('deleting', undefined);
    this.#beingDeleted.value = id;
    const save = (await this.#store.load(id)).value;
    const deleted = await this.#store.delete(id);
    this.#beingDeleted.value = undefined;
    if (deleted.ok && save && friendIn(save.players))
      await (await this.loadFriendStore()).rememberDeleted(save);
    if (deleted.ok) return deleted;
    notices.set('deleting', { message: { key: 'notice.notDeleted' }, tone: 'problem' });
    return deleted;
  }

  /**
   * Rebuilds each damaged summary (the data that a list shows about a game) from the game's stored
   * moves, where those are intact.
   */
  repair(listings: readonly Listing[]): Promise<Listing[]> {
    return Promise.all(
      listings.map(async (listing) =>
        listing.summary.error === 'damaged'
          ? { ...listing, summary: await this.#rewriteSummary(listing.id) }
          : listing,
      ),
    );
  }

  /**
   * Loads the stored data about friends. The import is dynamic, so that only a player who has a
   * game with a friend downloads that code.
   */
  async loadFriendStore(): Promise<FriendStore> {
    const { FriendStore } = await import('../../modes/friend-store.ts');
    return new FriendStore(this.modeServices.settings);
  }

  async #openMatch(id: string): Promise<Result<Match, LoadError>> {
    const save = await this.#store.load(id);
    if (!save.ok) return save;
    // `Match.fromSave` checks that the fleet fits on the board. Without a stored layout as proof,
    // that can need a slow search, so `prepareRules` runs the search first, in a Web Worker.
    if (!hasStoredLayout(save.value))
      await prepareRules(this.modeServices.computer, save.value.header.rules);
    return Match.fromSave(this.#store, save.value);
  }

  async #rewriteSummary(id: string): Promise<Result<Summary, UnreadableReason>> {
    const save = await this.#store.load(id);
    if (!save.ok) return err(asUnreadable(save.error));
    const game = restore(save.value);
    if (!game.ok) return game;
    const summary = summarise(game.value, save.value.players);
    // The last argument is the number of new moves to store. With 0, only the summary is written.
    await this.#store.append(save.value, summary, 0);
    return ok(summary);
  }
}

/** Every error counts as damage, except `newer`: a game saved by a newer version of the app. */
const asUnreadable = (error: LoadError): UnreadableReason =>
  error === 'newer' ? error : 'damaged';
