import type { Board } from './board.ts';
import { straight, type Shape } from './shape.ts';

export interface Ship {
  readonly name: string;
  readonly shape: Shape;
}

/** One shot a turn; another shot after each hit; or one shot for each of the side's ships afloat. */
export const FIRING = ['single', 'streak', 'salvo'] as const;

/** A rule set in full. The engine reads these fields and never the name. */
export interface Rules {
  readonly name: string;
  readonly board: Board;
  readonly fleet: readonly Ship[];
  /** Whether ships may touch, at a side or a corner. */
  readonly touching: boolean;
  readonly firing: (typeof FIRING)[number];
}

export const CLASSIC: Rules = {
  name: 'Classic',
  board: { rows: 10, cols: 10 },
  fleet: [
    { name: 'Carrier', shape: straight(5) },
    { name: 'Battleship', shape: straight(4) },
    { name: 'Cruiser', shape: straight(3) },
    { name: 'Submarine', shape: straight(3) },
    { name: 'Destroyer', shape: straight(2) },
  ],
  touching: true,
  firing: 'single',
};

/** The rule sets on offer. */
export const RULE_SETS: readonly Rules[] = [CLASSIC];

/** A ship by its number in the fleet, for numbers that have been checked. */
export function shipOf(rules: Rules, ship: number): Ship {
  const found = rules.fleet[ship];
  if (!found) throw new RangeError(`The fleet has no ship ${ship}`);
  return found;
}
