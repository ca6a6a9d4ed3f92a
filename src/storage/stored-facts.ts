import { promisifyRequest } from 'idb-keyval';
import { under, type Database } from './database.ts';

// A cache of what the history works out from each finished game. Losing it loses nothing.

export const readFacts = (database: Database): Promise<unknown[]> =>
  database
    .read((store) => promisifyRequest<unknown[]>(store.getAll(under('facts'))))
    .catch(() => []);

export const writeFacts = (database: Database, all: readonly { id: string }[]): Promise<void> =>
  database
    .write((store) => {
      for (const facts of all) store.put(facts, ['facts', facts.id]);
    })
    .catch(() => undefined);
