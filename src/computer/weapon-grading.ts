// Grades a player's choice between a shell (an ordinary shot) and a special weapon, and the aim of
// the weapon. Each use of a weapon costs a charge. Misses earn charges, up to a maximum.
import type { WeaponUse } from '../rules/weapons.ts';
import { advisedWeaponUse, type WeaponAdvice } from './admiral/weapon-worth.ts';

/**
 * The highest quality given to a shell that was fired while the player held the maximum number of
 * charges and a weapon was worth using.
 */
const UNUSED_WEAPON_QUALITY = 0.7;

/**
 * Compares a turn with what the Admiral, the strongest computer level, would have done. A `worth`
 * of 3 means that the use of a weapon is as valuable as three well-aimed shells.
 */
export interface WeaponVerdict {
  /** How good the player's choice was, from 0 to 1. */
  readonly quality: number;
  /** The player's weapon and aim. Absent if they fired a shell. */
  readonly playerChoice?: { readonly use: WeaponUse; readonly worth: number };
  /** The Admiral's weapon and aim. Absent if it would have fired a shell and saved the charge. */
  readonly bestChoice?: { readonly use: WeaponUse; readonly worth: number };
}

export function gradeWeaponUse(advice: WeaponAdvice, use: WeaponUse): WeaponVerdict {
  const worth = Math.max(0, advice.worthOf(use));
  return {
    quality: worth / Math.max(advice.best.worth, advice.minWorthToFire),
    playerChoice: { use, worth },
    ...(advisedWeaponUse(advice) && { bestChoice: advice.best }),
  };
}

/**
 * A verdict on a shell, if a weapon should have been used instead. Saving a charge lowers the
 * quality only when the player holds the maximum number, since misses then earn no more.
 */
export const gradeShell = (advice: WeaponAdvice | undefined): WeaponVerdict | undefined =>
  advice?.hasMaxCharges && advisedWeaponUse(advice)
    ? { quality: UNUSED_WEAPON_QUALITY, bestChoice: advice.best }
    : undefined;
