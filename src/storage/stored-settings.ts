import { signal } from '@preact/signals-core';
import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import type { Schema } from '../rules/basic-schemas.ts';
import { under, type Database } from './database.ts';
import { STORE_FORMAT } from './format.ts';

/** A small value that is kept between visits. The code that uses it defines it. */
export interface Setting<T> {
  readonly name: string;
  readonly schema: Schema<T>;
}

const RowSchema = v.object({ format: v.literal(STORE_FORMAT), value: v.unknown() });

/**
 * Settings and drafts in IndexedDB, with a copy in memory that is read synchronously. A value that
 * cannot be written lasts until the page closes.
 */
export class StoredSettings {
  readonly #database: Database;
  readonly #values = signal<ReadonlyMap<string, unknown>>(new Map());
  /** Values whose write is under way or has failed. */
  readonly #unsaved = new Map<string, unknown>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** Every value by name, unchecked. */
  get all(): ReadonlyMap<string, unknown> {
    return this.#values.value;
  }

  /** The value, or nothing if there is none that passes the schema. Reactive. */
  get<T>({ name, schema }: Setting<T>): T | undefined {
    const parsed = v.safeParse(schema, this.all.get(name));
    return parsed.success ? parsed.output : undefined;
  }

  /** Takes effect at once, and resolves when the write has ended. */
  async set<T>({ name }: Setting<T>, value: T): Promise<void> {
    this.#unsaved.set(name, value);
    this.#values.value = new Map(this.#values.peek()).set(name, value);
    const written = await this.#database.write((store) => {
      writeSetting(store, name, value);
    });
    if (written.ok && this.#unsaved.get(name) === value) this.#unsaved.delete(name);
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
    if (stored) this.#values.value = new Map([...stored, ...this.#unsaved]);
  }
}

export function writeSetting(store: IDBObjectStore, name: string, value: unknown): void {
  store.put({ format: STORE_FORMAT, value }, ['setting', name]);
}

async function readSettings(store: IDBObjectStore): Promise<[string, unknown][]> {
  const [keys, rows] = await Promise.all([
    promisifyRequest(store.getAllKeys(under('setting'))),
    promisifyRequest<unknown[]>(store.getAll(under('setting'))),
  ]);
  return rows.flatMap((row, index): [string, unknown][] => {
    const [, name = ''] = keys[index] as string[];
    return v.is(RowSchema, row) ? [[name, row.value]] : [];
  });
}
