// Merges the games and settings of a backup into storage, inside the caller's transaction.
import { promisifyRequest } from 'idb-keyval';
import { deepEqual } from '../game/canonical-json.ts';
import type { Summary } from '../match/store.ts';
import type { SavedGame } from './backup-file.ts';
import { readRows, storedRowsOf, writeGame } from './game-rows.ts';
import { writeSetting, type SettingRow } from './stored-settings.ts';

/** `already-present`: the local copy has all of it. `kept-local`: the two differ, and the local one stays. */
export type MergeOutcome = 'added' | 'extended' | 'already-present' | 'kept-local';

/** An opening row that an earlier version stored is the same row. */
const withoutFormat = (row: unknown): object => ({ ...(row as object), format: undefined });

/** Adds to the store what it lacks of a game. A stored row is never changed or removed. */
export async function mergeGame(
  store: IDBObjectStore,
  game: SavedGame,
  summary: Summary,
): Promise<MergeOutcome> {
  const stored = await readRows(store, summary.id);
  const rows = storedRowsOf(game);
  const differs = (row: unknown, index: number): boolean =>
    !deepEqual(withoutFormat(row), withoutFormat(rows[index]));
  if (stored.slice(0, rows.length).some(differs)) return 'kept-local';
  if (stored.length >= rows.length) return 'already-present';
  const { playedAt } = game;
  await writeGame(store, { save: game, summary, playedAt, storedRows: stored.length });
  return stored.length ? 'extended' : 'added';
}

/** Where both have a chosen value and the two differ, `combine` gives the one to store. */
export async function mergeSetting(
  store: IDBObjectStore,
  name: string,
  imported: unknown,
  combine: (local: unknown, imported: unknown) => unknown = (local) => local,
): Promise<MergeOutcome> {
  const stored = await promisifyRequest<SettingRow | undefined>(store.get(['setting', name]));
  const row = stored?.isDefault ? undefined : stored;
  if (row && deepEqual(row.value, imported)) return 'already-present';
  const merged = row ? combine(row.value, imported) : imported;
  if (row && deepEqual(row.value, merged)) return 'kept-local';
  writeSetting(store, name, { value: merged });
  return row ? 'extended' : 'added';
}
