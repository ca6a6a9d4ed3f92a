import type { Cell } from '../../rules/board.ts';
import { add, at, total, zeros, type Sums } from '../vector.ts';
import type { Site } from './chart.ts';
import { affinity } from './spacing.ts';
import { damageAt, type Survey } from './survey.ts';

/** No more combinations of sites than this are gone through for each layout that is wanted. */
const COMBINATIONS_PER_LAYOUT = 40;

/** One way in which all the ships afloat can lie. */
export interface Possibility {
  readonly sites: readonly Site[];
  readonly weight: number;
}

/** Every layout that fits the answers, or nothing if there are more than `limit`. */
export function possibilities(survey: Survey, limit: number): Possibility[] | undefined {
  const { prospects, waters, hits, weights, spacing } = survey;
  const combinations = prospects.reduce(
    (product, { afloat, unfound, wounded }) =>
      product * (unfound.length + wounded.length) ** afloat,
    1,
  );
  if (combinations > limit * COMBINATIONS_PER_LAYOUT) return undefined;
  const choices = prospects.flatMap(({ afloat, unfound, wounded }) =>
    Array<Site[]>(afloat).fill([...wounded, ...unfound]),
  );

  const found: Possibility[] = [];
  const extend = (sites: Site[], weight: number, damage: number): void => {
    const next = choices[sites.length];
    if (!next && damage === hits.length) found.push({ sites, weight });
    for (const site of next ?? []) {
      if (found.length > limit) return;
      // Ships that are alike are taken in one order only.
      const last = sites.at(-1);
      if (last?.squadron === site.squadron && last.index >= site.index) continue;
      const fit = sites.reduce((product, other) => product * affinity(site, other, spacing), 1);
      if (fit)
        extend(
          [...sites, site],
          weight * fit * at(weights, site.index),
          damage + damageAt(site, waters),
        );
    }
  };
  extend([], 1, 0);
  return found.length > limit || found.length === 0 ? undefined : found;
}

/** For each cell, the weight of the layouts that have a ship there. */
export function weightByCell(layouts: readonly Possibility[], cells: number): Sums {
  const sums = zeros(cells);
  for (const { sites, weight } of layouts)
    for (const site of sites) for (const cell of site.cells) add(sums, cell, weight);
  return sums;
}

/** Plays the game out over every layout from each of the cells, and takes the one with fewest misses. */
export function playOut(
  { waters }: Survey,
  layouts: readonly Possibility[],
  cells: readonly Cell[],
): Cell {
  const fired = waters.marks.map((mark) => mark !== 'unknown');

  /** The weight of all the misses to come, if this cell is next and the likeliest one always after it. */
  const missesFrom = (cell: Cell, left: readonly Possibility[]): number => {
    fired[cell] = true;
    const byAnswer = new Map<Site | boolean, Possibility[]>();
    for (const layout of left) {
      const struck = layout.sites.find((site) => site.cells.includes(cell));
      const answer = struck?.cells.every((part) => fired[part]) ? struck : struck !== undefined;
      const alike = byAnswer.get(answer);
      if (alike) alike.push(layout);
      else byAnswer.set(answer, [layout]);
    }
    let misses = total(byAnswer.get(false)?.map(({ weight }) => weight) ?? []);
    for (const alike of byAnswer.values()) {
      const next = alike.length > 1 ? likeliest(alike) : undefined;
      if (next !== undefined) misses += missesFrom(next, alike);
    }
    fired[cell] = false;
    return misses;
  };

  const likeliest = (left: readonly Possibility[]): Cell | undefined => {
    const sums = weightByCell(left, fired.length);
    let best: Cell | undefined;
    for (let cell = 0, top = 0; cell < sums.length; cell++)
      if (at(sums, cell) > top && !fired[cell]) {
        best = cell;
        top = at(sums, cell);
      }
    return best;
  };

  // An earlier cell, which the caller prefers, gives way only to one that is clearly better.
  const margin = 1e-6 * total(layouts.map(({ weight }) => weight));
  return cells
    .map((cell) => ({ cell, misses: missesFrom(cell, layouts) }))
    .reduce((best, other) => (other.misses < best.misses - margin ? other : best)).cell;
}
