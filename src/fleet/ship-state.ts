import type { Aim, Answer, ShotResult, Wreck } from '../game/record.ts';
import { coordinateOf, type Cell } from '../rules/board.ts';
import { OFFSET_BY_HEADING, type Heading } from '../rules/fleet-move.ts';
import { sameDepth, shipCells, type Layout } from '../rules/layout.ts';
import { hasLaser, shipOf, type Rules } from '../rules/rules.ts';
import { footprint, liesAtSea, partsOf, type Placement } from '../rules/shape.ts';
import { weaponResultKindOf } from '../rules/weapons.ts';

/** A ship as its owner knows it. */
export interface ShipState {
  readonly placement: Placement;
  /** The parts that shots have reached, by their place in the shape, so damage moves with the ship. */
  readonly hitParts: readonly number[];
  readonly sunk: boolean;
}

export const undamagedShips = (layout: Layout): readonly ShipState[] =>
  layout.map((placement) => ({ placement, hitParts: [], sunk: false }));

/** A fleet after a turn's fire at it, and the true answer. */
export function takeFire(
  rules: Rules,
  before: readonly ShipState[],
  { cells, use }: Aim,
): [readonly ShipState[], Answer] {
  const reports = use ? weaponResultKindOf(use) : 'every-cell';
  const laser = facesLaser(rules, before);
  const results: ShotResult[] = [];
  let ships = before;
  for (const cell of cells) {
    const [after, result] = strike(rules, ships, cell, laser);
    ships = after;
    results.push(result);
    if (result.hit && reports === 'first-hit') break;
  }
  return reports === 'count'
    ? [before, { results: [], count: results.filter(({ hit }) => hit).length }]
    : [ships, { results }];
}

/** A fleet after a shot at one cell, and the true answer. */
export function strike(
  rules: Rules,
  before: readonly ShipState[],
  cell: Cell,
  laser: boolean,
): [readonly ShipState[], ShotResult] {
  let hit = false;
  const sunk: Wreck[] = [];
  const after = before.map((shipState, ship): ShipState => {
    const { submerged, ...place } = shipState.placement;
    const part =
      shipState.sunk || (submerged && !laser) ? -1 : shipCells(rules, ship, place).indexOf(cell);
    if (part < 0) return shipState;

    const parts = partsOf(shipOf(rules, ship).shape);
    const hitParts = [...new Set([...shipState.hitParts, part])];
    if (parts[part] === 'A' && !shipState.hitParts.includes(part))
      return { ...shipState, hitParts };
    hit = true;
    const hasQuarters = /[QA]/.test(parts);
    const sinks = hasQuarters ? parts[part] !== '#' : hitParts.length === parts.length;
    // A wreck is reported without its depth.
    if (sinks) sunk.push({ ship, placement: place });
    return { ...shipState, hitParts, sunk: sinks };
  });
  const result: ShotResult = { hit, sunk };
  const givesDistance = rules.torpedoes?.hydrophone && !result.hit;
  return [
    after,
    givesDistance ? { ...result, distance: distanceFrom(rules, after, cell) } : result,
  ];
}

/** Whether the other side has the laser, which it earns by sinking these ships. */
const facesLaser = (rules: Rules, shipStates: readonly ShipState[]): boolean =>
  hasLaser(rules, shipStates.filter(({ sunk }) => sunk).length);

/** Rows plus columns to the nearest ship afloat. */
function distanceFrom(rules: Rules, shipStates: readonly ShipState[], cell: Cell): number {
  const { row, col } = coordinateOf(rules.board, cell);
  const afloat = shipStates.flatMap(({ placement, sunk }, ship) =>
    sunk ? [] : footprint(shipOf(rules, ship).shape, placement),
  );
  return Math.min(...afloat.map((part) => Math.abs(part.row - row) + Math.abs(part.col - col)));
}

/**
 * The fleet after every ship that can has gone one cell, or nothing if none can. A ship stays if it
 * would leave the board, or run into an island, a wreck or a staying ship at its own depth.
 */
export function moveShips(
  rules: Rules,
  shipStates: readonly ShipState[],
  heading: Heading,
): readonly ShipState[] | undefined {
  const step = OFFSET_BY_HEADING[heading];
  const ships = shipStates.map((shipState, ship) => {
    const from = shipState.placement;
    const to = { ...from, row: from.row + step.row, col: from.col + step.col };
    const stays = shipState.sunk || !liesAtSea(rules.board, shipOf(rules, ship).shape, to);
    return {
      shipState,
      to,
      stays,
      here: shipCells(rules, ship, from),
      there: shipCells(rules, ship, to),
    };
  });
  type Mover = (typeof ships)[number];
  const isBlocked = (ship: Mover): boolean =>
    !ship.stays &&
    ships.some(
      (other) =>
        other.stays &&
        sameDepth(ship.to, other.to) &&
        ship.there.some((cell) => other.here.includes(cell)),
    );
  for (let blocked; (blocked = ships.find(isBlocked));) blocked.stays = true;

  if (ships.every(({ stays }) => stays)) return undefined;
  return ships.map(({ shipState, to, stays }) =>
    stays ? shipState : { ...shipState, placement: to },
  );
}
