// Rates every cell as the Admiral, the strongest computer level, does. The results are used for
// hints and for grading a player's shots. A cell's score is its chance of hitting each ship, times
// the value of that hit.
import { unfiredCellsReached } from '../../game/weapon-uses.ts';
import type { Cell } from '../../rules/board.ts';
import type { Random } from '../../rules/random.ts';
import { weaponResultKindOf, type WeaponUse } from '../../rules/weapons.ts';
import { sonarClues } from '../sonar-clues.ts';
import { hydrophoneClues } from '../hydrophone.ts';
import { placementIndexOf } from '../placement-index.ts';
import type { ShooterView } from '../shooter-view.ts';
import { highestScoring } from '../targeting.ts';
import { valueAt, sumAt, type Vector } from '../vector.ts';
import { bestShot } from './admiral.ts';
import { findCandidates, uniformPrior } from './candidates.ts';
import { listLayouts, weightByCell, weightOfLayouts } from './endgame.ts';
import {
  estimateShipPlacementsTogether,
  refireProbabilities,
  refireScores,
} from './joint-refire.ts';
import { posteriorOf, probabilitiesByCell, type Posterior } from './posterior.ts';
import { salvoScores, scoresOf } from './scores.ts';
import { chancesWithHiddenLengthsOrHydrophone } from './special-chances.ts';
import { advisedWeaponUse, adviseOnWeapons, type WeaponAdvice } from './weapon-worth.ts';

/** Up to this many layouts are listed one by one, which makes the probabilities exact. */
const MAX_LISTED_LAYOUTS = 2000;
/**
 * The neural network or the endgame search may choose a cell that does not have the top score. The
 * chosen cell's score is set to the top score times this, so that it is always graded best.
 */
const CHOICE_BONUS = 1.04;
/** Scores that differ by less than this differ only by rounding. */
const SCORE_TOLERANCE = 1e-9;

export interface ChancesByShipState {
  /** By cell, the probability of hitting a damaged ship (hit but not sunk). */
  readonly damaged: Vector;
  /** By cell, the probability of a first hit on one of the smallest ships afloat. */
  readonly smallest: Vector;
  /** How many cells the smallest ship afloat has. */
  readonly smallestSize: number;
}

export interface Assessment {
  /** The probability that a shot at each cell does damage. */
  readonly chances: Vector;
  /** The score of a shot at each cell, given the cells already chosen for the same salvo. */
  readonly scoresAfter: (chosen: readonly Cell[]) => Vector;
  /**
   * How much of `chances` comes from damaged ships and from the smallest ships. Absent if the rules
   * allow firing at a cell again, hide the ships' lengths, or have a hydrophone and one-cell ships.
   */
  readonly breakdown?: ChancesByShipState;
  /** Present while a special weapon, such as an air strike, can be used. */
  readonly weaponAdvice?: WeaponAdvice | undefined;
}

export interface Hint {
  /** The probability that a shot at each cell does damage. */
  readonly chances: Vector;
  /** The special weapon and aim that the Admiral would choose over an ordinary shot, if any. */
  readonly weaponUse: WeaponUse | undefined;
}

export function hintFor(view: ShooterView, random: Random): Hint {
  const { chances, weaponAdvice } = assess(view, random);
  return { chances, weaponUse: advisedWeaponUse(weaponAdvice) };
}

/** Assumes that all legal layouts are equally likely: the player's habits are not used. */
export function assess(view: ShooterView, random: Random): Assessment {
  const { rules, shotsThisTurn } = view;
  if (rules.refire) {
    const estimates = estimateShipPlacementsTogether(view);
    return {
      chances: refireProbabilities(view, estimates),
      scoresAfter: () => refireScores(view, estimates),
    };
  }
  // With a hydrophone, each miss reports the distance to the nearest ship.
  const chances = chancesWithHiddenLengthsOrHydrophone(view, random);
  if (chances) return { chances, scoresAfter: () => chances };
  const posterior = uniformPosterior(
    { ...view, enemyWaters: hydrophoneClues(view).enemyWaters },
    random,
  );
  return {
    weaponAdvice: adviseOnWeapons(view, posterior),
    breakdown: breakdownOf(posterior),
    chances: hitProbabilities(posterior),
    scoresAfter: (chosen) =>
      shotsThisTurn > 1 ? salvoScores(posterior, chosen) : singleShotScores(posterior, random),
  };
}

/** How many hits one use of a special weapon makes on average, given each cell's chance of a hit. */
export function expectedHits(
  view: ShooterView,
  use: WeaponUse,
  chances: Vector,
  random: Random,
): number {
  const reach = unfiredCellsReached(view, use);
  // A `count` weapon only counts ship cells, and does no damage.
  if (weaponResultKindOf(use) !== 'first-hit')
    return weaponResultKindOf(use) === 'count' ? 0 : sumAt(chances, reach);
  // A `first-hit` weapon stops at its first hit. Its chance of missing is the fraction of the
  // possible layouts that would remain possible if every cell that it reaches were a miss.
  const marks = view.enemyWaters.marks.map((mark, cell) => (reach.includes(cell) ? 'miss' : mark));
  const ifMissed = uniformPosterior(
    { ...view, enemyWaters: { ...view.enemyWaters, marks } },
    random,
  );
  const missChance = Math.exp(
    ifMissed.logTotalWeight - uniformPosterior(view, random).logTotalWeight,
  );
  return Math.max(0, 1 - missChance) || 0;
}

/** The probability of each ship placement, if all legal layouts were equally likely at the start. */
function uniformPosterior(view: ShooterView, random: Random): Posterior {
  const index = placementIndexOf(view.rules);
  const { enemyWaters, sonarAreas } = sonarClues(view);
  return posteriorOf(findCandidates(index, enemyWaters, uniformPrior(index), sonarAreas), random);
}

function breakdownOf(posterior: Posterior): ChancesByShipState {
  const { groups } = posterior;
  // A group is a set of identical ships. The groups are sorted with the smallest ships first.
  const { size = 0, unhitPlacements = [] } = groups.find(({ afloatCount }) => afloatCount) ?? {};
  const damagedPlacements = groups.flatMap((group) => group.damagedPlacements);
  return {
    damaged: probabilitiesByCell(posterior, damagedPlacements),
    smallest: probabilitiesByCell(posterior, unhitPlacements),
    smallestSize: size,
  };
}

function hitProbabilities(posterior: Posterior): Vector {
  const { index, enemyWaters } = posterior;
  const layouts = listLayouts(posterior, MAX_LISTED_LAYOUTS);
  // The posterior is approximate, so its sum for a cell can exceed 1.
  if (!layouts)
    return probabilitiesByCell(posterior, index.placements).map((sum) => Math.min(1, sum));
  const totalWeight = weightOfLayouts(layouts);
  return weightByCell(layouts, index.cellCount).map((weight, cell) =>
    enemyWaters.marks[cell] === 'unknown' ? weight / totalWeight : 0,
  );
}

function singleShotScores(posterior: Posterior, random: Random): Vector {
  const scores = scoresOf(posterior);
  const { cellScores } = scores;
  const chosenScore = valueAt(cellScores, bestShot(scores, random));
  const topScore = valueAt(cellScores, highestScoring([...cellScores.keys()], cellScores));
  // Cells with the same score as the chosen one, such as its mirror images, get the bonus too.
  return cellScores.map((score) =>
    Math.abs(score - chosenScore) < SCORE_TOLERANCE ? CHOICE_BONUS * topScore : score,
  );
}
