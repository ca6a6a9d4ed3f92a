// Grades the choice between a shell and a weapon, and the aim of a weapon.
import type { WeaponUse } from '../rules/weapons.ts';
import { advisedUse, type WeaponAdvice } from './admiral/weapon-worth.ts';

/** A shell's quality is at most this if it leaves a full store of charges that had a good use. */
const UNUSED_CHARGES = 0.7;

/** A turn beside what the Admiral would have done with its charges. Worth is counted in shells. */
export interface WeaponVerdict {
  /** From 0 to 1. */
  readonly quality: number;
  /** The use that was made and its worth, unless a shell was fired. */
  readonly made?: { readonly use: WeaponUse; readonly worth: number };
  /** The Admiral's use, unless it would have saved the charge. */
  readonly advised?: { readonly use: WeaponUse; readonly worth: number };
}

export function judgeUse(advice: WeaponAdvice, use: WeaponUse): WeaponVerdict {
  const worth = Math.max(0, advice.worthOf(use));
  return {
    quality: worth / Math.max(advice.best.worth, advice.price),
    made: { use, worth },
    ...(advisedUse(advice) && { advised: advice.best }),
  };
}

/** Saving a charge costs something only when no more can be earned. */
export const judgeShell = (advice: WeaponAdvice | undefined): WeaponVerdict | undefined =>
  advice?.isFull && advisedUse(advice)
    ? { quality: UNUSED_CHARGES, advised: advice.best }
    : undefined;
