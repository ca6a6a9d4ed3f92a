import type { Cell } from '../../rules/board.ts';
import { highest, oneByOne, type Outlook } from '../outlook.ts';
import { at } from '../sums.ts';
import type { Site } from './chart.ts';
import type { Posterior } from './posterior.ts';
import { scoresOf, WOUNDED_WORTH } from './score.ts';

/** What is left of a site's chance once a shot of the salvo has gone to it. */
const LEFT_UNFOUND = 0.05;
const LEFT_WOUNDED = 0.5;

/**
 * Takes the best cell, counts for less the sites that it would strike, and takes the best again. A
 * guess beside a hit can wait for the next answers, whereas the hunt needs its shots in any case.
 */
export function spreadShots(outlook: Outlook, posterior: Posterior, open: readonly Cell[]): Cell[] {
  // A salvo must be fired in full, and a cell where a ship would fit comes before one where none would.
  const chances = posterior.chances.map((chance) => chance + 1e-9);
  const discount = (sites: readonly Site[], cell: Cell, left: number): void => {
    for (const { cells, index } of sites)
      if (cells.includes(cell)) chances[index] = at(chances, index) * left;
  };
  return oneByOne(outlook, open, (cells) => {
    const { byCell, wounded } = scoresOf({ ...posterior, chances });
    const cell = highest(
      cells,
      byCell.map(
        (score, cell) =>
          score - WOUNDED_WORTH * (0.99 * at(wounded, cell) - at(wounded, cell) ** 3),
      ),
    );
    for (const squadron of posterior.prospects) {
      discount(squadron.unfound, cell, LEFT_UNFOUND);
      discount(squadron.wounded, cell, LEFT_WOUNDED);
    }
    return cell;
  });
}
