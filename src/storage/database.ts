import { signal } from '@preact/signals-core';
import { createStore, promisifyRequest } from 'idb-keyval';
import { err, ok, type Result } from '../lib/result.ts';

/** Keys are arrays, so that everything under a prefix can be read as one range. */
export type Key = (string | number)[];

/** `lost`: WebKit's database process has ended, and this page cannot reach the new one. */
export type StorageProblem = 'full' | 'refused' | 'lost';

export interface StorageFailure {
  readonly problem: StorageProblem;
  /** What a write was for, such as a game's id or a setting's name. A read has none. */
  readonly writeTarget: string | undefined;
}

const STORE = 'store';

/** Every key that begins with the prefix. An empty array sorts after any string or number. */
export const under = (...prefix: Key): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);

/** The IndexedDB connection. After a failure it reconnects and tries once more. */
export class Database {
  readonly #failure = signal<StorageFailure>();
  readonly #persistent = signal<boolean>();
  readonly #reloadIfAble: (failure: StorageFailure) => boolean;
  #hasWritten = false;
  #connection: Promise<IDBDatabase> | undefined;

  /**
   * `reloadIfAble` is called when the database is lost. If it returns true the page is about to
   * reload, and the failed call never resolves, so that nothing unstored is shown in the meantime.
   */
  constructor(reloadIfAble: (failure: StorageFailure) => boolean = () => false) {
    this.#reloadIfAble = reloadIfAble;
    void this.#askManager('persisted');
  }

  /** The last read or write that failed, until `clearFailure`. Reactive. */
  get failure(): StorageFailure | undefined {
    return this.#failure.value;
  }

  clearFailure(): void {
    this.#failure.value = undefined;
  }

  /** Whether any write has succeeded since the page opened. */
  get hasWritten(): boolean {
    return this.#hasWritten;
  }

  async isReadable(): Promise<boolean> {
    return (await this.read(() => Promise.resolve())).ok;
  }

  /** Whether the browser has promised to keep the data. Unknown until it answers. Reactive. */
  get persistent(): boolean | undefined {
    return this.#persistent.value;
  }

  /** Asks the browser not to delete the data of its own accord. Some ask the player. */
  requestPersistence(): void {
    void this.#askManager('persist');
  }

  read<T>(work: (store: IDBObjectStore) => Promise<T>): Promise<Result<T, StorageProblem>> {
    return this.#run('readonly', work);
  }

  /** Runs `work` in one transaction, and resolves when it has reached the disk. */
  async write<T>(
    work: (store: IDBObjectStore) => T | Promise<T>,
    writeTarget?: string,
  ): Promise<Result<T, StorageProblem>> {
    const written = await this.#run('readwrite', (store) => commit(store, work), writeTarget);
    this.#hasWritten ||= written.ok;
    return written;
  }

  async #askManager(method: 'persist' | 'persisted'): Promise<void> {
    // Plain http has no `navigator.storage`.
    const answer = (navigator as Partial<Navigator>).storage?.[method]().catch(() => false);
    this.#persistent.value = (await answer) ?? false;
  }

  /** idb-keyval's own transactions are not strict, so it is used only to open the connection. */
  async #open(): Promise<IDBDatabase> {
    const withStore = createStore('battleship', STORE);
    const connection = await withStore('readonly', ({ transaction }) => transaction.db);
    // Finds out whether the database is lost, before the player's next shot does.
    connection.addEventListener('close', () => void this.isReadable());
    return connection;
  }

  async #run<T>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => Promise<T>,
    writeTarget?: string,
  ): Promise<Result<T, StorageProblem>> {
    const attempt = async (): Promise<T> => {
      const connection = await (this.#connection ??= this.#open());
      return work(connection.transaction(STORE, mode, { durability: 'strict' }).objectStore(STORE));
    };
    try {
      // Browsers may close a connection in the background, and a new one usually works.
      const value = await attempt().catch(() => {
        this.#connection = undefined;
        return attempt();
      });
      return ok(value);
    } catch (error) {
      const failure = { problem: problemOf(error), writeTarget };
      if (failure.problem === 'lost' && this.#reloadIfAble(failure))
        return new Promise(() => undefined);
      this.#failure.value = failure;
      return err(failure.problem);
    }
  }
}

function problemOf(error: unknown): StorageProblem {
  if (!(error instanceof DOMException)) return 'refused';
  if (error.name === 'QuotaExceededError') return 'full';
  // Its name is only `UnknownError`, which a disk that cannot be read also gives.
  return error.message.includes('Indexed Database server') ? 'lost' : 'refused';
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
