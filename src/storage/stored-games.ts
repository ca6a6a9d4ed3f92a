import { signal } from '@preact/signals-core';
import { DONE, err, ok, type Result } from '../lib/result.ts';
import type {
  GameList,
  GameStore,
  LoadError,
  Save,
  Summary,
  UnreadableReason,
} from '../match/store.ts';
import type { Database } from './database.ts';
import {
  countListings,
  deleteGame,
  listFor,
  readGame,
  readListings,
  writeGame,
} from './game-rows.ts';
import type { GameWrite, Listing } from './game-rows.ts';

/** Tabs tell each other the id of each game that they change. */
const TABS_CHANNEL = 'battleship-games';

/**
 * The games in IndexedDB. While writes fail, a game is kept in memory, and it is written after the
 * next write that succeeds. The failure itself is reported through `Database.failure`.
 */
export class StoredGames implements GameStore {
  readonly #database: Database;
  readonly #tabs = new BroadcastChannel(TABS_CHANNEL);
  readonly #unsaved = new Map<string, GameWrite>();
  readonly #foundUnreadable = new Map<string, UnreadableReason>();
  readonly #revision = signal(0);
  readonly #outsideChanges = signal<ReadonlyMap<string, number>>(new Map());
  readonly #lastFinished = signal<GameWrite>();

  constructor(database: Database) {
    this.#database = database;
    this.#tabs.onmessage = ({ data }: MessageEvent<unknown>) => {
      this.#countOutsideChanges([String(data)]);
    };
  }

  get revision(): number {
    return this.#revision.value;
  }

  /** The game that last came to an end in this tab. Reactive. */
  get lastFinished(): Pick<GameWrite, 'save' | 'summary'> | undefined {
    return this.#lastFinished.value;
  }

  get failing(): boolean {
    return this.#database.failure !== undefined;
  }

  /** Whether closing the page would lose anything. */
  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  outsideChanges(id: string): number {
    return this.#outsideChanges.value.get(id) ?? 0;
  }

  async create(save: Save, summary: Summary): Promise<void> {
    this.#keepIfFleetPlaced(save, save.rows.length);
    await this.#write({ save, summary, playedAt: Date.now(), storedRows: 0 });
  }

  async append(save: Save, summary: Summary, added: number): Promise<Result<void, 'stale'>> {
    this.#keepIfFleetPlaced(save, added);
    // The opening is row 0.
    const storedRows = this.#unsaved.get(summary.id)?.storedRows ?? 1 + save.rows.length - added;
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
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return ok(unsaved.save);
    const read = await this.#database.read((store) => readGame(store, id));
    return read.value ?? err('unreachable');
  }

  /** The games in a list, the one played last first. Only their summaries are read. */
  async list(list: GameList): Promise<Listing[]> {
    const { value: stored = [] } = await this.#database.read((store) => readListings(store, list));
    const unsaved = [...this.#unsaved.values()]
      .filter(({ summary }) => listFor(summary) === list)
      .map(({ summary, playedAt }) => ({ id: summary.id, playedAt, summary: ok(summary) }));
    return (
      [...stored.filter(({ id }) => !this.#unsaved.has(id)), ...unsaved]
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

  async summaries(list: GameList): Promise<Summary[]> {
    return (await this.list(list)).flatMap(({ summary }) => summary.value ?? []);
  }

  async delete(id: string): Promise<Result<void, 'not-deleted'>> {
    const unsaved = this.#unsaved.get(id);
    const deleted = await this.#database.write((store) => {
      deleteGame(store, id);
    }, id);
    const onlyInMemory = unsaved?.storedRows === 0;
    if (!deleted.ok && !onlyInMemory) return err('not-deleted');
    this.#unsaved.delete(id);
    this.#announce(id);
    if (deleted.ok) this.#writeNextUnsaved();
    return DONE;
  }

  /** Damage to a game's rows shows only when it is opened. After this call, lists show it too. */
  markUnreadable(id: string, problem: UnreadableReason): void {
    this.#foundUnreadable.set(id, problem);
  }

  /** Tells open matches and lists, in every tab, of games that an import has written. */
  announceImported(ids: readonly string[]): void {
    for (const id of ids) this.#tabs.postMessage(id);
    this.#countOutsideChanges(ids);
  }

  async #write(write: GameWrite): Promise<Result<void, 'stale'>> {
    const { id } = write.summary;
    const { value: written } = await this.#database.write((store) => writeGame(store, write), id);
    if (!written) {
      this.#unsaved.set(id, write);
      return DONE;
    }
    this.#unsaved.delete(id);
    if (written.ok) this.#announce(id);
    this.#writeNextUnsaved();
    return written;
  }

  /** A game that ended while storage was full has no later write of its own to save it. */
  #writeNextUnsaved(): void {
    const [next] = this.#unsaved.values();
    if (next) void this.#write(next);
    else this.#database.clearFailure();
  }

  /** Persistence is requested only when there is a game to lose, since it may prompt the player. */
  #keepIfFleetPlaced({ rows }: Save, added: number): void {
    if (rows.slice(rows.length - added).some(({ secret }) => secret))
      this.#database.requestPersistence();
  }

  #announce(id: string): void {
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
