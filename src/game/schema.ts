import * as v from 'valibot';
import { CountSchema, HashSchema, IdSchema, NameSchema } from '../rules/basic-schemas.ts';
import { listOf, pairOf, integerIn, type Schema } from '../rules/basic-schemas.ts';
import { MAX_BOARD_SIDE } from '../rules/board.ts';
import { CellSchema, MAX_SHIPS, PlacementSchema } from '../rules/schema.ts';
import { RulesSchema, WeaponUseSchema } from '../rules/schema.ts';
import type { Target } from '../rules/weapons.ts';
import { RECORD_FORMATS, recordFormatOf } from './record.ts';
import type { Entry, Header, Secret, Side } from './record.ts';

/** A line across the largest board, which is longer than any salvo. */
const MAX_CELLS = MAX_BOARD_SIDE;

const SideSchema: Schema<Side> = v.picklist([0, 1]);

export const HeaderSchema: Schema<Header> = v.pipe(
  v.strictObject({
    format: v.picklist(RECORD_FORMATS),
    id: IdSchema,
    rules: RulesSchema,
    names: pairOf(NameSchema),
    starter: SideSchema,
  }),
  v.check(({ format, rules }) => format === recordFormatOf(rules)),
);

export const SecretSchema: Schema<Secret> = v.strictObject({
  layout: listOf(PlacementSchema, 0, MAX_SHIPS),
  salt: HashSchema,
});

export const TargetSchema: Schema<Target> = v.union([CellSchema, WeaponUseSchema]);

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
    cells: listOf(CellSchema, 1, MAX_CELLS),
    use: v.exactOptional(WeaponUseSchema),
    seal: HashSchema,
  }),
  v.strictObject({
    type: v.literal('report'),
    side: SideSchema,
    results: listOf(ShotResultSchema, 0, MAX_CELLS),
    count: v.exactOptional(integerIn(0, MAX_CELLS)),
  }),
  v.strictObject({
    type: v.literal('end'),
    side: SideSchema,
    secret: v.nullable(SecretSchema),
    resignedAt: v.nullable(v.union([CountSchema, v.literal('placing')])),
  }),
]);
