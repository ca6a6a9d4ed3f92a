import type { Cell } from '../../rules/board.ts';
import type { Random } from '../../rules/random.ts';
import { at, largest, zeros, type Sums } from '../vector.ts';
import { describer, FEATURES } from './features.ts';
import { evaluate, type Network } from './network.ts';
import type { Scores } from './score.ts';
import type { Survey } from './survey.ts';

const LENGTH = 8;
/** A cell that scores less than this share of the best is never worth a second look. */
const WORTH_A_LOOK = 0.45;
/** The network corrects the plain score, which enters by its logarithm with this weight. */
const SCORE_WEIGHT = 3;

export interface Candidate {
  readonly cell: Cell;
  readonly features: Float64Array;
  /** Higher is better. In training, a shot is drawn with odds that are the exponential of this. */
  readonly merit: number;
}

/** The best cells by their plain score, the best first. Equal ones come in a random order. */
export function bestCells(scores: Scores, random: Random): Cell[] {
  const byCell = scores.posterior.hits.length ? besideHits(scores) : scores.byCell;
  const floor = largest(byCell) * WORTH_A_LOOK;
  const best: { cell: Cell; score: number }[] = [];
  for (let cell = 0; cell < byCell.length; cell++) {
    if (at(byCell, cell) <= floor) continue;
    const score = at(byCell, cell) * (1 + 1e-6 * random());
    let place = best.length;
    while (place > 0 && score > (best[place - 1]?.score ?? 0)) place--;
    if (place < LENGTH) best.splice(place, 0, { cell, score });
  }
  return best.slice(0, LENGTH).map(({ cell }) => cell);
}

/** A wounded ship is sunk before the hunt goes on. */
function besideHits({ posterior, byCell }: Scores): Sums {
  const scores = zeros(posterior.chart.cells);
  for (const cell of followUps(posterior)) scores[cell] = at(byCell, cell);
  return scores;
}

/** The cells next to an open hit into which a wounded ship may reach. */
export function followUps({ prospects, waters: { marks } }: Survey): Cell[] {
  const isHit = (cell = 0): boolean => marks[cell] === 'hit';
  const found: Cell[] = [];
  for (const { wounded } of prospects)
    for (const { cells } of wounded)
      cells.forEach((cell, part) => {
        const beside =
          (part > 0 && isHit(cells[part - 1])) ||
          (part + 1 < cells.length && isHit(cells[part + 1]));
        if (beside && marks[cell] === 'unknown' && !found.includes(cell)) found.push(cell);
      });
  return found;
}

/** The best cells of a Classic game, each with the network's opinion of it. */
export function shortlist(scores: Scores, network: Network, random: Random): Candidate[] {
  const cells = bestCells(scores, random);
  const describe = cells.length > 1 ? describer(scores) : () => zeros(FEATURES);
  return cells.map((cell) => {
    const features = describe(cell);
    return { cell, features, merit: SCORE_WEIGHT * at(features, 0) + evaluate(network, features) };
  });
}
