import { err, ok, type Result } from '../lib/result.ts';
import { cellAt, cellCount, type Board, type Cell } from './board.ts';
import type { Layout } from './layout.ts';
import { shuffled, type Random } from './random.ts';
import { placementsOfShip, type Rules, type Ship } from './rules.ts';
import { footprint, type PossiblePlacement, type Placement } from './shape.ts';

/** A search that gives up says `too-tight`: the fleet may or may not fit. */
export type FitError = 'too-small' | 'too-tight';

/** The search is limited in steps and not in time, so that every device gets the same result. */
const FULL_SEARCH = 100_000;
export const QUICK_SEARCH = 3000;

/** Ships of one shape, which the search need not tell apart. */
interface ShipGroup {
  readonly unplaced: number[];
  readonly area: number;
  readonly placementsByFirstCell: Map<Cell, PossiblePlacement[]>;
}

/**
 * Finds a legal layout by exhaustive search: the first free cell either begins a ship or is left
 * empty, and only so many cells can be left empty. With `random` the layout varies.
 */
export function packFleet(
  rules: Rules,
  limit = FULL_SEARCH,
  random?: Random,
): Result<Layout, FitError> {
  const margin = rules.touching ? 0 : 1;
  const grid = { rows: rules.board.rows + margin, cols: rules.board.cols + margin };
  const groups = groupByShape(rules, grid, margin);
  if (groups.some(({ area }) => area === 0)) return err('too-small');

  const taken = new Uint8Array(cellCount(grid));
  const layout: Placement[] = [];
  // A ship that can dive takes no room on the surface. Rule sets have at most one.
  for (const [index, ship] of rules.fleet.entries()) {
    if (!ship.dives) continue;
    const deepest = placementsOfShip(rules.board, ship).at(-1);
    if (!deepest) return err('too-small');
    layout[index] = deepest.placement;
  }
  const deadEnds = new Set<string>();

  const fill = (from: Cell, spare: number, shipsLeft: number): boolean => {
    if (shipsLeft === 0) return true;
    if (spare < 0 || deadEnds.size > limit) return false;
    const cell = taken.indexOf(0, from);
    // The rest of the search depends only on this key, so a key that was seen before has failed
    // before.
    const ahead = taken.subarray(cell, taken.lastIndexOf(1) + 1).join('');
    const position = `${cell} ${ahead} ${groups.map(({ unplaced }) => unplaced.length).join()}`;
    if (deadEnds.has(position)) return false;
    deadEnds.add(position);
    const skip = (): boolean => fill(cell + 1, spare - 1, shipsLeft);
    const choices = groups.flatMap(({ unplaced, placementsByFirstCell }) =>
      (placementsByFirstCell.get(cell) ?? []).map(({ cells, placement }) => (): boolean => {
        const ship = cells.some((part) => taken[part]) ? undefined : unplaced.pop();
        if (ship === undefined) return false;
        layout[ship] = placement;
        for (const part of cells) taken[part] = 1;
        if (fill(cell + 1, spare, shipsLeft - 1)) return true;
        for (const part of cells) taken[part] = 0;
        unplaced.push(ship);
        return false;
      }),
    );
    choices.push(skip);
    return (random ? shuffled(choices, random) : choices).some((choice) => choice());
  };

  const needed = groups.reduce((sum, { area, unplaced }) => sum + area * unplaced.length, 0);
  const onSurface = rules.fleet.filter(({ dives }) => !dives).length;
  if (fill(0, taken.length - needed, onSurface)) return ok(layout);
  return err(deadEnds.size > limit ? 'too-tight' : 'too-small');
}

function groupByShape(rules: Rules, grid: Board, margin: number): ShipGroup[] {
  const groups = new Map<string, ShipGroup>();
  rules.fleet.forEach((ship, index) => {
    if (ship.dives) return;
    const kind = String([ship.shape, ship.lies]);
    const group = groups.get(kind) ?? newGroup(ship);
    group.unplaced.push(index);
    groups.set(kind, group);
  });
  // Large ships are the hardest to find room for, so they are tried first.
  return [...groups.values()].sort((a, b) => b.area - a.area);

  // Two ships touch exactly when they overlap after each has grown by a cell to the south and east.
  function newGroup(ship: Ship): ShipGroup {
    const placementsByFirstCell = new Map<Cell, PossiblePlacement[]>();
    let area = 0;
    for (const { placement } of placementsOfShip(rules.board, ship)) {
      const corners = footprint(ship.shape, placement).map((part) => cellAt(grid, part));
      const growth = margin ? [0, 1, grid.cols, grid.cols + 1] : [0];
      const cells = [...new Set(corners.flatMap((cell) => growth.map((step) => cell + step)))];
      const first = Math.min(...cells);
      placementsByFirstCell.set(first, [
        ...(placementsByFirstCell.get(first) ?? []),
        { placement, cells },
      ]);
      area = cells.length;
    }
    return { unplaced: [], area, placementsByFirstCell };
  }
}
