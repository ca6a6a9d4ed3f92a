import { signal } from '@preact/signals-core';
import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import type { Result } from '../lib/result.ts';
import { watch } from '../lib/watch.ts';
import type { Schema } from '../rules/basic-schemas.ts';
import { under, type Database, type StorageProblem } from './database.ts';
import { STORE_FORMAT, StoreFormatSchema } from './format.ts';

/** A small value that is kept between visits. The code that uses it defines it. */
export interface Setting<T> {
  readonly name: string;
  readonly schema: Schema<T>;
}

export interface SettingRow {
  readonly value?: unknown;
  /** The game made the value up. Backups leave it out, and an import replaces it. */
  readonly isDefault?: true;
}

const RowSchema = v.object({
  format: StoreFormatSchema,
  value: v.unknown(),
  isDefault: v.exactOptional(v.literal(true)),
});

/**
 * Settings and drafts in IndexedDB, with a copy in memory that is read synchronously. A value that
 * cannot be written stays in memory, and is written when storage works again.
 */
export class StoredSettings {
  readonly #database: Database;
  readonly #rows = signal<ReadonlyMap<string, SettingRow>>(new Map());
  /** Rows whose write is under way or has failed. */
  readonly #unsaved = new Map<string, SettingRow>();

  constructor(database: Database) {
    this.#database = database;
    watch(
      () => database.failure,
      (failure) => {
        if (!failure) for (const [name, row] of this.#unsaved) void this.#write(name, row);
      },
    );
  }

  /** The name and unchecked value of every setting that is not a default. */
  get nonDefaultEntries(): [string, unknown][] {
    return [...this.#rows.value]
      .filter(([, { isDefault }]) => !isDefault)
      .map(([name, { value }]) => [name, value]);
  }

  /** The value, or nothing if there is none that passes the schema. Reactive. */
  get<T>({ name, schema }: Setting<T>): T | undefined {
    const parsed = v.safeParse(schema, this.#rows.value.get(name)?.value);
    return parsed.success ? parsed.output : undefined;
  }

  /** Takes effect at once, and resolves when the write has ended. */
  set<T>({ name }: Setting<T>, value: T): Promise<Result<void, StorageProblem>> {
    return this.#change(name, { value });
  }

  /** Stores a value that the game made up. It is a default, unless the player has set this before. */
  async setOnPlayersBehalf<T>({ name }: Setting<T>, value: T): Promise<void> {
    const before = this.#rows.peek().get(name);
    await this.#change(name, before && !before.isDefault ? { value } : { value, isDefault: true });
  }

  /** Changes a value, starting from what is stored now, since another tab may have changed it. */
  async update<T>(setting: Setting<T>, change: (value: T | undefined) => T): Promise<T> {
    await this.refresh();
    const before = this.get(setting);
    const after = change(before);
    if (after !== before) await this.set(setting, after);
    return after;
  }

  /** Reads every value again. If storage cannot be read, the copy in memory stays. */
  async refresh(): Promise<void> {
    const { value: stored } = await this.#database.read(readSettings);
    if (stored) this.#rows.value = new Map([...stored, ...this.#unsaved]);
  }

  #change(name: string, row: SettingRow): Promise<Result<void, StorageProblem>> {
    this.#unsaved.set(name, row);
    this.#rows.value = new Map(this.#rows.peek()).set(name, row);
    return this.#write(name, row);
  }

  async #write(name: string, row: SettingRow): Promise<Result<void, StorageProblem>> {
    const written = await this.#database.write((store) => {
      writeSetting(store, name, row);
    }, name);
    if (written.ok && this.#unsaved.get(name) === row) this.#unsaved.delete(name);
    return written;
  }
}

export function writeSetting(store: IDBObjectStore, name: string, row: SettingRow): void {
  store.put({ format: STORE_FORMAT, ...row }, ['setting', name]);
}

async function readSettings(store: IDBObjectStore): Promise<[string, SettingRow][]> {
  const [keys, rows] = await Promise.all([
    promisifyRequest(store.getAllKeys(under('setting'))),
    promisifyRequest<unknown[]>(store.getAll(under('setting'))),
  ]);
  return rows.flatMap((row, index): [string, SettingRow][] => {
    const [, name = ''] = keys[index] as string[];
    return v.is(RowSchema, row) ? [[name, row]] : [];
  });
}
