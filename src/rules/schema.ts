import * as v from 'valibot';
import { MAX_BOARD_SIDE, type Board } from './board.ts';
import { FIRING, type Rules } from './rules.ts';
import type { Placement } from './shape.ts';

export const MAX_SHIPS = 20;

/** Checks data from outside and gives it the type `T`. */
export type Schema<T> = v.GenericSchema<unknown, T>;

export const whole = (min: number, max: number): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const matching = (pattern: RegExp): Schema<string> => v.pipe(v.string(), v.regex(pattern));

export const listOf = <T>(item: Schema<T>, min: number, max: number): Schema<T[]> =>
  v.pipe(v.array(item), v.minLength(min), v.maxLength(max));

export const NameSchema = matching(/^.{1,40}$/u);

export const BoardSchema: Schema<Board> = v.strictObject({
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
