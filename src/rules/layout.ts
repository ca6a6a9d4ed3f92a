import { cellsAround, type Cell } from './board.ts';
import { mayLie, shipOf, type Rules } from './rules.ts';
import { placementsOfShape, cellsOf, extentOf, nextRotation, staysOnBoard } from './shape.ts';
import { isAground, type Placement } from './shape.ts';

/** Where each ship lies, in the fleet's order. */
export type Layout = readonly Placement[];

/** An unfinished layout: `null` is a ship that has not been placed yet. */
export type Draft = readonly (Placement | null)[];

/** Why a ship cannot lie somewhere. */
export type Obstacle =
  | { readonly reason: 'off-board' | 'aground' }
  | { readonly reason: 'overlaps' | 'touches'; readonly other: number };

export const shipCells = (rules: Rules, ship: number, placement: Placement): Cell[] =>
  cellsOf(rules.board, shipOf(rules, ship).shape, placement);

export const sameDepth = (a: Placement, b: Placement): boolean => a.submerged === b.submerged;

/** The ship at a cell. Where there are two, the one on the surface. */
export function shipAt(rules: Rules, draft: Draft, cell: Cell): number | undefined {
  const ships = draft.flatMap((at, ship) =>
    at && shipCells(rules, ship, at).includes(cell) ? ship : [],
  );
  return ships.find((ship) => !draft[ship]?.submerged) ?? ships[0];
}

/** What stops a ship from moving to a placement. Its own present place is no obstacle. */
export function findObstacle(
  rules: Rules,
  draft: Draft,
  ship: number,
  placement: Placement,
): Obstacle | undefined {
  const { shape } = shipOf(rules, ship);
  if (!staysOnBoard(rules.board, shape, placement)) return { reason: 'off-board' };
  if (isAground(rules.board, shape, placement)) return { reason: 'aground' };
  const others = draft.map((at, other) =>
    at && other !== ship && sameDepth(at, placement) ? at : null,
  );
  const firstShipIn = (cells: Cell[]): number | undefined =>
    cells.map((cell) => shipAt(rules, others, cell)).find((other) => other !== undefined);

  const cells = shipCells(rules, ship, placement);
  const under = firstShipIn(cells);
  if (under !== undefined) return { reason: 'overlaps', other: under };
  const beside = rules.touching ? undefined : firstShipIn(cellsAround(rules.board, cells));
  return beside === undefined ? undefined : { reason: 'touches', other: beside };
}

export const hasOnlyLegalPlacements = (rules: Rules, draft: Draft): boolean =>
  draft.length === rules.fleet.length &&
  draft.every((placement, index) => {
    if (!placement) return true;
    const ship = shipOf(rules, index);
    const allowed = mayLie(ship, placement.rotation) && (ship.dives ?? !placement.submerged);
    return allowed && !findObstacle(rules, draft, index, placement);
  });

export const isComplete = (draft: Draft): draft is Layout => !draft.includes(null);

/** The free place nearest to where a ship would lie if it turned about its centre. */
export function rotatedPlacement(
  rules: Rules,
  draft: Draft,
  ship: number,
  from: Placement,
): Placement | undefined {
  const { shape } = shipOf(rules, ship);
  const rotation = nextRotation(shape, from.rotation);
  const [before, after] = [extentOf(shape, from.rotation), extentOf(shape, rotation)];
  // Rounding toward zero makes a second turn undo the first.
  const row = from.row + Math.trunc((before.rows - after.rows) / 2);
  const col = from.col + Math.trunc((before.cols - after.cols) / 2);
  const distance = (to: Placement): number => Math.hypot(to.row - row, to.col - col);

  return placementsOfShape(rules.board, shape)
    .map(({ placement }) => ({ ...from, ...placement }))
    .filter((placement) => placement.rotation === rotation)
    .sort((a, b) => distance(a) - distance(b))
    .find((placement) => !findObstacle(rules, draft, ship, placement));
}
