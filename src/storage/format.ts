import * as v from 'valibot';
import type { Player } from '../match/players.ts';
import type { UnreadableReason } from '../match/store.ts';
import {
  CountSchema,
  DailyAttemptSchema,
  HashSchema,
  IdSchema,
  NameSchema,
  pairOf,
  integerIn,
} from '../rules/basic-schemas.ts';

/** Version of what is stored. See docs/formats.md. */
export const STORE_FORMAT = 2;

/** Version 2 only added to version 1, which is therefore read as it is. */
export const StoreFormatSchema = integerIn(1, STORE_FORMAT);

export const PlayersSchema = pairOf<Player>(
  v.union([
    v.object({ kind: v.literal('person') }),
    v.object({
      kind: v.literal('computer'),
      level: NameSchema,
      mission: v.exactOptional(CountSchema),
      daily: v.exactOptional(DailyAttemptSchema),
    }),
    v.object({
      kind: v.literal('friend'),
      device: IdSchema,
      key: HashSchema,
      score: v.object({ won: CountSchema, lost: CountSchema }),
      byLink: v.exactOptional(v.object({ ownDevice: IdSchema })),
    }),
  ]),
);

/** Why a stored value failed its schema. */
export const whyUnreadable = (value: unknown): UnreadableReason =>
  v.is(v.object({ format: integerIn(STORE_FORMAT + 1, Infinity) }), value) ? 'newer' : 'damaged';
