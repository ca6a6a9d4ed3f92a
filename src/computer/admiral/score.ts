import { add, at, zeros, type Sums } from '../vector.ts';
import type { Site } from './chart.ts';
import { minimumCover, type Cover } from './cover.ts';
import { chancesByCell, type Posterior } from './posterior.ts';

/** A hit on a wounded ship, against one on an unfound ship of the smallest size. */
export const WOUNDED_WORTH = 1.2;
/** A game lasts until its hardest ship is found, so each cell of length takes this share off. */
const WORTH_PER_CELL = 0.6;
const COVER_BONUS = 0.25;
const SELDOM = 0.1;

/** How good a shot at each cell is, on any board and for any fleet, and what that rests on. */
export interface Scores {
  readonly posterior: Posterior;
  readonly byCell: Sums;
  /** The chance that a shot hits a wounded ship. */
  readonly wounded: Sums;
  /** By squadron, the chance that a shot finds one of its ships. */
  readonly unfound: readonly Sums[];
  readonly cover: Cover;
}

export function scoresOf(posterior: Posterior): Scores {
  const { chart, prospects } = posterior;
  const woundedSites: Site[] = [];
  for (const { wounded } of prospects) woundedSites.push(...wounded);
  const wounded = chancesByCell(posterior, woundedSites);
  const unfound = prospects.map((squadron) => chancesByCell(posterior, squadron.unfound));
  const smallest = prospects.find(({ afloat }) => afloat > 0);
  const cover = minimumCover(
    chart.cells,
    smallest?.size === 2 ? likelySites(posterior, smallest.unfound) : [],
  );

  const byCell = zeros(chart.cells);
  for (let cell = 0; cell < chart.cells; cell++) byCell[cell] = at(wounded, cell) * WOUNDED_WORTH;
  prospects.forEach(({ size, afloat }, squadron) => {
    const chances = unfound[squadron];
    if (!afloat || !chances) return;
    const worth = WORTH_PER_CELL ** (size - (smallest?.size ?? size));
    const bonus = size === 2 ? COVER_BONUS : 0;
    for (let cell = 0; cell < chart.cells; cell++)
      add(byCell, cell, at(chances, cell) * worth * (cover.cells[cell] ? 1 + bonus : 1));
  });
  return { posterior, byCell, wounded, unfound, cover };
}

/** A cover treats all its sites alike, so those that this player seldom uses are left out of it. */
function likelySites({ weights }: Posterior, sites: readonly Site[]): readonly Site[] {
  let [least, most] = [Infinity, 0];
  for (const { index } of sites) {
    least = Math.min(least, at(weights, index));
    most = Math.max(most, at(weights, index));
  }
  const floor = most * SELDOM;
  return least >= floor ? sites : sites.filter(({ index }) => at(weights, index) >= floor);
}
