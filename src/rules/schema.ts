import * as v from 'valibot';
import { listOf, matching, FrozenIdSchema, integerIn, type Schema } from './basic-schemas.ts';
import { MAX_BOARD_SIDE, type Board } from './board.ts';
import { FIRING, type Rules } from './rules.ts';
import type { Placement } from './shape.ts';

export const MAX_SHIPS = 20;
export const MAX_SHIP_LENGTH = 10;
export const MAX_TORPEDOES = 999;

const Flag = v.exactOptional(v.literal(true));

const BoardSchema: Schema<Board> = v.strictObject({
  rows: integerIn(1, MAX_BOARD_SIDE),
  cols: integerIn(1, MAX_BOARD_SIDE),
});

export const PlacementSchema: Schema<Placement> = v.strictObject({
  row: integerIn(0, MAX_BOARD_SIDE - 1),
  col: integerIn(0, MAX_BOARD_SIDE - 1),
  rotation: v.picklist([0, 1, 2, 3]),
  submerged: Flag,
});

const ShipSchema = v.strictObject({
  name: FrozenIdSchema,
  shape: v.pipe(
    listOf(matching(/^(?=.*[#QA])[.#QA]+$/), 1, 2),
    v.check(
      ([top = '', bottom = top]) => top.length === bottom.length && top.length <= MAX_SHIP_LENGTH,
    ),
  ),
  dives: Flag,
  lies: v.exactOptional(v.picklist(['across', 'down'])),
});

/** Strict, so that a rule from a later version is refused and not silently dropped. */
export const RulesSchema: Schema<Rules> = v.strictObject({
  name: FrozenIdSchema,
  board: BoardSchema,
  fleet: listOf(ShipSchema, 1, MAX_SHIPS),
  touching: v.boolean(),
  firing: v.picklist(FIRING),
  refire: Flag,
  laserAfter: v.exactOptional(integerIn(0, MAX_SHIPS)),
  moves: v.exactOptional(
    v.strictObject({ after: integerIn(0, MAX_SHIPS), count: integerIn(1, 9) }),
  ),
  torpedoes: v.exactOptional(
    v.strictObject({
      count: integerIn(1, MAX_TORPEDOES),
      hydrophone: v.boolean(),
      returned: v.boolean(),
    }),
  ),
});
