import type { Fire, Header, Report, Result, Secret, Side, Turn } from '../game/record.ts';
import type { Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import { digest } from './digest.ts';

/** One side's private view of a game. Live play and the audit both work through it. */
export interface Fleet {
  readonly side: Side;
  readonly secret: Secret;
  /** For each ship, the cells that have not been hit. */
  readonly intact: readonly (readonly Cell[])[];
  /** The answers to the other side's latest fire. */
  readonly results: readonly Result[];
  readonly turnsSeen: number;
  /** A running hash of the turns seen, so that a seal costs the same however long the game. */
  readonly trail: string;
}

/** The fleet before the first shot. The secret's layout must be legal. */
export const launchFleet = (header: Header, side: Side, secret: Secret): Fleet => ({
  side,
  secret,
  intact: secret.layout.map((placement, ship) => shipCells(header.rules, ship, placement)),
  results: [],
  turnsSeen: 0,
  trail: digest('trail', header.id),
});

export function followTurn(fleet: Fleet, turn: Turn): Fleet {
  const incoming = turn.type === 'fire' && turn.side !== fleet.side;
  return {
    ...(incoming ? takeFire(fleet, turn.cells) : fleet),
    turnsSeen: fleet.turnsSeen + 1,
    trail: digest('trail', fleet.trail, turn),
  };
}

function takeFire(fleet: Fleet, cells: readonly Cell[]): Fleet {
  let { intact } = fleet;
  const results = cells.map((cell): Result => {
    const ship = intact.findIndex((parts) => parts.includes(cell));
    const placement = fleet.secret.layout[ship];
    if (!placement) return { hit: false, sunk: [] };
    intact = intact.map((parts) => parts.filter((part) => part !== cell));
    return { hit: true, sunk: intact[ship]?.length ? [] : [{ ship, placement }] };
  });
  return { ...fleet, intact, results };
}

export const makeReport = ({ side, results }: Fleet): Report => ({ type: 'report', side, results });

/** The seal also covers the fleet's order for the turn, which is to hold where ships cannot move. */
export const makeFire = ({ side, secret, trail }: Fleet, cells: readonly Cell[]): Fire => ({
  type: 'fire',
  side,
  cells,
  seal: digest('seal', secret.salt, trail, cells, 'hold'),
});

/** What this side would truly have written in the place of a turn that bears its name. */
export const ownTurn = (fleet: Fleet, turn: Turn): Turn =>
  turn.type === 'fire' ? makeFire(fleet, turn.cells) : makeReport(fleet);
