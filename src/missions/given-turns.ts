import { applyTurn, initialFleet, makeFire, makeReport } from '../fleet/fleet.ts';
import { bySide, otherSide, SIDES } from '../game/record.ts';
import type { Header, Pair, Secret, TurnEntry } from '../game/record.ts';
import type { Cell } from '../rules/board.ts';

/** The entries of the given rounds, in which the sides take turns to fire one shot. */
export function givenTurns(
  header: Header,
  secrets: Pair<Secret>,
  given: Pair<readonly Cell[]>,
): TurnEntry[] {
  let fleets = bySide((side) => initialFleet(header, side, secrets[side]));
  const turns: TurnEntry[] = [];
  const add = (turn: TurnEntry): void => {
    turns.push(turn);
    fleets = bySide((side) => applyTurn(fleets[side], turn));
  };
  for (const round of given[0].keys())
    for (const side of SIDES) {
      const cell = given[side][round];
      if (cell === undefined) continue;
      add(makeFire(fleets[side], { cells: [cell] }));
      add(makeReport(fleets[otherSide(side)]));
    }
  return turns;
}
