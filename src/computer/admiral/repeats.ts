// Estimates whether the player is using a layout from a past game again.
import { matchesSonarCounts } from '../sonar-clues.ts';
import { findPlacement, type IndexedPlacement } from '../placement-index.ts';
import { addAt, valueAt, total, type Vector } from '../vector.ts';
import { hitsCovered, type Prior } from './candidates.ts';
import { probabilitiesByCell, type Posterior } from './posterior.ts';

/**
 * Added to the number of repeats seen, so that a first repeat is possible. The amount is halved for
 * each game played since the layout was used.
 */
const PRIOR_REPEATS = 0.03;
/** The limit on the total probability of all repeats, so that a new layout always stays possible. */
const MAX_TOTAL_PROBABILITY = 0.9;

/** A past layout, and the probability before any shot that the player is using it again. */
export interface Repeat {
  readonly placementIds: readonly number[];
  readonly probability: number;
}

/**
 * A past layout that fits the marks on the board (the hits and misses so far), and the probability
 * that the player is using it in this game.
 */
export interface FittingRepeat {
  /** The placements of its ships that have not been sunk. */
  readonly afloatPlacements: readonly IndexedPlacement[];
  readonly probability: number;
}

/** What is expected of the player's layout before any shot. */
export interface LayoutExpectation {
  readonly repeats: readonly Repeat[];
  /** How likely each layout is, if the player makes a new one. */
  readonly prior: Prior;
  /** The logarithm of the total weight (relative likelihood) of all layouts under `prior`. */
  readonly logTotalWeightBeforeShots: number;
}

/**
 * Takes past layouts as placement ids, the latest first. The probability of the layout from n games
 * ago is the fraction of past games in which the player reused the layout from n games earlier.
 */
export function learnRepeats(layouts: readonly (readonly number[])[]): Repeat[] {
  const keys = layouts.map((ids) => ids.toSorted((a, b) => a - b).join());
  // For each layout, how many games earlier it was last used. Negative if it was new.
  const gaps = keys.map((key, age) => keys.indexOf(key, age + 1) - age);
  const repeats = layouts.map((placementIds, age) => {
    const timesSeen = gaps.filter((gap) => gap === age + 1).length;
    return {
      placementIds,
      probability: (timesSeen + PRIOR_REPEATS / 2 ** age) / layouts.length,
    };
  });
  const scale = Math.min(1, MAX_TOTAL_PROBABILITY / probabilityOfAny(repeats));
  return repeats.map(({ placementIds, probability }) => ({
    placementIds,
    probability: probability * scale,
  }));
}

export const probabilityOfAny = (repeats: readonly Repeat[]): number =>
  total(repeats.map(({ probability }) => probability));

/** The likeliest of the past layouts that fit the marks, if any does. */
export function likeliestRepeat(
  { index, enemyWaters, hits, sonarAreas, logTotalWeight }: Posterior,
  { repeats, prior, logTotalWeightBeforeShots }: LayoutExpectation,
): FittingRepeat | undefined {
  const wrecks = enemyWaters.wrecks.flatMap(
    ({ ship, placement }) => findPlacement(index, ship, placement) ?? [],
  );
  const fitsMarks = ({ afloatPlacements }: FittingRepeat): boolean =>
    afloatPlacements.length + wrecks.length === index.rules.fleet.length &&
    total(afloatPlacements.map((placement) => hitsCovered(placement, enemyWaters))) ===
      hits.length &&
    matchesSonarCounts(sonarAreas, afloatPlacements) &&
    afloatPlacements.every(({ cells }) =>
      cells.some((cell) => enemyWaters.marks[cell] === 'unknown'),
    );
  const [bestRepeat] = repeats
    .map(({ placementIds, probability }) => ({
      probability,
      afloatPlacements: placementIds
        .flatMap((id) => index.placements[id] ?? [])
        .filter((placement) => !wrecks.includes(placement)),
    }))
    .filter(fitsMarks)
    .sort((a, b) => b.probability - a.probability);
  if (!bestRepeat) return undefined;

  // Bayes' rule. If the layout is the repeated one, the likelihood of these marks is 1. If it is new,
  // the likelihood is the weight of the layouts that fit, divided by the weight of all layouts.
  const logWreckWeight = total(wrecks.map(({ id }) => Math.log(valueAt(prior.weights, id))));
  const likelihoodIfNew = Math.exp(logTotalWeight + logWreckWeight - logTotalWeightBeforeShots);
  const probabilityOfNew = 1 - probabilityOfAny(repeats);
  return {
    afloatPlacements: bestRepeat.afloatPlacements,
    probability:
      bestRepeat.probability / (bestRepeat.probability + probabilityOfNew * likelihoodIfNew),
  };
}

/**
 * The probability of a ship at each cell. It mixes two cases: the layout is the repeated one, or it
 * is new and `posterior` gives the probabilities of its placements.
 */
export function probabilitiesWithRepeat(posterior: Posterior, repeat: FittingRepeat): Vector {
  const probabilitiesIfNew = probabilitiesByCell(posterior, posterior.index.placements);
  const cellProbabilities = probabilitiesIfNew.map(
    (probability) => probability * (1 - repeat.probability),
  );
  for (const { cells } of repeat.afloatPlacements)
    for (const cell of cells) addAt(cellProbabilities, cell, repeat.probability);
  return cellProbabilities;
}
