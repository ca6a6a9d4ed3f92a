import type { Result, Wreck } from '../game/record.ts';
import { coordinateOf, type Cell } from '../rules/board.ts';
import { sameDepth, shipCells } from '../rules/layout.ts';
import { STEPS, type Heading } from '../rules/orders.ts';
import { hasLaser, shipOf, type Rules } from '../rules/rules.ts';
import { footprint, partsOf, staysOnBoard, type Placement } from '../rules/shape.ts';

/** A ship as its owner knows it. */
export interface Vessel {
  readonly placement: Placement;
  /** The parts that shots have reached, by their place in the shape, so damage moves with the ship. */
  readonly struck: readonly number[];
  readonly sunk: boolean;
}

/** A fleet after a shot at it, and the true answer. */
export function strike(
  rules: Rules,
  before: readonly Vessel[],
  cell: Cell,
  laser: boolean,
): [readonly Vessel[], Result] {
  let hit = false;
  const sunk: Wreck[] = [];
  const after = before.map((vessel, ship): Vessel => {
    const { submerged, ...place } = vessel.placement;
    const part =
      vessel.sunk || (submerged && !laser) ? -1 : shipCells(rules, ship, place).indexOf(cell);
    if (part < 0) return vessel;

    const parts = partsOf(shipOf(rules, ship).shape);
    const struck = [...new Set([...vessel.struck, part])];
    if (parts[part] === 'A' && !vessel.struck.includes(part)) return { ...vessel, struck };
    hit = true;
    const hasQuarters = /[QA]/.test(parts);
    const sinks = hasQuarters ? parts[part] !== '#' : struck.length === parts.length;
    // A wreck is reported without its depth.
    if (sinks) sunk.push({ ship, placement: place });
    return { ...vessel, struck, sunk: sinks };
  });
  const result: Result = { hit, sunk };
  const listens = rules.torpedoes?.hydrophone && !result.hit;
  return [after, listens ? { ...result, distance: distanceFrom(rules, after, cell) } : result];
}

/** Whether the other side has the laser, which it earns by sinking these ships. */
export const facesLaser = (rules: Rules, vessels: readonly Vessel[]): boolean =>
  hasLaser(rules, vessels.filter(({ sunk }) => sunk).length);

/** Rows plus columns to the nearest ship afloat. */
function distanceFrom(rules: Rules, vessels: readonly Vessel[], cell: Cell): number {
  const { row, col } = coordinateOf(rules.board, cell);
  const afloat = vessels.flatMap(({ placement, sunk }, ship) =>
    sunk ? [] : footprint(shipOf(rules, ship).shape, placement),
  );
  return Math.min(...afloat.map((part) => Math.abs(part.row - row) + Math.abs(part.col - col)));
}

/**
 * The fleet after every ship that can has gone one cell, or nothing if none can. A ship stays if it
 * would leave the board or run into a wreck or a staying ship at its own depth.
 */
export function sail(
  rules: Rules,
  vessels: readonly Vessel[],
  heading: Heading,
): readonly Vessel[] | undefined {
  const step = STEPS[heading];
  const ships = vessels.map((vessel, ship) => {
    const from = vessel.placement;
    const to = { ...from, row: from.row + step.row, col: from.col + step.col };
    const stays = vessel.sunk || !staysOnBoard(rules.board, shipOf(rules, ship).shape, to);
    return {
      vessel,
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
  return ships.map(({ vessel, to, stays }) => (stays ? vessel : { ...vessel, placement: to }));
}
