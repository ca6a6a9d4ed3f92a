import type { Board } from './board.ts';
import type { RuleSetId, ShipId } from './ids.ts';
import { placementsOfShape, type PossiblePlacement, type Shape } from './shape.ts';
import type { WeaponRules } from './weapons.ts';

export interface Ship {
  readonly name: ShipId;
  readonly shape: Shape;
  /** It may be placed submerged, where it can lie under other ships and only a laser reaches it. */
  readonly dives?: true;
  /** The one way in which it may lie. */
  readonly lies?: 'across' | 'down';
}

/** One shot a turn; another shot after each hit; or one shot for each of the side's ships afloat. */
export const FIRING = ['single', 'streak', 'salvo'] as const;

export interface Torpedoes {
  readonly count: number;
  /** A miss tells how many steps away the nearest ship afloat is. */
  readonly hydrophone: boolean;
  /** A hit gives its torpedo back. */
  readonly returned: boolean;
}

/** A rule set in full. The engine reads these fields and never the name. */
export interface Rules {
  readonly name: RuleSetId;
  readonly board: Board;
  readonly fleet: readonly Ship[];
  /** Whether ships may touch, at a side or a corner. */
  readonly touching: boolean;
  readonly firing: (typeof FIRING)[number];
  /** Any cell may be fired at again. */
  readonly refire?: true;
  /** A side's shots strike both depths once it has sunk this many ships. */
  readonly laserAfter?: number;
  /** A side may move its fleet `count` times once it has sunk `after` ships. */
  readonly moves?: { readonly after: number; readonly count: number };
  /** Side 0 has these and no ships; side 1 has the ships and nothing to fire. */
  readonly torpedoes?: Torpedoes;
  /** A side may spend a charge on one of these in place of its one shot. */
  readonly weapons?: WeaponRules;
  /** How many rounds are played in advance, to make a starting position. The players do not fire them. */
  readonly givenRounds?: number;
  /** The shooter knows only that each ship afloat is straight, with a length in this range. */
  readonly hiddenLengths?: { readonly min: number; readonly max: number };
}

/** A ship by its number in the fleet, for numbers that have been checked. */
export function shipOf(rules: Rules, ship: number): Ship {
  const found = rules.fleet[ship];
  if (!found) throw new RangeError(`The fleet has no ship ${ship}`);
  return found;
}

/** Whether only side 0 fires, at a fleet that cannot fire back. Side 0 then has no ships. */
export const hasOneShooter = (rules: Rules): boolean => rules.torpedoes !== undefined;

export const hasFleet = (rules: Rules, side: number): boolean =>
  side !== 0 || !hasOneShooter(rules);

/** The rules as they apply to one side's fleet. */
export const rulesOfSide = (rules: Rules, side: number): Rules =>
  hasFleet(rules, side) ? rules : { ...rules, fleet: [] };

export const hasLaser = ({ laserAfter = Infinity }: Rules, enemyShipsSunk: number): boolean =>
  enemyShipsSunk >= laserAfter;

export const mayLie = ({ lies }: Ship, rotation: number): boolean =>
  !lies || lies === (rotation % 2 ? 'down' : 'across');

/** Every way in which a ship may lie on the empty board, at each depth open to it. */
export function placementsOfShip(board: Board, ship: Ship): PossiblePlacement[] {
  const surfaced = placementsOfShape(board, ship.shape).filter(({ placement }) =>
    mayLie(ship, placement.rotation),
  );
  const dive = ({ cells, placement }: PossiblePlacement): PossiblePlacement => ({
    cells,
    placement: { ...placement, submerged: true },
  });
  return ship.dives ? [...surfaced, ...surfaced.map(dive)] : surfaced;
}

/** A round's number as players count it, from the first that they play. */
export const shownRoundNumber = ({ givenRounds = 0 }: Rules, round: number): number =>
  round - givenRounds;
