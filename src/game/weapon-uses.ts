// Which weapons a side may use. All of it follows from the public record.
import type { Cell } from '../rules/board.ts';
import type { Rules } from '../rules/rules.ts';
import { areaOf, isWeaponUse, isWellAimed, weaponResultKindOf, usesOf } from '../rules/weapons.ts';
import type { Target, WeaponUse } from '../rules/weapons.ts';
import type { Aim } from './record.ts';
import type { Shot } from './shot.ts';
import type { Waters } from './waters.ts';

/** What one side knows of the other's fleet. */
export interface AttackerView {
  readonly rules: Rules;
  /** The marks and wrecks on the enemy's board. */
  readonly enemyWaters: Waters;
  /** The side's own shots so far. */
  readonly shots: readonly Shot[];
}

export interface Charges {
  readonly held: number;
  /** The misses that count toward the next charge. */
  readonly misses: number;
}

export type WeaponRefusal = 'not-in-rules' | 'no-charge' | 'off-board' | 'learns-nothing';

export function chargesOf({ rules, shots }: AttackerView): Charges {
  const { missesPerCharge = Infinity, maxCharges = 0 } = rules.weapons ?? {};
  let [held, misses] = [0, 0];
  for (const { weaponUse, hit } of shots) {
    if (weaponUse) held--;
    else if (!hit && held < maxCharges) misses++;
    if (misses === missesPerCharge) [held, misses] = [held + 1, 0];
  }
  return { held, misses };
}

/** The cells that a use reaches and that have not been fired at, in order. */
export const unfiredCellsReached = ({ rules, enemyWaters }: AttackerView, use: WeaponUse): Cell[] =>
  areaOf(rules.board, use).filter((cell) => enemyWaters.marks[cell] === 'unknown');

export function weaponRefusalOf(
  attackerView: AttackerView,
  use: WeaponUse,
): WeaponRefusal | undefined {
  const { board, weapons } = attackerView.rules;
  if (!weapons?.kinds.includes(use.weapon)) return 'not-in-rules';
  if (chargesOf(attackerView).held === 0) return 'no-charge';
  if (!isWellAimed(board, use)) return 'off-board';
  return learnsNothing(attackerView, use) ? 'learns-nothing' : undefined;
}

/** Every use that the side may make now. */
export function legalWeaponUses(attackerView: AttackerView): WeaponUse[] {
  const { board, weapons } = attackerView.rules;
  if (!weapons || chargesOf(attackerView).held === 0) return [];
  return weapons.kinds
    .flatMap((weapon) => usesOf(board, weapon))
    .filter((use) => !learnsNothing(attackerView, use));
}

/** A count of the very cells that are left of an earlier count is known already. */
function learnsNothing(attackerView: AttackerView, use: WeaponUse): boolean {
  const reach = String(unfiredCellsReached(attackerView, use));
  const isCounted = (shot: Shot): boolean =>
    shot.weaponUse?.count !== undefined &&
    String(unfiredCellsReached(attackerView, shot.weaponUse.aim)) === reach;
  return (
    reach === '' || (weaponResultKindOf(use) === 'count' && attackerView.shots.some(isCounted))
  );
}

/** A weapon takes the whole turn. */
export function resolveTargets(attackerView: AttackerView, targets: readonly Target[]): Aim {
  const use = targets.find(isWeaponUse);
  return use
    ? { cells: unfiredCellsReached(attackerView, use), use }
    : { cells: targets.filter((target) => typeof target === 'number') };
}

export const targetsOf = ({ cells, use }: Aim): readonly Target[] => (use ? [use] : cells);
