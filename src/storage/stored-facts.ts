// A cache of what the history works out from each finished game. Losing it loses nothing.
import { promisifyRequest } from 'idb-keyval';
import { under, type Database } from './database.ts';

export async function readFacts(database: Database): Promise<unknown[]> {
  const rows = await database.read((store) =>
    promisifyRequest<unknown[]>(store.getAll(under('facts'))),
  );
  return rows.value ?? [];
}

export async function writeFacts(
  database: Database,
  all: readonly { id: string }[],
): Promise<void> {
  await database.write((store) => {
    for (const facts of all) store.put(facts, ['facts', facts.id]);
  });
}

export const readGrades = async (database: Database, id: string): Promise<unknown> =>
  (await database.read((store) => promisifyRequest<unknown>(store.get(['grades', id])))).value;

export async function writeGrades(database: Database, grades: { id: string }): Promise<void> {
  await database.write((store) => {
    store.put(grades, ['grades', grades.id]);
  });
}
