import * as v from 'valibot';
import { CountSchema, HashSchema, IdSchema, NameSchema } from '../rules/basic-schemas.ts';
import { listOf, pairOf, integerIn, type Schema } from '../rules/basic-schemas.ts';
import { MAX_BOARD_SIDE } from '../rules/board.ts';
import { MAX_SHIPS, PlacementSchema, RulesSchema } from '../rules/schema.ts';
import { RECORD_FORMAT, type Entry, type Header, type Secret, type Side } from './record.ts';

const SideSchema: Schema<Side> = v.picklist([0, 1]);

export const HeaderSchema: Schema<Header> = v.strictObject({
  format: v.literal(RECORD_FORMAT),
  id: IdSchema,
  rules: RulesSchema,
  names: pairOf(NameSchema),
  starter: SideSchema,
});

export const SecretSchema: Schema<Secret> = v.strictObject({
  layout: listOf(PlacementSchema, 0, MAX_SHIPS),
  salt: HashSchema,
});

const ShotResultSchema = v.strictObject({
  hit: v.boolean(),
  distance: v.exactOptional(integerIn(0, 2 * MAX_BOARD_SIDE)),
  sunk: listOf(
    v.strictObject({ ship: integerIn(0, MAX_SHIPS - 1), placement: PlacementSchema }),
    0,
    2,
  ),
});

export const EntrySchema: Schema<Entry> = v.union([
  v.strictObject({ type: v.literal('commit'), side: SideSchema, hash: HashSchema }),
  v.strictObject({
    type: v.literal('fire'),
    side: SideSchema,
    cells: listOf(integerIn(0, MAX_BOARD_SIDE ** 2 - 1), 1, MAX_SHIPS),
    seal: HashSchema,
  }),
  v.strictObject({
    type: v.literal('report'),
    side: SideSchema,
    results: listOf(ShotResultSchema, 1, MAX_SHIPS),
  }),
  v.strictObject({
    type: v.literal('end'),
    side: SideSchema,
    secret: v.nullable(SecretSchema),
    resignedAt: v.nullable(v.union([CountSchema, v.literal('placing')])),
  }),
]);
