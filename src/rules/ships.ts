import type { Ship } from './rules.ts';
import { straight } from './shape.ts';

const CLASSES = ['Patrol Boat', 'Destroyer', 'Cruiser', 'Battleship', 'Carrier'] as const;

/** A straight ship, named for its length. */
export const shipOfLength = (length: number): Ship => ({
  name: CLASSES[length - 1] ?? 'Supercarrier',
  shape: straight(length),
});

/** One ship of each length that a ship of hidden length may have. */
export const possibleShips = ({ min, max }: { min: number; max: number }): Ship[] =>
  Array.from({ length: max - min + 1 }, (_, index) => shipOfLength(min + index));
