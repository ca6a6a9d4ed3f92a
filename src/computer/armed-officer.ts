import { legalUses, reachOf } from '../game/weapon-uses.ts';
import { shuffled } from '../rules/random.ts';
import { countClues } from './counted-areas.ts';
import { hydrophoneClues } from './hydrophone.ts';
import { officer } from './officer.ts';
import { bestUse, fittingPlacements, usesOfAnyWeapon, type Shooter } from './targeting.ts';

/**
 * The Officer under any rules. After its hits, it follows up each area in which ships were counted,
 * or a hydrophone's latest reading. With nothing to follow up, it aims any weapon where that covers the most cells with room for a ship.
 */
export const armedOfficer: Shooter = (view, random) => {
  const { waters, areas } = countClues(view);
  const uses = areas.length || waters.marks.includes('hit') ? [] : legalUses(view);
  if (uses.length) {
    const room = new Set(fittingPlacements(view.rules, waters).flatMap(({ cells }) => cells));
    const use = bestUse(
      shuffled(usesOfAnyWeapon(uses, random), random),
      (each) => reachOf(view, each).filter((cell) => room.has(cell)).length,
    );
    if (use) return [use];
  }
  const leads = [...areas.map(({ cells }) => cells), ...hydrophoneClues(view).rings.slice(-1)];
  return officer({ ...view, waters }, random, leads);
};
