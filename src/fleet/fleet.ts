import type { Fire, Header, Report, ShotResult, Secret, Side, Turn } from '../game/record.ts';
import { err, ok, type Result } from '../lib/result.ts';
import type { Cell } from '../rules/board.ts';
import { HEADINGS, type Heading, type FleetMove } from '../rules/fleet-move.ts';
import type { Rules } from '../rules/rules.ts';
import { digest } from './digest.ts';
import { facesLaser, moveShips, strike, type ShipState } from './ship-state.ts';

/** One side's private view of a game. Live play and the audit both work through it. */
export interface Fleet {
  readonly rules: Rules;
  readonly side: Side;
  readonly salt: string;
  readonly shipStates: readonly ShipState[];
  /** The answers to the other side's latest fire. */
  readonly results: readonly ShotResult[];
  /** How many of the other side's ships this one has sunk. */
  readonly sinkings: number;
  readonly movesLeft: number;
  readonly turnsSeen: number;
  /** A running hash of the turns seen, so that a seal costs the same however long the game. */
  readonly trail: string;
}

export type MoveRefusal = 'not-earned' | 'none-left' | 'no-room';

/** The fleet before the first shot. The secret's layout must be legal. */
export const initialFleet = (
  { id, rules }: Header,
  side: Side,
  { layout, salt }: Secret,
): Fleet => ({
  rules,
  side,
  salt,
  shipStates: layout.map((placement) => ({ placement, hitParts: [], sunk: false })),
  results: [],
  sinkings: 0,
  movesLeft: rules.moves?.count ?? 0,
  turnsSeen: 0,
  trail: digest('trail', id),
});

/** The fleet after a move, or why it may not make it. */
export function moveFleet(fleet: Fleet, heading: Heading): Result<Fleet, MoveRefusal> {
  if (fleet.movesLeft === 0) return err('none-left');
  if (fleet.sinkings < (fleet.rules.moves?.after ?? 0)) return err('not-earned');
  const shipStates = moveShips(fleet.rules, fleet.shipStates, heading);
  return shipStates ? ok({ ...fleet, shipStates, movesLeft: fleet.movesLeft - 1 }) : err('no-room');
}

export function applyTurn(fleet: Fleet, turn: Turn): Fleet {
  return {
    ...effectOf(fleet, turn),
    turnsSeen: fleet.turnsSeen + 1,
    trail: digest('trail', fleet.trail, turn),
  };
}

function effectOf(fleet: Fleet, turn: Turn): Fleet {
  const own = turn.side === fleet.side;
  if (turn.type === 'report') {
    const sunk = own ? [] : turn.results.flatMap((result) => result.sunk);
    return { ...fleet, sinkings: fleet.sinkings + sunk.length };
  }
  if (!own) return takeFire(fleet, turn.cells);
  const fleetMove = fleet.rules.moves && secretMoveOf(fleet, turn);
  if (!fleetMove || fleetMove === 'hold') return fleet;
  return moveFleet(fleet, fleetMove).value ?? fleet;
}

function takeFire(fleet: Fleet, cells: readonly Cell[]): Fleet {
  let { shipStates } = fleet;
  const laser = facesLaser(fleet.rules, shipStates);
  const results = cells.map((cell) => {
    const [after, result] = strike(fleet.rules, shipStates, cell, laser);
    shipStates = after;
    return result;
  });
  return { ...fleet, shipStates, results };
}

export const makeReport = ({ side, results }: Fleet): Report => ({ type: 'report', side, results });

/**
 * The seal is a hash that commits to the fleet's move before the opponent's next shot is known.
 * The opponent cannot tell from it whether the fleet moved.
 */
export const makeFire = (
  { side, salt, trail }: Fleet,
  cells: readonly Cell[],
  fleetMove: FleetMove = 'hold',
): Fire => ({
  type: 'fire',
  side,
  cells,
  seal: digest('seal', salt, trail, cells, fleetMove),
});

/** The move in one of this side's seals, found by trying all five. Nothing, if the seal is false. */
export const secretMoveOf = (fleet: Fleet, { cells, seal }: Fire): FleetMove | undefined =>
  (['hold', ...HEADINGS] as const).find(
    (fleetMove) => makeFire(fleet, cells, fleetMove).seal === seal,
  );
