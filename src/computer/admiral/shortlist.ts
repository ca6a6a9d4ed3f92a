// Picks the few cells with the best scores as candidates for the computer's next shot. A cell's
// score is mainly its probability of a hit (see scores.ts). With the Classic board and fleet, a
// neural network then ranks the candidates. The `posterior` holds the hits on ships afloat, and the
// probability of each ship placement.
import type { Cell } from '../../rules/board.ts';
import type { Random } from '../../rules/random.ts';
import { valueAt, largest, zeros, type Vector } from '../vector.ts';
import { followUpCells } from './candidates.ts';
import { FEATURE_COUNT, featureExtractor } from './features.ts';
import { evaluate, type Network } from './network.ts';
import type { Scores } from './scores.ts';

export const SHORTLIST_LENGTH = 8;
/** A cell is shortlisted only if it has more than this fraction of the best score. */
const MIN_RELATIVE_SCORE = 0.45;
/** Scores are raised at random by up to this fraction, to break ties. */
const TIE_JITTER = 1e-6;
/**
 * How much a cell's score counts in its rating, which is `network output + SCORE_WEIGHT *
 * features[0]`. `features[0]` is proportional to `log(the cell's score / the best score)`.
 */
const SCORE_WEIGHT = 3;

export interface EvaluatedCell {
  readonly cell: Cell;
  readonly features: Vector;
  /**
   * The cell's rating: higher is better. In training, a cell is drawn with a
   * probability proportional to `exp(logit)`.
   */
  readonly logit: number;
}

/** The cells with the best scores, the best first. Equal ones come in a random order. */
export function shortlist(scores: Scores, random: Random): Cell[] {
  const hasDamagedShip = scores.posterior.hits.length > 0;
  const eligibleScores = hasDamagedShip ? followUpScores(scores) : scores.cellScores;
  const threshold = largest(eligibleScores) * MIN_RELATIVE_SCORE;
  const bestCells: { cell: Cell; score: number }[] = [];
  for (let cell = 0; cell < eligibleScores.length; cell++) {
    if (valueAt(eligibleScores, cell) <= threshold) continue;
    const score = valueAt(eligibleScores, cell) * (1 + TIE_JITTER * random());
    let rank = bestCells.length;
    while (rank > 0 && score > (bestCells[rank - 1]?.score ?? 0)) rank--;
    if (rank < SHORTLIST_LENGTH) bestCells.splice(rank, 0, { cell, score });
  }
  return bestCells.slice(0, SHORTLIST_LENGTH).map(({ cell }) => cell);
}

/** The scores of the cells next to hits, and 0 elsewhere, so that a damaged ship is sunk first. */
function followUpScores({ posterior, cellScores }: Scores): Vector {
  const keptScores = zeros(cellScores.length);
  for (const cell of followUpCells(posterior)) keptScores[cell] = valueAt(cellScores, cell);
  return keptScores;
}

/** The shortlist, with the network's logit for each cell. Only for the Classic board and fleet. */
export function evaluateShortlist(
  scores: Scores,
  network: Network,
  random: Random,
): EvaluatedCell[] {
  const cells = shortlist(scores, random);
  // A single cell needs no ranking, so its features are not computed.
  const featuresOf = cells.length > 1 ? featureExtractor(scores) : () => zeros(FEATURE_COUNT);
  return cells.map((cell) => {
    const features = featuresOf(cell);
    return {
      cell,
      features,
      logit: SCORE_WEIGHT * valueAt(features, 0) + evaluate(network, features),
    };
  });
}
