import { promisifyRequest } from 'idb-keyval';
import { deepEqual } from '../game/canonical-json.ts';
import type { Summary } from '../match/store.ts';
import type { SavedGame } from './backup-file.ts';
import { under } from './database.ts';
import { STORE_FORMAT } from './format.ts';
import { writeGame } from './stored-games.ts';

/** `known`: the local copy has all of it. `kept`: the two differ, and the local one stays. */
export type Merged = 'added' | 'extended' | 'known' | 'kept';

/** Adds to the store what it lacks of a game. A stored row is never changed or removed. */
export async function mergeGame(
  store: IDBObjectStore,
  game: SavedGame,
  summary: Summary,
): Promise<Merged> {
  const { header, players, lines, playedAt } = game;
  const stored = await promisifyRequest<unknown[]>(store.getAll(under('game', header.id)));
  const rows = [{ format: STORE_FORMAT, header, players }, ...lines];
  if (stored.some((row, index) => index < rows.length && !deepEqual(row, rows[index])))
    return 'kept';
  if (stored.length >= rows.length) return 'known';
  await writeGame(store, { save: game, storedRows: stored.length, card: { playedAt, summary } });
  return stored.length ? 'extended' : 'added';
}

/** `combine` gives the value to store where the two differ, if it is not simply the local one. */
export async function mergeSetting(
  store: IDBObjectStore,
  name: string,
  value: unknown,
  combine: (local: unknown) => unknown = (local) => local,
): Promise<Merged> {
  const row = await promisifyRequest<{ value?: unknown } | undefined>(store.get(['setting', name]));
  if (row && deepEqual(row.value, value)) return 'known';
  const merged = row ? combine(row.value) : value;
  if (row && deepEqual(row.value, merged)) return 'kept';
  store.put({ format: STORE_FORMAT, value: merged }, ['setting', name]);
  return row ? 'extended' : 'added';
}

/** Every stored setting of this format, by name. */
export async function readSettings(store: IDBObjectStore): Promise<[string, unknown][]> {
  const [keys, rows] = await Promise.all([
    promisifyRequest(store.getAllKeys(under('setting'))),
    promisifyRequest<({ format?: unknown; value?: unknown } | null)[]>(
      store.getAll(under('setting')),
    ),
  ]);
  return rows.flatMap((row, index): [string, unknown][] =>
    row?.format === STORE_FORMAT ? [[String((keys[index] as unknown[])[1]), row.value]] : [],
  );
}
