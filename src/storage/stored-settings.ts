import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import type { Schema } from '../rules/basic-schemas.ts';
import type { Database } from './database.ts';
import { STORE_FORMAT } from './format.ts';

/** A small value that is kept between visits. Whoever uses it defines it. */
export interface Setting<T> {
  readonly name: string;
  readonly schema: Schema<T>;
}

/** Settings and drafts in IndexedDB. One that cannot be written lasts until the page closes. */
export class StoredSettings {
  readonly #database: Database;
  readonly #unsaved = new Map<string, unknown>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** The stored value, or nothing if there is none that can be read. */
  async get<T>({ name, schema }: Setting<T>): Promise<T | undefined> {
    const row =
      this.#unsaved.get(name) ??
      (await this.#database
        .read((store) => promisifyRequest<unknown>(store.get(['setting', name])))
        .catch(() => undefined));
    const parsed = v.safeParse(v.object({ format: v.literal(STORE_FORMAT), value: schema }), row);
    return parsed.success ? parsed.output.value : undefined;
  }

  async set<T>({ name }: Setting<T>, value: T): Promise<void> {
    const row = { format: STORE_FORMAT, value };
    this.#unsaved.set(name, row);
    try {
      await this.#database.write((store) => void store.put(row, ['setting', name]));
      if (this.#unsaved.get(name) === row) this.#unsaved.delete(name);
    } catch {
      // The database has told the player.
    }
  }
}
