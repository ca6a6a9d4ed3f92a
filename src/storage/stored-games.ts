import { signal } from '@preact/signals-core';
import { DONE, err, ok, type Result } from '../lib/result.ts';
import type { GameList, GameStore, LoadError, Save, Summary } from '../match/store.ts';
import type { Database } from './database.ts';
import type { GameLists } from './game-lists.ts';
import { deleteGame, readGame, writeGame } from './game-rows.ts';
import type { GameWrite } from './game-rows.ts';

/**
 * The games in IndexedDB. While writes fail, a game is kept in memory, and it is written after the
 * next write that succeeds. The failure itself is reported through `Database.failure`.
 */
export class StoredGames implements GameStore {
  readonly lists: GameLists;

  readonly #database: Database;
  readonly #lastFinished = signal<GameWrite>();

  constructor(database: Database, lists: GameLists) {
    this.#database = database;
    this.lists = lists;
  }

  get revision(): number {
    return this.lists.revision;
  }

  /** The game that last came to an end in this tab. Reactive. */
  get lastFinished(): Pick<GameWrite, 'save' | 'summary'> | undefined {
    return this.#lastFinished.value;
  }

  get failing(): boolean {
    return this.#database.failure !== undefined;
  }

  outsideChanges(id: string): number {
    return this.lists.outsideChanges(id);
  }

  announceChangedGames(ids: readonly string[]): void {
    this.lists.announceChangedGames(ids);
  }

  async create(save: Save, summary: Summary): Promise<void> {
    this.#keepIfFleetPlaced(save, save.rows.length);
    await this.#write({ save, summary, playedAt: Date.now(), storedRows: 0 });
  }

  async append(save: Save, summary: Summary, added: number): Promise<Result<void, 'stale'>> {
    this.#keepIfFleetPlaced(save, added);
    // The opening is row 0.
    const storedRows =
      this.lists.unsaved.get(summary.id)?.storedRows ?? 1 + save.rows.length - added;
    const write = { save, summary, playedAt: Date.now(), storedRows };
    const written = await this.#write(write);
    // The player's own ending is written with the outcome. A friend's may come much later.
    const hasEnded = save.rows
      .slice(save.rows.length - added)
      .some(({ entry }) => entry?.type === 'end' && save.players[entry.side].kind === 'person');
    if (written.ok && hasEnded) this.#lastFinished.value = write;
    return written;
  }

  async load(id: string): Promise<Result<Save, LoadError>> {
    const unsaved = this.lists.unsaved.get(id);
    if (unsaved) return ok(unsaved.save);
    const read = await this.#database.read((store) => readGame(store, id));
    return read.value ?? err('unreachable');
  }

  async summaries(list: GameList): Promise<Summary[]> {
    return (await this.lists.list(list)).flatMap(({ summary }) => summary.value ?? []);
  }

  async delete(id: string): Promise<Result<void, 'not-deleted'>> {
    const unsaved = this.lists.unsaved.get(id);
    const deleted = await this.#database.write((store) => {
      deleteGame(store, id);
    }, id);
    const onlyInMemory = unsaved?.storedRows === 0;
    if (!deleted.ok && !onlyInMemory) return err('not-deleted');
    this.lists.unsaved.delete(id);
    this.lists.announce(id);
    if (deleted.ok) this.#writeNextUnsaved();
    return DONE;
  }

  async #write(write: GameWrite): Promise<Result<void, 'stale'>> {
    const { id } = write.summary;
    const { value: written } = await this.#database.write((store) => writeGame(store, write), id);
    if (!written) {
      this.lists.unsaved.set(id, write);
      return DONE;
    }
    this.lists.unsaved.delete(id);
    if (written.ok) this.lists.announce(id);
    this.#writeNextUnsaved();
    return written;
  }

  /** A game that ended while storage was full has no later write of its own to save it. */
  #writeNextUnsaved(): void {
    const [next] = this.lists.unsaved.values();
    if (next) void this.#write(next);
    else this.#database.clearFailure();
  }

  /** Persistence is requested only when there is a game to lose, since it may prompt the player. */
  #keepIfFleetPlaced({ rows }: Save, added: number): void {
    if (rows.slice(rows.length - added).some(({ secret }) => secret))
      this.#database.requestPersistence();
  }
}
