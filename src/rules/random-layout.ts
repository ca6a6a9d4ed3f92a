import { cellCount, cellsAround, type Cell } from './board.ts';
import { packFleet, QUICK_SEARCH } from './fit.ts';
import { packingOf } from './known-packings.ts';
import type { Layout } from './layout.ts';
import { pick, type Random } from './random.ts';
import { placementsOfShip, type Rules } from './rules.ts';
import type { PossiblePlacement, Placement } from './shape.ts';

const UNIFORM_DRAWS = 50_000;
const RETRYING_DRAWS = 200;
const TRIES_PER_SHIP = 100;

/**
 * A random legal layout for a fleet that fits. Redrawing the whole fleet on any clash makes every
 * layout equally likely. Where that is too slow, only the ship that clashed is redrawn; and on a board
 * too tight even for that, `packFleet` searches for one.
 */
export function randomLayout(rules: Rules, random: Random): Layout {
  const { board } = rules;
  const placementsByShip = rules.fleet.map((ship) => placementsOfShip(board, ship));
  const depthBitOf = ({ placement }: PossiblePlacement): number => (placement.submerged ? 2 : 1);
  const blockedCache = new Map<PossiblePlacement, readonly Cell[]>();
  const cellsBlockedBy = (candidate: PossiblePlacement): readonly Cell[] => {
    const { cells } = candidate;
    const blocked =
      blockedCache.get(candidate) ??
      (rules.touching ? cells : [...cells, ...cellsAround(board, cells)]);
    blockedCache.set(candidate, blocked);
    return blocked;
  };

  const drawFleet = (triesPerShip: number): Layout | undefined => {
    // One bit for each depth.
    const taken = new Uint8Array(cellCount(board));
    const clashes = (candidate: PossiblePlacement): boolean =>
      candidate.cells.some((cell) => (taken[cell] ?? 0) & depthBitOf(candidate));
    const layout: Placement[] = [];
    for (const choices of placementsByShip) {
      let candidate = pick(choices, random);
      for (let tries = 1; clashes(candidate); candidate = pick(choices, random))
        if (tries++ === triesPerShip) return undefined;
      for (const cell of cellsBlockedBy(candidate))
        taken[cell] = (taken[cell] ?? 0) | depthBitOf(candidate);
      layout.push(candidate.placement);
    }
    return layout;
  };

  for (let draw = 0; draw < UNIFORM_DRAWS + RETRYING_DRAWS; draw++) {
    const layout = drawFleet(draw < UNIFORM_DRAWS ? 1 : TRIES_PER_SHIP);
    if (layout) return layout;
  }
  const varied = packFleet(rules, QUICK_SEARCH, random);
  const packing = varied.ok ? varied : packingOf(rules);
  if (!packing.ok) throw new RangeError('The fleet does not fit the board');
  return packing.value;
}
