import { signal } from '@preact/signals-core';
import { createStore, promisifyRequest } from 'idb-keyval';
import { err, ok, type Result } from '../lib/result.ts';

/** Keys are arrays, so that everything under a prefix can be read as one range. */
export type Key = (string | number)[];

export type StorageProblem = 'full' | 'refused';

const STORE = 'store';

/** Every key that begins with the prefix. An empty array sorts after any string or number. */
export const under = (...prefix: Key): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);

/** The IndexedDB connection. After a failure it reconnects and tries once more. */
export class Database {
  readonly #problem = signal<StorageProblem>();
  #connection: Promise<IDBDatabase> | undefined;

  /** Why the last failed read or write failed, until `clearProblem`. Reactive. */
  get problem(): StorageProblem | undefined {
    return this.#problem.value;
  }

  clearProblem(): void {
    this.#problem.value = undefined;
  }

  /** Asks the browser not to delete the data when it is short of space. Some ask the player. */
  requestPersistence(): void {
    // Plain http has no `navigator.storage`.
    (navigator as Partial<Navigator>).storage?.persist().catch(() => undefined);
  }

  read<T>(work: (store: IDBObjectStore) => Promise<T>): Promise<Result<T, StorageProblem>> {
    return this.#run('readonly', work);
  }

  /** Runs `work` in one transaction, and resolves when it has reached the disk. */
  write<T>(work: (store: IDBObjectStore) => T | Promise<T>): Promise<Result<T, StorageProblem>> {
    return this.#run('readwrite', (store) => commit(store, work));
  }

  async #run<T>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => Promise<T>,
  ): Promise<Result<T, StorageProblem>> {
    const attempt = async (): Promise<T> => {
      // idb-keyval's own transactions are not strict, so it is used only to open the connection.
      const connection = await (this.#connection ??= createStore('battleship', STORE)(
        'readonly',
        ({ transaction }) => transaction.db,
      ));
      return work(connection.transaction(STORE, mode, { durability: 'strict' }).objectStore(STORE));
    };
    try {
      // iOS drops the connection of an app in the background; a new one works.
      const value = await attempt().catch(() => {
        this.#connection = undefined;
        return attempt();
      });
      return ok(value);
    } catch (error) {
      const full = error instanceof DOMException && error.name === 'QuotaExceededError';
      const problem = full ? 'full' : 'refused';
      this.#problem.value = problem;
      return err(problem);
    }
  }
}

async function commit<T>(
  store: IDBObjectStore,
  work: (store: IDBObjectStore) => T | Promise<T>,
): Promise<T> {
  const allOrNothing = async (): Promise<T> => {
    try {
      const result = await work(store);
      // Left to itself, a transaction waits for an answer to each request before it commits.
      store.transaction.commit();
      return result;
    } catch (error) {
      if (!store.transaction.error) store.transaction.abort();
      throw error;
    }
  };
  const [result] = await Promise.all([allOrNothing(), promisifyRequest(store.transaction)]);
  return result;
}
