import { err, ok, type Result } from '../lib/result.ts';
import type { Coordinate } from './board.ts';
import type { Layout } from './layout.ts';
import { shuffled, type Random } from './random.ts';
import { mayLie, placementsOfShip, type Rules, type Ship } from './rules.ts';
import { footprint, liesAtSea, rotationsOf, staysOnBoard } from './shape.ts';
import type { Placement, Rotation } from './shape.ts';

/** A search that gives up says `too-tight`: the fleet may or may not fit. */
export type FitError = 'too-small' | 'too-tight';

/** The search is limited in steps and not in time, so that every device gets the same result. */
const FULL_SEARCH = 100_000;
export const QUICK_SEARCH = 3000;

/** The order in which a search numbers the cells. */
interface CellOrder {
  numberOf(at: Coordinate): number;
  coordinateOf(cell: number): Coordinate;
}

/** A ship in one rotation. */
interface Piece {
  readonly rotation: Rotation;
  /** Its lowest-numbered cell, from the top left corner of the box around it. */
  readonly first: Coordinate;
  /** One bit for each cell that it takes, where bit 0 is `first`. */
  readonly bits: bigint;
  readonly area: number;
}

/** Ships of one shape, which the search need not tell apart. */
interface ShipGroup {
  readonly ship: Ship;
  readonly unplaced: number[];
  readonly area: number;
  readonly pieces: readonly Piece[];
}

/** Finds a legal layout by exhaustive search. With `random` the layout varies. */
export function packFleet(
  rules: Rules,
  limit = FULL_SEARCH,
  random?: Random,
): Result<Layout, FitError> {
  // Going along the board's shorter side gives far fewer different states. Rules that row by row
  // found to fit may be in a save, so that order is always tried before giving up.
  const byColumns = rules.board.cols > rules.board.rows && search(rules, 'columns', limit, random);
  return byColumns && byColumns.error !== 'too-tight'
    ? byColumns
    : search(rules, 'rows', limit, random);
}

/** The first free cell either begins a ship or is left empty, and only so many can be left empty. */
function search(
  rules: Rules,
  by: 'rows' | 'columns',
  limit: number,
  random?: Random,
): Result<Layout, FitError> {
  const { board, fleet } = rules;
  // Two ships touch exactly when they overlap after each has grown by a cell to the south and east.
  const margin = rules.touching ? 0 : 1;
  const [rows, cols] = [board.rows + margin, board.cols + margin];
  const order = cellOrder(by, rows, cols);
  const groups = groupByShape(rules, order);
  if (groups.some(({ pieces }) => pieces.length === 0)) return err('too-small');

  const layout: Placement[] = [];
  // A ship that can dive takes no room on the surface. Rule sets have at most one.
  for (const [index, ship] of fleet.entries()) {
    if (!ship.dives) continue;
    const deepest = placementsOfShip(board, ship).at(-1);
    if (!deepest) return err('too-small');
    layout[index] = deepest.placement;
  }
  const choices = [
    ...groups.flatMap((group) => group.pieces.map((piece) => ({ group, piece }))),
    'leave-empty' as const,
  ];
  const deadEnds = new Set<string>();

  /** `taken` has a bit for each cell from `cell` on. `spare` more cells may be left empty. */
  const fill = (cell: number, taken: bigint, spare: number, shipsLeft: number): boolean => {
    if (shipsLeft === 0) return true;
    if (spare < 0 || deadEnds.size > limit) return false;
    if (taken & 1n) return fill(cell + 1, taken >> 1n, spare, shipsLeft);
    // The rest of the search depends only on this state, so one that was seen before has failed.
    const counts = groups.map(({ unplaced }) => unplaced.length);
    const state = String.fromCharCode(cell, ...counts) + taken.toString(32);
    if (deadEnds.has(state)) return false;
    deadEnds.add(state);

    const { row, col } = order.coordinateOf(cell);
    return (random ? shuffled(choices, random) : choices).some((choice) => {
      if (choice === 'leave-empty') return fill(cell + 1, taken >> 1n, spare - 1, shipsLeft);
      const { ship, unplaced } = choice.group;
      const { bits, first, rotation } = choice.piece;
      const index = unplaced.at(-1);
      if (index === undefined || taken & bits) return false;
      const placement = { row: row - first.row, col: col - first.col, rotation };
      if (!liesAtSea(board, ship.shape, placement)) return false;
      layout[index] = placement;
      unplaced.pop();
      if (fill(cell, taken | bits, spare, shipsLeft - 1)) return true;
      unplaced.push(index);
      return false;
    });
  };

  const needed = groups.reduce((sum, { area, unplaced }) => sum + area * unplaced.length, 0);
  const onSurface = fleet.filter(({ dives }) => !dives).length;
  // Land counts among the cells that are left empty. It is not marked as taken, since a ship's margin may cover it.
  if (needed > rows * cols - (margin ? 0 : (board.islands?.length ?? 0))) return err('too-small');
  if (fill(0, 0n, rows * cols - needed, onSurface)) return ok(layout);
  return err(deadEnds.size > limit ? 'too-tight' : 'too-small');
}

const cellOrder = (by: 'rows' | 'columns', rows: number, cols: number): CellOrder =>
  by === 'rows'
    ? {
        numberOf: ({ row, col }) => row * cols + col,
        coordinateOf: (cell) => ({ row: Math.floor(cell / cols), col: cell % cols }),
      }
    : {
        numberOf: ({ row, col }) => col * rows + row,
        coordinateOf: (cell) => ({ row: cell % rows, col: Math.floor(cell / rows) }),
      };

function groupByShape(rules: Rules, order: CellOrder): ShipGroup[] {
  const groups = new Map<string, ShipGroup>();
  rules.fleet.forEach((ship, index) => {
    if (ship.dives) return;
    const kind = String([ship.shape, ship.lies]);
    const pieces = groups.get(kind)?.pieces ?? piecesOf(ship, rules, order);
    const unplaced = [...(groups.get(kind)?.unplaced ?? []), index];
    groups.set(kind, { ship, pieces, unplaced, area: pieces[0]?.area ?? 0 });
  });
  // Large ships are the hardest to find room for, so they are tried first.
  return [...groups.values()].sort((a, b) => b.area - a.area);
}

/** The ship in each rotation in which it fits on the board, grown if ships may not touch. */
function piecesOf(ship: Ship, { board, touching }: Rules, order: CellOrder): Piece[] {
  const growth = touching ? [0] : [0, 1];
  const grow = ({ row, col }: Coordinate): number[] =>
    growth.flatMap((down) =>
      growth.map((east) => order.numberOf({ row: row + down, col: col + east })),
    );
  return rotationsOf(ship.shape)
    .map((rotation) => ({ row: 0, col: 0, rotation }))
    .filter((corner) => mayLie(ship, corner.rotation) && staysOnBoard(board, ship.shape, corner))
    .map((corner) => {
      const cells = [...new Set(footprint(ship.shape, corner).flatMap(grow))];
      const first = Math.min(...cells);
      return {
        rotation: corner.rotation,
        first: order.coordinateOf(first),
        bits: cells.reduce((bits, cell) => bits | (1n << BigInt(cell - first)), 0n),
        area: cells.length,
      };
    });
}
