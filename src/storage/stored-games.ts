import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import type { GameStore, Loaded, Save, Summary, Unreadable } from '../match/store.ts';
import { under, type Database } from './database.ts';
import { CardSchema, LinesSchema, OpeningSchema, STORE_FORMAT, whyUnreadable } from './schema.ts';

/** A game as the home screen lists it. */
export interface Listing {
  readonly id: string;
  readonly playedAt: number;
  readonly summary: Summary | Unreadable;
}

/** A game that could not be written, and how many of its rows did reach the disk. */
interface Unsaved {
  readonly save: Save;
  readonly summary: Summary;
  readonly playedAt: number;
  readonly storedRows: number;
}

const isFinished = (summary: Summary): boolean => !summary.due.includes(true);

/**
 * Games in IndexedDB: one row for the opening, one for each line, and a small card for lists.
 * While writing fails a game lives on in memory, and its next write catches the disk up.
 */
export class StoredGames implements GameStore {
  readonly #database: Database;
  readonly #onAllSaved: () => void;
  readonly #tabs = new BroadcastChannel('battleship-games');
  readonly #unsaved = new Map<string, Unsaved>();

  /** `onAllSaved` is called after each write that leaves no game only in memory. */
  constructor(database: Database, onAllSaved: () => void) {
    this.#database = database;
    this.#onAllSaved = onAllSaved;
  }

  async create(save: Save, summary: Summary): Promise<void> {
    await this.#write({ save, summary, playedAt: Date.now(), storedRows: 0 });
  }

  append(save: Save, summary: Summary): Promise<boolean> {
    // With the opening as row 0, the rows before the new line number as many as the lines with it.
    const storedRows = this.#unsaved.get(summary.id)?.storedRows ?? save.lines.length;
    return this.#write({ save, summary, playedAt: Date.now(), storedRows });
  }

  async load(id: string): Promise<Loaded> {
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return unsaved.save;
    const rows = await this.#database
      .read((store) => promisifyRequest<unknown[]>(store.getAll(under('game', id))))
      .catch(() => undefined);
    if (!rows) return 'unreachable';
    const [first, ...rest] = rows;
    if (first === undefined) return 'missing';
    const opening = v.safeParse(OpeningSchema, first);
    const lines = v.safeParse(LinesSchema, rest);
    if (!opening.success || !lines.success || opening.output.header.id !== id)
      return whyUnreadable(first);
    return { header: opening.output.header, players: opening.output.players, lines: lines.output };
  }

  /** The unfinished games, the one played last first. */
  async listUnfinished(): Promise<Listing[]> {
    const stored = await this.#database.read(readListings).catch(() => []);
    const listings = new Map(stored.map((listing) => [listing.id, listing]));
    for (const [id, { summary, playedAt }] of this.#unsaved)
      if (isFinished(summary)) listings.delete(id);
      else listings.set(id, { id, summary, playedAt });
    return [...listings.values()].sort((a, b) => b.playedAt - a.playedAt);
  }

  async delete(id: string): Promise<void> {
    this.#unsaved.delete(id);
    await this.#database
      .write((store) => {
        for (const shelf of ['game', 'unfinished', 'finished']) store.delete(under(shelf, id));
      })
      .catch(() => undefined);
    this.#tabs.postMessage(id);
  }

  watch(listener: (id: string) => void, signal: AbortSignal): void {
    this.#tabs.addEventListener(
      'message',
      ({ data }: MessageEvent<unknown>) => {
        listener(String(data));
      },
      { signal },
    );
  }

  async #write(game: Unsaved): Promise<boolean> {
    const { id } = game.summary;
    try {
      const written = await this.#database.write((store) => writeGame(store, game));
      this.#unsaved.delete(id);
      if (written) this.#tabs.postMessage(id);
      if (this.#unsaved.size === 0) this.#onAllSaved();
      return written;
    } catch {
      // The database has told the player.
      this.#unsaved.set(id, game);
      return true;
    }
  }
}

async function writeGame(store: IDBObjectStore, game: Unsaved): Promise<boolean> {
  const { save, summary, playedAt, storedRows } = game;
  const { id } = summary;
  if ((await promisifyRequest(store.count(under('game', id)))) !== storedRows) return false;

  const rows = [
    { format: STORE_FORMAT, header: save.header, players: save.players },
    ...save.lines,
  ];
  for (let row = storedRows; row < rows.length; row++) store.put(rows[row], ['game', id, row]);
  // Finished games have a shelf of their own, so that the home screen never reads them.
  const card = { format: STORE_FORMAT, playedAt, summary };
  store.put(card, [isFinished(summary) ? 'finished' : 'unfinished', id]);
  if (isFinished(summary)) store.delete(['unfinished', id]);
  return true;
}

async function readListings(store: IDBObjectStore): Promise<Listing[]> {
  const [keys, cards] = await Promise.all([
    promisifyRequest(store.getAllKeys(under('unfinished'))),
    promisifyRequest<unknown[]>(store.getAll(under('unfinished'))),
  ]);
  return cards.map((value, index) => {
    const [, id = ''] = keys[index] as string[];
    const card = v.safeParse(CardSchema, value);
    if (!card.success) return { id, playedAt: 0, summary: whyUnreadable(value) };
    return { id, playedAt: card.output.playedAt, summary: card.output.summary };
  });
}
