import type { Cell } from '../rules/board.ts';
import type { Target, WeaponUse } from '../rules/weapons.ts';
import type { ShotResult, Side } from './record.ts';

/** One cell that was fired at, and its answer. */
export interface CellResult extends ShotResult {
  readonly cell: Cell;
}

/** What the use of a weapon did. */
export interface WeaponUseResult {
  readonly aim: WeaponUse;
  /** The untried cells that it could reach. */
  readonly reach: readonly Cell[];
  /** Those that it fired at. */
  readonly cellResults: readonly CellResult[];
  /** How many ship cells there were in `reach`, for a weapon that counts. */
  readonly count?: number | undefined;
}

/**
 * A shell, or the use of a weapon, with its answer. A weapon's `cell` is where it was aimed, and its
 * `hit` and `sunk` sum up its `cellResults`.
 */
export interface Shot extends CellResult {
  readonly side: Side;
  readonly laser: boolean;
  /** Counted from 1. In one round each side has one turn, of however many shots. */
  readonly round: number;
  readonly weaponUse?: WeaponUseResult;
}

export const cellResultsOf = (shot: Shot): readonly CellResult[] =>
  shot.weaponUse?.cellResults ?? [shot];

export const targetOf = ({ cell, weaponUse }: Shot): Target => weaponUse?.aim ?? cell;

/** The part of a shot that a weapon's use decides. */
export const summariseUse = (weaponUse: WeaponUseResult): CellResult & Pick<Shot, 'weaponUse'> => ({
  cell: weaponUse.aim.cell,
  hit: weaponUse.cellResults.some(({ hit }) => hit),
  sunk: weaponUse.cellResults.flatMap(({ sunk }) => sunk),
  weaponUse,
});
