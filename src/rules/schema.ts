import * as v from 'valibot';
import { listOf, matching, NameSchema, whole, type Schema } from './basic-schemas.ts';
import { MAX_BOARD_SIDE, type Board } from './board.ts';
import { FIRING, type Rules } from './rules.ts';
import type { Placement } from './shape.ts';

export const MAX_SHIPS = 20;

const BoardSchema: Schema<Board> = v.strictObject({
  rows: whole(1, MAX_BOARD_SIDE),
  cols: whole(1, MAX_BOARD_SIDE),
});

export const PlacementSchema: Schema<Placement> = v.strictObject({
  row: whole(0, MAX_BOARD_SIDE - 1),
  col: whole(0, MAX_BOARD_SIDE - 1),
  rotation: v.picklist([0, 1, 2, 3]),
});

/** Strict, so that a rule from a later version is refused and not silently dropped. */
export const RulesSchema: Schema<Rules> = v.strictObject({
  name: NameSchema,
  board: BoardSchema,
  fleet: listOf(
    v.strictObject({ name: NameSchema, shape: listOf(matching(/^#{1,10}$/), 1, 1) }),
    1,
    MAX_SHIPS,
  ),
  touching: v.boolean(),
  firing: v.picklist(FIRING),
});
