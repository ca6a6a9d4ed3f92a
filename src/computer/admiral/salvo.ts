import type { Cell } from '../../rules/board.ts';
import { highest, oneByOne, type ShooterView } from '../shooter-view.ts';
import { at, type Sums } from '../vector.ts';
import type { Site } from './chart.ts';
import type { Posterior } from './posterior.ts';
import { scoresOf, WOUNDED_WORTH } from './score.ts';

/** What is left of a site's chance once a shot of the salvo has gone to it. */
const LEFT_UNFOUND = 0.05;
const LEFT_WOUNDED = 0.5;
/** A salvo must be fired in full, and a cell where a ship would fit comes before one where none would. */
const FITS = 1e-9;

/**
 * The scores for a salvo's next shot. Sites that its other shots would strike count for less. A guess
 * beside a hit can wait for the next answers, whereas the hunt needs its shots in any case.
 */
export function salvoScores(posterior: Posterior, taken: readonly Cell[]): Sums {
  const chances = new Float64Array(posterior.chances.length);
  const isTaken = new Uint8Array(posterior.chart.cells);
  for (const cell of taken) isTaken[cell] = 1;
  const discount = (sites: readonly Site[], left: number): void => {
    for (const { cells, index } of sites) {
      let chance = at(posterior.chances, index) + FITS;
      for (const cell of cells) if (isTaken[cell]) chance *= left;
      chances[index] = chance;
    }
  };
  for (const { unfound, wounded } of posterior.prospects) {
    discount(unfound, LEFT_UNFOUND);
    discount(wounded, LEFT_WOUNDED);
  }
  const { byCell, wounded } = scoresOf({ ...posterior, chances });
  return byCell.map((score, cell) =>
    isTaken[cell] ? 0 : score - WOUNDED_WORTH * (0.99 * at(wounded, cell) - at(wounded, cell) ** 3),
  );
}

export const spreadShots = (
  view: ShooterView,
  posterior: Posterior,
  open: readonly Cell[],
): Cell[] => oneByOne(view, open, (cells, taken) => highest(cells, salvoScores(posterior, taken)));
