import { isSunk, type Waters } from '../../game/waters.ts';
import { coordinateOf, type Cell } from '../../rules/board.ts';
import { shipOf } from '../../rules/rules.ts';
import { at, zeros, type Sums } from '../vector.ts';
import { boxOf, type Box, type Chart, type Site } from './chart.ts';
import { affinity, ANY_SPACING, NO_TOUCHING, type Spacing } from './spacing.ts';

/** A layout is as likely as the product of its sites' weights and its pairs' affinities. */
export interface Prior {
  readonly weights: Sums;
  readonly spacing: Spacing;
}

export const uniformPrior = ({ rules, sites }: Chart): Prior => ({
  weights: new Float64Array(sites.length).fill(1),
  spacing: rules.touching ? ANY_SPACING : NO_TOUCHING,
});

/** The sites still open to one squadron. */
export interface Prospects {
  readonly size: number;
  readonly afloat: number;
  /** Sites that cover no hit. */
  readonly unfound: readonly Site[];
  /** Sites that cover a hit, and have a cell left. */
  readonly wounded: readonly Site[];
}

/** What the marks allow each ship, before the ships afloat are set against each other. */
export interface Survey extends Prior {
  readonly chart: Chart;
  readonly waters: Waters;
  /** The hits that belong to no wreck. */
  readonly hits: readonly Cell[];
  readonly prospects: readonly Prospects[];
}

export function survey(chart: Chart, waters: Waters, prior: Prior): Survey {
  const { rules } = chart;
  const { marks } = waters;
  const { spacing } = prior;
  const hits: Cell[] = [];
  marks.forEach((mark, cell) => mark === 'hit' && hits.push(cell));
  const wrecks = waters.wrecks.map(({ ship, placement }) => boxOf(shipOf(rules, ship), placement));
  const offLimits = (rules.touching ? [] : hits).map((cell): [Cell, Box] => {
    const { row, col } = coordinateOf(rules.board, cell);
    return [cell, { top: row, bottom: row, left: col, right: col }];
  });

  const weights = zeros(chart.sites.length);
  const prospects = chart.squadrons.map(({ ships, size, sites }) => {
    const afloat = ships.filter((ship) => !isSunk(waters, ship)).length;
    const [unfound, wounded]: [Site[], Site[]] = [[], []];
    for (const site of afloat ? sites : []) {
      const damage = damageAt(site, waters);
      if (damage >= size) continue;
      let weight = at(prior.weights, site.index);
      if (spacing !== ANY_SPACING)
        for (const wreck of wrecks) weight *= affinity(site, wreck, spacing);
      for (const [cell, box] of offLimits)
        if (!affinity(site, box, spacing) && !site.cells.includes(cell)) weight = 0;
      weights[site.index] = weight;
      if (weight) (damage ? wounded : unfound).push(site);
    }
    return { size, afloat, unfound, wounded };
  });
  return { chart, waters, hits, prospects, weights, spacing };
}

/** How many hits a ship here would have taken. Infinite if it cannot be here. */
export function damageAt({ cells }: Site, { marks }: Waters): number {
  let damage = 0;
  for (const cell of cells) {
    const mark = marks[cell];
    if (mark === 'hit') damage++;
    else if (mark !== 'unknown') return Infinity;
  }
  return damage;
}
