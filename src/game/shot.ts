import type { Cell } from '../rules/board.ts';
import type { Target, WeaponUse } from '../rules/weapons.ts';
import type { ShotResult, Side } from './record.ts';

/** One cell that was fired at, and its answer. */
export interface Strike extends ShotResult {
  readonly cell: Cell;
}

/** What the use of a weapon did. */
export interface WeaponUseResult {
  readonly aim: WeaponUse;
  /** The untried cells that it could reach. */
  readonly reach: readonly Cell[];
  /** Those that it fired at. */
  readonly strikes: readonly Strike[];
  /** How many ship cells there were in `reach`, for a weapon that counts. */
  readonly count?: number | undefined;
}

/**
 * A shell, or the use of a weapon, with its answer. A weapon's `cell` is where it was aimed, and its
 * `hit` and `sunk` sum up its strikes.
 */
export interface Shot extends Strike {
  readonly side: Side;
  readonly laser: boolean;
  /** Counted from 1. In one round each side has one turn, of however many shots. */
  readonly round: number;
  readonly weaponUse?: WeaponUseResult;
}

export const cellResultsOf = (shot: Shot): readonly Strike[] => shot.weaponUse?.strikes ?? [shot];

export const targetOf = ({ cell, weaponUse }: Shot): Target => weaponUse?.aim ?? cell;

/** The part of a shot that a weapon's use decides. */
export const summariseUse = (weaponUse: WeaponUseResult): Strike & Pick<Shot, 'weaponUse'> => ({
  cell: weaponUse.aim.cell,
  hit: weaponUse.strikes.some(({ hit }) => hit),
  sunk: weaponUse.strikes.flatMap(({ sunk }) => sunk),
  weaponUse,
});
