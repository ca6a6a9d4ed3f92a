// How a game is laid out in IndexedDB (see docs/formats.md): an opening row, one row for each entry
// or note, and a summary for lists. Each function here works inside its caller's transaction.
import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { EntrySchema, HeaderSchema, SecretSchema, TargetSchema } from '../game/schema.ts';
import { DONE, err, ok, type Result } from '../lib/result.ts';
import type { Save, Summary, UnreadableReason } from '../match/store.ts';
import { under } from './database.ts';
import { PlayersSchema, STORE_FORMAT, StoreFormatSchema, whyUnreadable } from './format.ts';
import { listFor, SummaryRowSchema } from './game-listings.ts';
import { deleteCareer } from './stored-career.ts';

export interface GameWrite {
  readonly save: Save;
  readonly summary: Summary;
  readonly playedAt: number;
  /** How many of the game's rows, the opening included, are expected to be stored already. */
  readonly storedRows: number;
}

const OpeningSchema = v.object({
  format: StoreFormatSchema,
  header: HeaderSchema,
  players: PlayersSchema,
});

export const SaveRowsSchema = v.array(
  v.union([
    v.object({ entry: EntrySchema, secret: v.exactOptional(SecretSchema) }),
    v.strictObject({ hint: v.literal(true) }),
    v.strictObject({ hunted: v.nullable(TargetSchema) }),
  ]),
);

export const storedRowsOf = ({ header, players, rows }: Save): object[] => [
  { format: STORE_FORMAT, header, players },
  ...rows,
];

export const readRows = (store: IDBObjectStore, id: string): Promise<unknown[]> =>
  promisifyRequest<unknown[]>(store.getAll(under('game', id)));

export async function readGame(
  store: IDBObjectStore,
  id: string,
): Promise<Result<Save, UnreadableReason | 'missing'>> {
  const rows = await readRows(store, id);
  if (rows.length === 0) return err('missing');
  const opening = v.safeParse(OpeningSchema, rows[0]);
  const rest = v.safeParse(SaveRowsSchema, rows.slice(1));
  if (!opening.success || !rest.success || opening.output.header.id !== id)
    return err(whyUnreadable(rows[0]));
  return ok({ header: opening.output.header, players: opening.output.players, rows: rest.output });
}

/** Adds a game's new rows and replaces its summary, unless another tab has changed the game. */
export async function writeGame(
  store: IDBObjectStore,
  { save, summary, playedAt, storedRows }: GameWrite,
): Promise<Result<void, 'stale'>> {
  const { id } = summary;
  // Counting from the last known row costs the same however long the game is.
  const fromLastKnown = IDBKeyRange.bound(['game', id, storedRows - 1], ['game', id, []]);
  const found = await promisifyRequest(store.count(fromLastKnown));
  if (found !== Math.min(storedRows, 1)) return err('stale');

  const list = listFor(summary);
  const endedAt = list === 'finished' ? await readEndTime(store, id) : undefined;
  const rows = storedRowsOf(save);
  for (let row = storedRows; row < rows.length; row++) store.put(rows[row], ['game', id, row]);
  store.put({ format: STORE_FORMAT, playedAt: endedAt ?? playedAt, summary }, [list, id]);
  if (list === 'finished') {
    store.delete(['unfinished', id]);
    deleteCareer(store);
  }
  return DONE;
}

/** When a stored game came to its outcome, if it has one. */
async function readEndTime(store: IDBObjectStore, id: string): Promise<number | undefined> {
  // The first release kept a game under `unfinished` until it had both its endings.
  for (const list of ['finished', 'unfinished']) {
    const row = await promisifyRequest<unknown>(store.get([list, id]));
    const { success, output } = v.safeParse(SummaryRowSchema, row);
    if (success && output.summary.over) return output.playedAt;
  }
  return undefined;
}

export function deleteGame(store: IDBObjectStore, id: string): void {
  for (const prefix of ['game', 'unfinished', 'finished', 'facts', 'grades'])
    store.delete(under(prefix, id));
  deleteCareer(store);
}
