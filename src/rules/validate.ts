import { err, ok, type Result } from '../lib/result.ts';
import type { FitError } from './fit.ts';
import { packingOf } from './known-packings.ts';
import type { Rules } from './rules.ts';
import { partsOf, sizeOf } from './shape.ts';

export type RulesError = FitError | 'unwinnable';

/** The fewest torpedoes with which every ship can be sunk. */
export const torpedoesNeeded = ({ fleet, torpedoes }: Rules): number =>
  torpedoes?.returned ? 1 : fleet.reduce((cells, { shape }) => cells + sizeOf(shape), 0);

export function canBeWon(rules: Rules): boolean {
  const { fleet, refire, moves, laserAfter = Infinity, torpedoes } = rules;
  const onSurface = fleet.filter(({ dives }) => !dives).length;
  const dives = onSurface < fleet.length;
  const hasQuarters = fleet.some(({ shape }) => /[QA]/.test(partsOf(shape)));
  // With any of these, a cell that was already fired at may need another shot.
  if ((dives || hasQuarters || moves) && !refire) return false;
  // Weapons take the place of a single shot, and reach only cells that have not been fired at.
  if (rules.weapons && (rules.firing !== 'single' || refire)) return false;
  if (dives && (laserAfter > onSurface || onSurface < fleet.length - 1)) return false;
  return !torpedoes || torpedoes.count >= torpedoesNeeded(rules);
}

/** Checks that a game can be played by rules from a form, a save or a peer. */
export function validateRules(rules: Rules): Result<Rules, RulesError> {
  if (!canBeWon(rules)) return err('unwinnable');
  const packing = packingOf(rules);
  return packing.ok ? ok(rules) : packing;
}
