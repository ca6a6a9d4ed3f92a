import * as v from 'valibot';
import { listOf, matching, StoredIdSchema, integerIn, type Schema } from './basic-schemas.ts';
import { cellCount, MAX_BOARD_SIDE, type Board } from './board.ts';
import { HEADINGS } from './fleet-move.ts';
import { FIRING, type Rules } from './rules.ts';
import type { Placement } from './shape.ts';
import { WEAPON_IDS, type WeaponUse } from './weapons.ts';

export const MAX_SHIPS = 20;
export const MAX_SHIP_LENGTH = 10;
export const MAX_TORPEDOES = 999;

const Flag = v.exactOptional(v.literal(true));

export const CellSchema = integerIn(0, MAX_BOARD_SIDE ** 2 - 1);

const hasOrderedIslands = (board: Board): boolean =>
  (board.islands ?? []).every((cell, index, all) => cell < (all[index + 1] ?? cellCount(board)));

const BoardSchema: Schema<Board> = v.pipe(
  v.strictObject({
    rows: integerIn(1, MAX_BOARD_SIDE),
    cols: integerIn(1, MAX_BOARD_SIDE),
    islands: v.exactOptional(listOf(CellSchema, 1, MAX_BOARD_SIDE ** 2)),
  }),
  v.check((board) => hasOrderedIslands(board)),
);

export const WeaponUseSchema: Schema<WeaponUse> = v.strictObject({
  weapon: v.picklist(WEAPON_IDS),
  cell: CellSchema,
  heading: v.exactOptional(v.picklist(HEADINGS)),
});

export const PlacementSchema: Schema<Placement> = v.strictObject({
  row: integerIn(0, MAX_BOARD_SIDE - 1),
  col: integerIn(0, MAX_BOARD_SIDE - 1),
  rotation: v.picklist([0, 1, 2, 3]),
  submerged: Flag,
});

const ShipSchema = v.strictObject({
  name: StoredIdSchema,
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
const RuleFieldsSchema: Schema<Rules> = v.strictObject({
  name: StoredIdSchema,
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
  weapons: v.exactOptional(
    v.strictObject({
      kinds: listOf(v.picklist(WEAPON_IDS), 1, WEAPON_IDS.length),
      missesPerCharge: integerIn(1, 9),
      maxCharges: integerIn(1, 9),
    }),
  ),
  givenRounds: v.exactOptional(integerIn(1, MAX_BOARD_SIDE ** 2)),
  hiddenLengths: v.exactOptional(v.strictObject({ min: integerIn(2, 3), max: integerIn(3, 5) })),
});

/** The computer weighs every fleet that hidden lengths allow, so such a fleet must be small. */
const MAX_HIDDEN_SHIPS = 4;

export const RulesSchema: Schema<Rules> = v.pipe(
  RuleFieldsSchema,
  v.check(({ fleet, hiddenLengths }) => !hiddenLengths || fleet.length <= MAX_HIDDEN_SHIPS),
);
