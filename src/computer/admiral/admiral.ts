// How the Admiral, the strongest difficulty level, chooses its shots:
// 1. List the placements that are still possible for each ship (candidates.ts).
// 2. Estimate the probability of each placement (posterior.ts).
// 3. Turn those probabilities into a score for each cell (scores.ts).
// 4. Rank the best few cells, with a neural network in the classic game (shortlist.ts).
// 5. If few layouts of the fleet remain possible, simulate the rest of the game (endgame.ts).
// docs/computer.md describes the method in full.
import { legalTargetCells } from '../../game/waters.ts';
import { sameBoard, type Cell } from '../../rules/board.ts';
import { shuffled, type Random } from '../../rules/random.ts';
import type { Target } from '../../rules/weapons.ts';
import { captain } from '../captain.ts';
import { sonarClues } from '../sonar-clues.ts';
import { placementIndexOf, type PlacementIndex } from '../placement-index.ts';
import type { ShooterView } from '../shooter-view.ts';
import { chooseCellForEachShot, highestScoring } from '../targeting.ts';
import { valueAt } from '../vector.ts';
import { applyBiasCounts } from './bias-counts.ts';
import { findCandidates, followUpCells, uniformPrior } from './candidates.ts';
import { cellWithFewestMisses, listLayouts } from './endgame.ts';
import type { Habits } from './habits.ts';
import { estimateShipPlacementsTogether, refireScores } from './joint-refire.ts';
import type { Network } from './network.ts';
import { posteriorOf, type Posterior } from './posterior.ts';
import { likeliestRepeat, probabilitiesWithRepeat } from './repeats.ts';
import { salvoScores, scoresOf, type Scores } from './scores.ts';
import { evaluateShortlist, shortlist, SHORTLIST_LENGTH } from './shortlist.ts';
import { chancesWithHiddenLengthsOrHydrophone } from './special-chances.ts';
import { advisedWeaponUse, adviseOnWeapons } from './weapon-worth.ts';
import trainedNetwork from './weights.json' with { type: 'json' };

const NETWORK: Network = {
  inputs: trainedNetwork.inputs,
  weights: Float64Array.from(trainedNetwork.weights),
};

/** For this many shots, random jitter is added to the ranking, so that games open differently. */
const OPENING_SHOTS = 2;
/** The rest of the game is simulated once this many layouts or fewer are still possible. */
const ENDGAME_LAYOUTS = 60;
/**
 * The Admiral aims at a layout from a past game once the probability that the player is using it
 * again is above this. It can be this low because, with no hit to follow up, an ordinary shot
 * usually has an even lower chance of hitting.
 */
const MIN_REPEAT_PROBABILITY = 0.15;
/**
 * The placements' weights (relative likelihoods) count as nearly equal if their mean square,
 * divided by the square of their mean, is at most this. Equal weights give 1.
 */
const MAX_PLACEMENT_WEIGHT_SPREAD = 1.6;

export function admiral(view: ShooterView, random: Random, habits?: Habits): Target[] {
  const { rules, enemyWaters, shotsThisTurn } = view;
  /** For each shot of the turn, chooses the legal cell with the best score. Ties are random. */
  const chooseBy = (scoresAfter: (chosen: readonly Cell[]) => ArrayLike<number>): Cell[] =>
    chooseCellForEachShot(
      view,
      shuffled(legalTargetCells(rules, enemyWaters), random),
      (cells, chosen) => highestScoring(cells, scoresAfter(chosen)),
    );

  // Rules that allow firing at a cell again need a different method.
  if (rules.refire) {
    const scores = refireScores(view, estimateShipPlacementsTogether(view, habits));
    return chooseBy(() => scores);
  }
  // So do rules that hide the ships' lengths, or in which a miss reports the distance to a ship.
  const chances = chancesWithHiddenLengthsOrHydrophone(view, random);
  if (chances) return chooseBy(() => chances);

  const index = placementIndexOf(rules);
  const clues = sonarClues(view);
  const prior = habits?.prior ?? uniformPrior(index);
  const candidates = findCandidates(index, clues.enemyWaters, prior, clues.sonarAreas);
  const followUps = followUpCells(candidates);
  if (followUps.length === 1 && shotsThisTurn === 1) return followUps;

  // A bias is a kind of placement that the player favours, such as along an edge.
  if (habits?.biasCounts) applyBiasCounts(candidates, habits.biasCounts);
  const posterior = posteriorOf(candidates, random);
  // The posterior is estimated by sampling. With many hits close together, it can fail to find any
  // placements that cover them all. The next strongest level, the Captain, then chooses instead.
  if (!Number.isFinite(posterior.logTotalWeight)) return captain(view, random);

  const repeatedLayout = habits?.repeats.length ? likeliestRepeat(posterior, habits) : undefined;
  if (repeatedLayout && repeatedLayout.probability > MIN_REPEAT_PROBABILITY) {
    const probabilities = probabilitiesWithRepeat(posterior, repeatedLayout);
    return chooseBy(() => probabilities);
  }
  const weaponUse = advisedWeaponUse(adviseOnWeapons(view, posterior));
  if (weaponUse) return [weaponUse];
  if (shotsThisTurn > 1) return chooseBy((chosen) => salvoScores(posterior, chosen));
  const isOpening = view.shots.length < OPENING_SHOTS && followUps.length === 0;
  return [bestShot(scoresOf(posterior), random, isOpening)];
}

/** The cell to fire at in a turn of one shot. */
export function bestShot(scores: Scores, random: Random, isOpening = false): Cell {
  const { posterior } = scores;
  // A `logit` is a cell's rating: higher is better. Without the network, it is set from the cell's
  // rank, from 0 down to -1, so that jitter can still reorder the cells.
  const evaluatedCells =
    isClassic(posterior.index) && hasNearlyEqualWeights(posterior)
      ? evaluateShortlist(scores, NETWORK, random)
      : shortlist(scores, random).map((cell, rank) => ({ cell, logit: -rank / SHORTLIST_LENGTH }));
  const jitter = (): number => (isOpening ? random() : 0);
  const rankedCells = evaluatedCells
    .map(({ cell, logit }) => ({ cell, logit: logit + jitter() }))
    .sort((a, b) => b.logit - a.logit)
    .map(({ cell }) => cell);

  const layouts = rankedCells.length > 1 ? listLayouts(posterior, ENDGAME_LAYOUTS) : undefined;
  if (layouts) return cellWithFewestMisses(posterior, layouts, rankedCells);
  return rankedCells[0] ?? posterior.enemyWaters.marks.indexOf('unknown');
}

/** Whether this is the board and fleet that the network was trained on, whatever the rule set's name. */
const isClassic = ({ rules, groups }: PlacementIndex): boolean =>
  rules.touching &&
  !rules.board.islands &&
  !rules.weapons &&
  sameBoard(rules.board, { rows: 10, cols: 10 }) &&
  groups.map(({ size, shipIndexes }) => `${shipIndexes.length}×${size}`).join() ===
    '1×2,2×3,1×4,1×5';

/**
 * Whether the placements of the smallest ship afloat that cover no hit have nearly equal weights
 * (relative likelihoods). The network was trained only with equal weights, so it is not used where
 * the player's habits make some placements likelier than others.
 */
function hasNearlyEqualWeights({ groups, weights }: Posterior): boolean {
  const placements = groups.find(({ afloatCount }) => afloatCount)?.unhitPlacements ?? [];
  let sum = 0;
  let sumOfSquares = 0;
  for (const { id } of placements) {
    sum += valueAt(weights, id);
    sumOfSquares += valueAt(weights, id) ** 2;
  }
  return placements.length * sumOfSquares <= MAX_PLACEMENT_WEIGHT_SPREAD * sum ** 2;
}
