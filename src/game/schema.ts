import * as v from 'valibot';
import { MAX_BOARD_SIDE } from '../rules/board.ts';
import { listOf, matching, MAX_SHIPS, NameSchema, whole } from '../rules/schema.ts';
import { PlacementSchema, RulesSchema, type Schema } from '../rules/schema.ts';
import { RECORD_FORMAT } from './record.ts';
import type { Entry, Header, Pair, Secret, Side } from './record.ts';

export const pairOf = <T>(item: Schema<T>): Schema<Pair<T>> => v.strictTuple([item, item]);

export const SideSchema: Schema<Side> = v.picklist([0, 1]);
export const CountSchema = whole(0, Number.MAX_SAFE_INTEGER);
export const IdSchema = matching(/^[0-9a-f]{32}$/);
export const HashSchema = matching(/^[0-9a-f]{64}$/);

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

const ResultSchema = v.strictObject({
  hit: v.boolean(),
  sunk: listOf(v.strictObject({ ship: whole(0, MAX_SHIPS - 1), placement: PlacementSchema }), 0, 2),
});

export const EntrySchema: Schema<Entry> = v.union([
  v.strictObject({ type: v.literal('commit'), side: SideSchema, hash: HashSchema }),
  v.strictObject({
    type: v.literal('fire'),
    side: SideSchema,
    cells: listOf(whole(0, MAX_BOARD_SIDE ** 2 - 1), 1, MAX_SHIPS),
    seal: HashSchema,
  }),
  v.strictObject({
    type: v.literal('report'),
    side: SideSchema,
    results: listOf(ResultSchema, 1, MAX_SHIPS),
  }),
  v.strictObject({
    type: v.literal('end'),
    side: SideSchema,
    secret: v.nullable(SecretSchema),
    resignedAt: v.nullable(v.union([CountSchema, v.literal('placing')])),
  }),
]);
