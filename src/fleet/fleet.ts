import type { Aim, Answer, Fire, Header, Report, Secret, Side, TurnEntry } from '../game/record.ts';
import { err, ok, type Result } from '../lib/result.ts';
import { HEADINGS, type Heading, type FleetMove } from '../rules/fleet-move.ts';
import type { Rules } from '../rules/rules.ts';
import { digest } from './digest.ts';
import { moveShips, takeFire, undamagedShips, type ShipState } from './ship-state.ts';

/** One side's private view of a game. Live play and the audit both work through it. */
export interface Fleet {
  readonly rules: Rules;
  readonly side: Side;
  readonly salt: string;
  readonly shipStates: readonly ShipState[];
  /** The answer to the other side's latest fire. */
  readonly answer: Answer;
  /** How many of the other side's ships this one has sunk. */
  readonly enemyShipsSunk: number;
  readonly movesLeft: number;
  readonly turnsSeen: number;
  /**
   * A running hash of the turns so far. Each shot's `seal` (a hash that commits to the fleet's secret
   * move) includes it, and so takes constant time however long the game is.
   */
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
  shipStates: undamagedShips(layout),
  answer: { results: [] },
  enemyShipsSunk: 0,
  movesLeft: rules.moves?.count ?? 0,
  turnsSeen: 0,
  trail: digest('trail', id),
});

/** The fleet after a move, or why it may not make it. */
export function moveFleet(fleet: Fleet, heading: Heading): Result<Fleet, MoveRefusal> {
  if (fleet.movesLeft === 0) return err('none-left');
  if (fleet.enemyShipsSunk < (fleet.rules.moves?.after ?? 0)) return err('not-earned');
  const shipStates = moveShips(fleet.rules, fleet.shipStates, heading);
  return shipStates ? ok({ ...fleet, shipStates, movesLeft: fleet.movesLeft - 1 }) : err('no-room');
}

export function applyTurn(fleet: Fleet, turn: TurnEntry): Fleet {
  return {
    ...effectOf(fleet, turn),
    turnsSeen: fleet.turnsSeen + 1,
    trail: digest('trail', fleet.trail, turn),
  };
}

function effectOf(fleet: Fleet, turn: TurnEntry): Fleet {
  const own = turn.side === fleet.side;
  if (turn.type === 'report') {
    const sunk = own ? [] : turn.results.flatMap((result) => result.sunk);
    return { ...fleet, enemyShipsSunk: fleet.enemyShipsSunk + sunk.length };
  }
  if (!own) {
    const [shipStates, answer] = takeFire(fleet.rules, fleet.shipStates, turn);
    return { ...fleet, shipStates, answer };
  }
  const fleetMove = fleet.rules.moves && secretMoveOf(fleet, turn);
  if (!fleetMove || fleetMove === 'hold') return fleet;
  return moveFleet(fleet, fleetMove).value ?? fleet;
}

export const makeReport = ({ side, answer }: Fleet): Report => ({
  type: 'report',
  side,
  ...answer,
});

/**
 * The seal is a hash that commits to the fleet's move before the opponent's next shot is known.
 * The opponent cannot tell from it whether the fleet moved.
 */
export const makeFire = (
  { side, salt, trail }: Fleet,
  { cells, use }: Aim,
  fleetMove: FleetMove = 'hold',
): Fire => ({
  type: 'fire',
  side,
  cells,
  ...(use && { use }),
  seal: digest('seal', salt, trail, cells, fleetMove, ...(use ? [use] : [])),
});

/** The move in one of this side's seals, found by trying all five. Nothing, if the seal is false. */
export const secretMoveOf = (fleet: Fleet, fire: Fire): FleetMove | undefined =>
  (['hold', ...HEADINGS] as const).find(
    (fleetMove) => makeFire(fleet, fire, fleetMove).seal === fire.seal,
  );
