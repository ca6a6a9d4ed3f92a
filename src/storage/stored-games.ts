import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { EntrySchema, HeaderSchema, SecretSchema } from '../game/schema.ts';
import type { GameStore, Loaded, Save, Summary } from '../match/store.ts';
import { shelfOf, type Card, type Catalogue } from './catalogue.ts';
import { under, type Database } from './database.ts';
import { PlayersSchema, STORE_FORMAT, whyUnreadable } from './format.ts';

const OpeningSchema = v.object({
  format: v.literal(STORE_FORMAT),
  header: HeaderSchema,
  players: PlayersSchema,
});

export const LinesSchema = v.array(
  v.union([
    v.object({ entry: EntrySchema, secret: v.exactOptional(SecretSchema) }),
    v.strictObject({ hint: v.literal(true) }),
  ]),
);

export interface StoreListener {
  /** After each write that leaves no game only in memory. */
  allSaved(): void;
  /** Once for each game, when its last line has been added. */
  finished(save: Save): void;
}

/** A game to be written, and how many of its rows are on the disk already. */
interface Pending {
  readonly save: Save;
  readonly storedRows: number;
  readonly card: Card;
}

/**
 * Games in IndexedDB: one row for the opening, one for each line, and a card for the catalogue.
 * While writing fails a game lives on in memory, and the next write that succeeds catches the disk up.
 */
export class StoredGames implements GameStore {
  readonly #database: Database;
  readonly #catalogue: Catalogue;
  readonly #listener: StoreListener;
  readonly #unsaved = new Map<string, Pending>();

  constructor(database: Database, catalogue: Catalogue, listener: StoreListener) {
    this.#database = database;
    this.#catalogue = catalogue;
    this.#listener = listener;
  }

  async create(save: Save, summary: Summary): Promise<void> {
    await this.#write({ save, storedRows: 0, card: { playedAt: Date.now(), summary } });
  }

  async append(save: Save, summary: Summary, added: number): Promise<boolean> {
    // The opening is row 0.
    const storedRows = this.#unsaved.get(summary.id)?.storedRows ?? 1 + save.lines.length - added;
    const written = await this.#write({
      save,
      storedRows,
      card: { playedAt: Date.now(), summary },
    });
    if (added && written && shelfOf(summary) === 'finished') this.#listener.finished(save);
    return written;
  }

  async load(id: string): Promise<Loaded> {
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return unsaved.save;
    const rows = await this.#database
      .read((store) => promisifyRequest<unknown[]>(store.getAll(under('game', id))))
      .catch(() => undefined);
    if (!rows) return 'unreachable';
    if (rows.length === 0) return 'missing';
    const opening = v.safeParse(OpeningSchema, rows[0]);
    const lines = v.safeParse(LinesSchema, rows.slice(1));
    if (!opening.success || !lines.success || opening.output.header.id !== id)
      return whyUnreadable(rows[0]);
    return { header: opening.output.header, players: opening.output.players, lines: lines.output };
  }

  async listUnfinished(): Promise<Summary[]> {
    const listings = await this.#catalogue.list('unfinished');
    return listings.flatMap(({ summary }) => (typeof summary === 'string' ? [] : summary));
  }

  async delete(id: string): Promise<void> {
    this.#forgetUnsaved(id);
    await this.#database
      .write((store) => {
        for (const shelf of ['game', 'unfinished', 'finished', 'facts'])
          store.delete(under(shelf, id));
      })
      .catch(() => undefined);
    this.#catalogue.announce(id);
    this.#catchUp();
  }

  watch(listener: (id: string) => void, signal: AbortSignal): void {
    this.#catalogue.watch(listener, signal);
  }

  async #write(pending: Pending): Promise<boolean> {
    const { id } = pending.save.header;
    try {
      const written = await this.#database.write((store) => writeGame(store, pending));
      this.#forgetUnsaved(id);
      if (written) this.#catalogue.announce(id);
      this.#catchUp();
      return written;
    } catch {
      // The database has told the player.
      this.#unsaved.set(id, pending);
      this.#catalogue.unsaved.set(id, pending.card);
      return true;
    }
  }

  /** A game that ended while storage was full has no next write of its own. */
  #catchUp(): void {
    const [next] = this.#unsaved.values();
    if (next) void this.#write(next);
    else this.#listener.allSaved();
  }

  #forgetUnsaved(id: string): void {
    this.#unsaved.delete(id);
    this.#catalogue.unsaved.delete(id);
  }
}

export async function writeGame(store: IDBObjectStore, pending: Pending): Promise<boolean> {
  const { save, storedRows, card } = pending;
  const { header, players, lines } = save;
  const { id } = header;
  // Counting from the last row known costs the same however long the game is.
  const fromLast = IDBKeyRange.bound(['game', id, storedRows - 1], ['game', id, []]);
  if ((await promisifyRequest(store.count(fromLast))) !== Math.min(storedRows, 1)) return false;

  const rows = [{ format: STORE_FORMAT, header, players }, ...lines];
  for (let row = storedRows; row < rows.length; row++) store.put(rows[row], ['game', id, row]);
  const shelf = shelfOf(card.summary);
  store.put({ format: STORE_FORMAT, ...card }, [shelf, id]);
  if (shelf === 'finished') store.delete(['unfinished', id]);
  return true;
}
