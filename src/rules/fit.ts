import { cellAt, cellCount, MAX_BOARD_SIDE, type Board, type Cell } from './board.ts';
import type { Layout } from './layout.ts';
import { shuffled, type Random } from './random.ts';
import type { Rules } from './rules.ts';
import { berthsOf, footprint, type Berth, type Placement, type Shape } from './shape.ts';

/** A search that gives up says `too-tight`: the fleet may or may not fit. */
export type Packing = Layout | 'too-small' | 'too-tight';

/** The rules have no clock, so the search is bounded in steps. */
const STEP_LIMIT = 100_000;

/** Ships of one shape, which the search need not tell apart. */
interface Squadron {
  readonly unplaced: number[];
  readonly area: number;
  readonly berthsByFirstCell: Map<Cell, Berth[]>;
}

/**
 * Finds a legal layout by exhaustive search: the first free cell either begins a ship or is left
 * empty, and only so many cells can be left empty. With `random` the layout varies.
 */
export function packFleet(rules: Rules, random?: Random): Packing {
  const margin = rules.touching ? 0 : 1;
  const floor = { rows: rules.board.rows + margin, cols: rules.board.cols + margin };
  const squadrons = formSquadrons(rules, floor, margin);
  if (squadrons.some(({ area }) => area === 0)) return 'too-small';

  const taken = new Uint8Array(cellCount(floor));
  const layout: Placement[] = [];
  const deadEnds = new Set<string>();

  const fill = (from: Cell, spare: number, shipsLeft: number): boolean => {
    if (shipsLeft === 0) return true;
    if (spare < 0 || deadEnds.size > STEP_LIMIT) return false;
    const cell = taken.indexOf(0, from);
    // What is left to do depends only on this, and a position reached before has failed before.
    const ahead = taken.subarray(cell, taken.lastIndexOf(1) + 1).join('');
    const position = `${cell} ${ahead} ${squadrons.map(({ unplaced }) => unplaced.length).join()}`;
    if (deadEnds.has(position)) return false;
    deadEnds.add(position);
    const skip = (): boolean => fill(cell + 1, spare - 1, shipsLeft);
    const choices = squadrons.flatMap(({ unplaced, berthsByFirstCell }) =>
      (berthsByFirstCell.get(cell) ?? []).map(({ cells, placement }) => (): boolean => {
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

  const needed = squadrons.reduce((sum, { area, unplaced }) => sum + area * unplaced.length, 0);
  if (fill(0, taken.length - needed, rules.fleet.length)) return layout;
  return deadEnds.size > STEP_LIMIT ? 'too-tight' : 'too-small';
}

function formSquadrons(rules: Rules, floor: Board, margin: number): Squadron[] {
  const squadrons = new Map<string, Squadron>();
  rules.fleet.forEach(({ shape }, ship) => {
    const squadron = squadrons.get(String(shape)) ?? formSquadron(shape);
    squadron.unplaced.push(ship);
    squadrons.set(String(shape), squadron);
  });
  return [...squadrons.values()];

  // Two ships touch exactly when they overlap after each has grown by a cell to the south and east.
  function formSquadron(shape: Shape): Squadron {
    const berthsByFirstCell = new Map<Cell, Berth[]>();
    let area = 0;
    for (const { placement } of berthsOf(rules.board, shape)) {
      const corners = footprint(shape, placement).map((part) => cellAt(floor, part));
      const growth = margin ? [0, 1, floor.cols, floor.cols + 1] : [0];
      const cells = [...new Set(corners.flatMap((cell) => growth.map((step) => cell + step)))];
      const first = Math.min(...cells);
      berthsByFirstCell.set(first, [...(berthsByFirstCell.get(first) ?? []), { placement, cells }]);
      area = cells.length;
    }
    return { unplaced: [], area, berthsByFirstCell };
  }
}

export const fits = (rules: Rules): boolean => typeof packFleet(rules) !== 'string';

/** The board that holds the fleet with the fewest rows and columns added; the squarest on a tie. */
export function nearestBoard(rules: Rules): Board | undefined {
  const boards: Board[] = [];
  for (let rows = rules.board.rows; rows <= MAX_BOARD_SIDE; rows++)
    for (let cols = rules.board.cols; cols <= MAX_BOARD_SIDE; cols++) boards.push({ rows, cols });
  return boards
    .sort((a, b) => a.rows + a.cols - b.rows - b.cols || cellCount(b) - cellCount(a))
    .find((board) => fits({ ...rules, board }));
}
