import * as v from 'valibot';
import { CountSchema, EntrySchema, HeaderSchema, IdSchema } from '../game/schema.ts';
import { pairOf, SecretSchema } from '../game/schema.ts';
import type { Line, Player, Summary, Unreadable } from '../match/store.ts';
import { BoardSchema, NameSchema, type Schema } from '../rules/schema.ts';

/** Version of what is stored. See docs/formats.md. */
export const STORE_FORMAT = 1;

const PlayersSchema = pairOf<Player>(
  v.union([
    v.object({ kind: v.literal('person') }),
    v.object({ kind: v.literal('computer'), level: NameSchema }),
  ]),
);

export const OpeningSchema = v.object({
  format: v.literal(STORE_FORMAT),
  header: HeaderSchema,
  players: PlayersSchema,
});

export const LinesSchema: Schema<Line[]> = v.array(
  v.object({ entry: EntrySchema, secret: v.exactOptional(SecretSchema) }),
);

const SummarySchema: Schema<Summary> = v.object({
  id: IdSchema,
  names: pairOf(NameSchema),
  players: PlayersSchema,
  rules: NameSchema,
  board: BoardSchema,
  ships: CountSchema,
  afloat: pairOf(CountSchema),
  round: CountSchema,
  due: pairOf(v.boolean()),
});

export const CardSchema = v.object({
  format: v.literal(STORE_FORMAT),
  playedAt: CountSchema,
  summary: SummarySchema,
});

/** Why a stored value failed its schema. */
export const whyUnreadable = (value: unknown): Unreadable =>
  v.is(v.object({ format: v.pipe(v.number(), v.minValue(STORE_FORMAT + 1)) }), value)
    ? 'newer'
    : 'damaged';
