// Measures how lucky each shot at a uniformly random Classic fleet was, in shots.
//
// Given the other ships and the answers so far, a ship is as likely to be at one of its remaining sites
// as at another. So the exact chance of hitting it is known, and "hit, less that chance" has mean zero
// whatever it is multiplied by. The multiplier is what a hit is worth, as a small network, the critic,
// judges it. A poor critic leaves more noise in a result; it cannot move its mean.
import { boxOf, drawChart, type Site } from '../../src/computer/admiral/chart.ts';
import { minimumCover } from '../../src/computer/admiral/cover.ts';
import { evaluate, type Network } from '../../src/computer/admiral/network.ts';
import { affinity, ANY_SPACING } from '../../src/computer/admiral/spacing.ts';
import type { Cell } from '../../src/rules/board.ts';
import type { Layout } from '../../src/rules/layout.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import { shipOf } from '../../src/rules/rules.ts';
import { cellsOf } from '../../src/rules/shape.ts';

const CHART = drawChart(CLASSIC);
const PER_SHIP = 6;

export const CRITIC_INPUTS = PER_SHIP * CLASSIC.fleet.length + 1;

/** What the shots have shown of one ship, by themselves. */
interface Trail {
  readonly size: number;
  readonly hits: number;
  readonly sites: number;
  /** About how many shots would be sure to find it. */
  readonly search: number;
}

export interface Step {
  /** The position before the shot, as the critic sees it. */
  readonly position: Float64Array;
  readonly hit: boolean;
  /** The misses that the shot's answer added to the game, beyond what was to be expected of it. */
  readonly misfortune: number;
}

/** The misses still to come. */
export const missesLeft = (critic: Network, position: Float64Array): number =>
  10 * evaluate(critic, position);

function describe(
  position: Float64Array,
  ship: number,
  { size, hits, sites, search }: Trail,
): void {
  const from = ship * PER_SHIP;
  const sunk = hits === size;
  position[from] = hits ? -0.5 : 0.5;
  position[from + 1] = hits ? 0 : sites / 80;
  position[from + 2] = hits ? 0 : Math.sqrt(sites) / 8;
  position[from + 3] = hits && !sunk ? Math.log(sites) / 2 : 0;
  position[from + 4] = sunk ? 0.5 : hits === 1 ? -0.5 : 0;
  position[from + 5] = hits ? 0 : search / 15;
}

/** How many shots would be sure to find a ship, before and after a miss at a cell. */
function searches(size: number, sites: readonly Site[], cell: Cell): [number, number] {
  if (size === 2) {
    const cover = minimumCover(CHART.cells, sites);
    return [cover.size, cover.size - Number(cover.cells[cell])];
  }
  // Sites that share no cell need a shot each.
  const disjoint = (missed?: Cell): number => {
    const taken = Array<boolean>(CHART.cells).fill(false);
    if (missed !== undefined) taken[missed] = true;
    let count = 0;
    for (const { cells } of sites) {
      if (cells.some((part) => taken[part])) continue;
      for (const part of cells) taken[part] = true;
      count++;
    }
    return count;
  };
  return [disjoint(), disjoint(cell)];
}

export function traceLuck(critic: Network, layout: Layout, shots: readonly Cell[]): Step[] {
  const boxes = layout.map((placement, ship) => boxOf(shipOf(CLASSIC, ship), placement));
  const ships = layout.map((placement, ship) => {
    const sites: readonly Site[] =
      CHART.squadrons.find(({ ships }) => ships.includes(ship))?.sites ?? [];
    const isFree = (site: Site): boolean =>
      boxes.every((box, other) => other === ship || affinity(site, box, ANY_SPACING));
    const cells = cellsOf(CLASSIC.board, shipOf(CLASSIC, ship).shape, placement);
    return { cells, size: cells.length, hits: 0, sites, free: new Set(sites.filter(isFree)) };
  });

  return shots.map((cell, fired): Step => {
    const [position, missed] = [new Float64Array(CRITIC_INPUTS), new Float64Array(CRITIC_INPUTS)];
    position[CRITIC_INPUTS - 1] = fired / 25 - 1;
    missed[CRITIC_INPUTS - 1] = (fired + 1) / 25 - 1;
    const splits = ships.map((ship, number) => {
      const { size, hits, sites } = ship;
      const through = sites.filter(({ cells }) => cells.includes(cell));
      const [search, after] = hits ? [0, 0] : searches(size, sites, cell);
      describe(position, number, { size, hits, sites: sites.length, search });
      describe(missed, number, {
        size,
        hits,
        sites: Math.max(1, sites.length - through.length),
        search: after,
      });
      return { ship, through };
    });

    const afterMiss = 1 + missesLeft(critic, missed);
    let [misfortune, anyHit] = [0, false];
    splits.forEach(({ ship, through }, number) => {
      if (through.length === 0) return;
      const hit = ship.cells.includes(cell);
      const chance = through.filter((site) => ship.free.has(site)).length / ship.free.size;
      const struck = missed.slice();
      describe(struck, number, {
        size: ship.size,
        hits: ship.hits + 1,
        sites: through.length,
        search: 0,
      });
      misfortune += (Number(hit) - chance) * (missesLeft(critic, struck) - afterMiss);

      anyHit ||= hit;
      ship.hits += Number(hit);
      ship.sites = hit ? through : ship.sites.filter((site) => !through.includes(site));
      if (hit) ship.free = new Set(through.filter((site) => ship.free.has(site)));
      else for (const site of through) ship.free.delete(site);
    });
    return { position, hit: anyHit, misfortune };
  });
}
