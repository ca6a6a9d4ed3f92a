// The summary that is stored beside each game, so that games can be listed without reading them.
import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { err, ok, type Result } from '../lib/result.ts';
import type { GameList, Summary, UnreadableReason } from '../match/store.ts';
import {
  CountSchema,
  StoredIdSchema,
  IdSchema,
  NameSchema,
  pairOf,
} from '../rules/basic-schemas.ts';
import { under } from './database.ts';
import { PlayersSchema, StoreFormatSchema, whyUnreadable } from './format.ts';

/** A game in a list. Each list has a key prefix of its own, so the home screen reads no finished game. */
export interface Listing {
  readonly id: string;
  /** The time of its last write or, once it is over, of its outcome. It is 0 if that cannot be read. */
  readonly playedAt: number;
  readonly summary: Result<Summary, UnreadableReason>;
}

export const SummaryRowSchema = v.object({
  format: StoreFormatSchema,
  playedAt: CountSchema,
  summary: v.object({
    id: IdSchema,
    names: pairOf(NameSchema),
    players: PlayersSchema,
    rules: StoredIdSchema,
    board: v.object({ rows: CountSchema, cols: CountSchema }),
    afloat: pairOf(CountSchema),
    round: CountSchema,
    givenRounds: v.exactOptional(CountSchema),
    enemyMarks: v.exactOptional(v.string()),
    torpedoes: v.nullable(CountSchema),
    placed: pairOf(v.boolean()),
    over: v.boolean(),
    due: pairOf(v.boolean()),
  }),
});

/** A game is finished once it has an outcome, even if it lacks an ending. */
export const listFor = ({ over }: Summary): GameList => (over ? 'finished' : 'unfinished');

export const countListings = (store: IDBObjectStore, list: GameList): Promise<number> =>
  promisifyRequest(store.count(under(list)));

export async function readListings(store: IDBObjectStore, list: GameList): Promise<Listing[]> {
  const [keys, rows] = await Promise.all([
    promisifyRequest(store.getAllKeys(under(list))),
    promisifyRequest<unknown[]>(store.getAll(under(list))),
  ]);
  return rows.map((row, index) => {
    const [, id = ''] = keys[index] as string[];
    const parsed = v.safeParse(SummaryRowSchema, row);
    return parsed.success
      ? { id, playedAt: parsed.output.playedAt, summary: ok(parsed.output.summary) }
      : { id, playedAt: 0, summary: err(whyUnreadable(row)) };
  });
}
