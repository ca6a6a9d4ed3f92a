import { promisifyRequest } from 'idb-keyval';
import { under, type Database } from './database.ts';

/** What has been worked out from finished games and kept. It can all be worked out again. */
export const readFacts = (database: Database): Promise<unknown[]> =>
  database
    .read((store) => promisifyRequest<unknown[]>(store.getAll(under('facts'))))
    .catch(() => []);

export const keepFacts = (database: Database, all: readonly { id: string }[]): Promise<void> =>
  database
    .write((store) => {
      for (const facts of all) store.put(facts, ['facts', facts.id]);
    })
    .catch(() => undefined);
