import { cellCount, cellsAround, type Cell } from './board.ts';
import { packFleet, QUICK_SEARCH } from './fit.ts';
import type { Layout } from './layout.ts';
import { pick, type Random } from './random.ts';
import { placementsOfShip, type Rules } from './rules.ts';
import type { PossiblePlacement, Placement } from './shape.ts';

const WHOLE_DRAWS = 50_000;
const PATIENT_DRAWS = 200;
const PATIENCE = 100;

/**
 * A random legal layout for a fleet that fits. Redrawing the whole fleet on any clash makes every
 * layout equally likely. Where that is too slow, only the ship that clashed is redrawn; and on a board
 * too tight even for that, a search stands in.
 */
export function randomLayout(rules: Rules, random: Random): Layout {
  const { board } = rules;
  const berths = rules.fleet.map((ship) => placementsOfShip(board, ship));
  const depthOf = ({ placement }: PossiblePlacement): number => (placement.submerged ? 2 : 1);
  const claims = new Map<PossiblePlacement, readonly Cell[]>();
  const claimOf = (berth: PossiblePlacement): readonly Cell[] => {
    const { cells } = berth;
    const claim =
      claims.get(berth) ?? (rules.touching ? cells : [...cells, ...cellsAround(board, cells)]);
    claims.set(berth, claim);
    return claim;
  };

  const drawFleet = (triesPerShip: number): Layout | undefined => {
    // One bit for each depth.
    const taken = new Uint8Array(cellCount(board));
    const clashes = (berth: PossiblePlacement): boolean =>
      berth.cells.some((cell) => (taken[cell] ?? 0) & depthOf(berth));
    const layout: Placement[] = [];
    for (const choices of berths) {
      let berth = pick(choices, random);
      for (let tries = 1; clashes(berth); berth = pick(choices, random))
        if (tries++ === triesPerShip) return undefined;
      for (const cell of claimOf(berth)) taken[cell] = (taken[cell] ?? 0) | depthOf(berth);
      layout.push(berth.placement);
    }
    return layout;
  };

  for (let draw = 0; draw < WHOLE_DRAWS + PATIENT_DRAWS; draw++) {
    const layout = drawFleet(draw < WHOLE_DRAWS ? 1 : PATIENCE);
    if (layout) return layout;
  }
  const varied = packFleet(rules, QUICK_SEARCH, random);
  const packing = typeof varied === 'string' ? packFleet(rules) : varied;
  if (typeof packing === 'string') throw new RangeError('The fleet does not fit the board');
  return packing;
}
