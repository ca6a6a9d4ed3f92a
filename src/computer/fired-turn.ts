import { resolveTargets } from '../game/weapon-uses.ts';
import type { Cell } from '../rules/board.ts';
import type { Target, WeaponUse } from '../rules/weapons.ts';
import type { ShooterView } from './shooter-view.ts';

/** The cells that one side fired at in one turn, and what it knew before firing. */
export interface FiredTurn {
  readonly view: ShooterView;
  readonly cells: readonly Cell[];
  /** The special weapon that was used and where it was aimed, if any. */
  readonly weaponUse?: WeaponUse | undefined;
  /** Those of `cells` that were fired at while searching only one colour of a checkerboard. */
  readonly checkerboardCells?: readonly Cell[];
}

/** Builds a `FiredTurn`. `targets` holds the cells fired at, or one use of a special weapon. */
export function firedTurnOf(view: ShooterView, targets: readonly Target[]): FiredTurn {
  const { cells, use: weaponUse } = resolveTargets(view, targets);
  return { view, cells, weaponUse };
}
