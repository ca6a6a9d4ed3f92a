// How the Admiral, the strongest computer level, values special weapons. A "use" is a weapon and
// where it is aimed. Its "worth" is measured in shells (ordinary shots): a use worth 3 has three
// times the score of the best shell. Each use costs a charge. Misses earn charges, up to a maximum.
//
// `weaponResultKindOf` gives a weapon's kind: `every-cell` fires at each cell that it reaches, `first-hit`
// fires along a line until it hits, and `count` only counts the ship cells in an area.
// docs/computer.md describes the method in full.
import {
  chargesOf,
  legalWeaponUses,
  unfiredCellsReached,
  type AttackerView,
} from '../../game/weapon-uses.ts';
import type { Cell } from '../../rules/board.ts';
import { weaponResultKindOf, type Weapon, type WeaponUse } from '../../rules/weapons.ts';
import type { IndexedPlacement } from '../placement-index.ts';
import { valueAt, largest, arrayAt } from '../vector.ts';
import { probabilitiesByCell, type Posterior } from './posterior.ts';
import { unhitShipValue, DAMAGED_VALUE } from './scores.ts';

// The three constants below are tuned to give the shortest simulated games.
/**
 * A ship that a `count` weapon finds must still be hit. That is assumed to take one shell, plus
 * this many for each cell in the counted area.
 */
const SHELLS_PER_COUNTED_CELL = 0.1;
/** The score of a weapon that stops at a hit is multiplied by this. */
const STOPS_AT_HIT_BONUS = 1.12;
/**
 * The least worth for which a charge is spent. It is lower while the maximum number of charges is
 * held, since misses then earn nothing.
 */
const MIN_WORTH_TO_FIRE = { belowMaxCharges: 1.5, atMaxCharges: 1.1 };

export interface ValuedUse {
  readonly use: WeaponUse;
  readonly worth: number;
}

/** The expected result of firing at, or counting, a list of cells. */
interface AreaScore {
  readonly score: number;
  /** The expected number of ships that are reached for the first time. */
  readonly shipsFound: number;
}

export interface WeaponAdvice {
  /** The worth of any use. */
  readonly worthOf: (use: WeaponUse) => number;
  readonly best: ValuedUse;
  /** The least worth for which the Admiral spends a charge now. */
  readonly minWorthToFire: number;
  /** Whether no more charges can be held. */
  readonly hasMaxCharges: boolean;
}

/** Returns `undefined` if no weapon can be used now. */
export function adviseOnWeapons(
  attackerView: AttackerView,
  posterior: Posterior,
): WeaponAdvice | undefined {
  const uses = legalWeaponUses(attackerView);
  if (uses.length === 0) return undefined;
  const scoreArea = areaScorer(posterior);
  const bestShellScore = largest(
    Float64Array.from(attackerView.enemyWaters.marks, (mark, cell) =>
      mark === 'unknown' ? scoreArea([cell], 'every-cell').score : 0,
    ),
  );
  const worthOf = (use: WeaponUse): number => {
    const reach = unfiredCellsReached(attackerView, use);
    const kind = weaponResultKindOf(use);
    const { score, shipsFound } = scoreArea(reach, kind);
    const scoreInShells = bestShellScore && score / bestShellScore;
    if (kind === 'count')
      return scoreInShells - shipsFound * (1 + reach.length * SHELLS_PER_COUNTED_CELL);
    return kind === 'first-hit' ? STOPS_AT_HIT_BONUS * scoreInShells : scoreInShells;
  };
  const hasMaxCharges = chargesOf(attackerView).held === attackerView.rules.weapons?.maxCharges;
  return {
    worthOf,
    best: uses
      .map((use) => ({ use, worth: worthOf(use) }))
      .reduce((best, other) => (other.worth > best.worth ? other : best)),
    minWorthToFire: hasMaxCharges
      ? MIN_WORTH_TO_FIRE.atMaxCharges
      : MIN_WORTH_TO_FIRE.belowMaxCharges,
    hasMaxCharges,
  };
}

/** The use that the Admiral would make in place of a shell, if any. */
export const advisedWeaponUse = (advice: WeaponAdvice | undefined): WeaponUse | undefined =>
  advice && advice.best.worth >= advice.minWorthToFire ? advice.best.use : undefined;

/**
 * Returns a function that scores a list of cells. The score is the probability of hitting each
 * ship, times the value of that hit. A placement of a ship that has not been hit yet counts only
 * once, even if several of the cells lie on it. A damaged ship is one that is afloat and has been
 * hit, or found by a `count` weapon.
 */
function areaScorer(
  posterior: Posterior,
): (cells: readonly Cell[], kind: Weapon['reports']) => AreaScore {
  const { groups, index, probabilities } = posterior;
  const chances = probabilitiesByCell(posterior, index.placements);
  const damagedChances = probabilitiesByCell(
    posterior,
    groups.flatMap(({ damagedPlacements }) => damagedPlacements),
  );
  const unhitPlacementsByCell = Array.from(
    { length: index.cellCount },
    (): IndexedPlacement[] => [],
  );
  for (const { unhitPlacements } of groups)
    for (const placement of unhitPlacements)
      for (const cell of placement.cells) unhitPlacementsByCell[cell]?.push(placement);
  const unhitShipValues = groups.map(({ size }) => unhitShipValue(groups, size));

  // Calls of the returned function are numbered. This holds, by placement id, the last call that
  // counted the placement. A new `Set` for each call would be too slow on a large board.
  const countedInCall = new Uint32Array(index.placements.length);
  let callNumber = 0;

  return (cells, kind) => {
    callNumber++;
    let [score, shipsFound] = [0, 0];
    // The probability that a weapon which stops at a hit gets as far as the cell.
    let reachProbability = 1;
    for (const cell of cells) {
      let unhitScore = 0;
      for (const { id, groupIndex } of unhitPlacementsByCell[cell] ?? []) {
        if (countedInCall[id] === callNumber) continue;
        countedInCall[id] = callNumber;
        unhitScore += valueAt(probabilities, id) * arrayAt(unhitShipValues, groupIndex);
        shipsFound += valueAt(probabilities, id);
      }
      const damagedScore = kind === 'count' ? 0 : DAMAGED_VALUE * valueAt(damagedChances, cell);
      score += reachProbability * (unhitScore + damagedScore);
      if (kind === 'first-hit') reachProbability *= Math.max(0, 1 - valueAt(chances, cell));
    }
    return { score, shipsFound };
  };
}
