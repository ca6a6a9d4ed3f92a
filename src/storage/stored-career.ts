// A cache of what all the finished games add up to, so that the home screen need not read them.
// Whatever changes those games also deletes it.
import { promisifyRequest } from 'idb-keyval';
import type { Database } from './database.ts';

const KEY = ['career'];

export const readCareer = async (database: Database): Promise<unknown> =>
  (await database.read((store) => promisifyRequest<unknown>(store.get(KEY)))).value;

export async function writeCareer(database: Database, career: object): Promise<void> {
  await database.write((store) => {
    store.put(career, KEY);
  });
}

export function deleteCareer(store: IDBObjectStore): void {
  store.delete(KEY);
}
