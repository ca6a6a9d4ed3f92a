import { packFleet } from './fit.ts';
import type { Rules } from './rules.ts';
import { partsOf, sizeOf } from './shape.ts';

export type RulesError = 'too-small' | 'too-tight' | 'unwinnable';

/** The fewest torpedoes with which every ship can be sunk. */
export const torpedoesNeeded = ({ fleet, torpedoes }: Rules): number =>
  torpedoes?.returned ? 1 : fleet.reduce((cells, { shape }) => cells + sizeOf(shape), 0);

function canBeWon(rules: Rules): boolean {
  const { fleet, refire, moves, laserAfter = Infinity, torpedoes } = rules;
  const onSurface = fleet.filter(({ dives }) => !dives).length;
  const dives = onSurface < fleet.length;
  const hasQuarters = fleet.some(({ shape }) => /[QA]/.test(partsOf(shape)));
  // Each of these can leave a ship behind an old mark.
  if ((dives || hasQuarters || moves) && !refire) return false;
  if (dives && (laserAfter > onSurface || onSurface < fleet.length - 1)) return false;
  return !torpedoes || torpedoes.count >= torpedoesNeeded(rules);
}

/** Why no game can be played by these rules, wherever they came from: a form, a save or a peer. */
export function validateRules(rules: Rules): RulesError | undefined {
  if (!canBeWon(rules)) return 'unwinnable';
  const packing = packFleet(rules);
  return typeof packing === 'string' ? packing : undefined;
}
