import { cellCount, cellsAround } from './board.ts';
import { packFleet } from './fit.ts';
import type { Layout } from './layout.ts';
import { pick, type Random } from './random.ts';
import type { Rules } from './rules.ts';
import { berthsOf, type Berth, type Placement } from './shape.ts';

const MAX_DRAWS = 50_000;

/**
 * A random legal layout for a fleet that fits. Redrawing the whole fleet on any clash makes every
 * layout equally likely; on a board too tight for that, a shuffled search stands in.
 */
export function randomLayout(rules: Rules, random: Random): Layout {
  const berths = rules.fleet.map(({ shape }) => berthsOf(rules.board, shape));
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const layout = drawFleet(rules, berths, random);
    if (layout) return layout;
  }
  for (const order of [random, undefined]) {
    const packing = packFleet(rules, order);
    if (typeof packing !== 'string') return packing;
  }
  throw new RangeError('The fleet does not fit the board');
}

function drawFleet(rules: Rules, berths: Berth[][], random: Random): Layout | undefined {
  const taken = new Uint8Array(cellCount(rules.board));
  const layout: Placement[] = [];
  for (const choices of berths) {
    const { placement, cells } = pick(choices, random);
    if (cells.some((cell) => taken[cell])) return undefined;
    for (const cell of cells) taken[cell] = 1;
    if (!rules.touching) for (const cell of cellsAround(rules.board, cells)) taken[cell] = 1;
    layout.push(placement);
  }
  return layout;
}
