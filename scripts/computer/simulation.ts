// Simulates one side firing at a fleet that does not fire back, for benchmarks, training and tests.
import type { ShooterView } from '../../src/computer/shooter-view.ts';
import { moveShips, strike, type ShipState } from '../../src/fleet/ship-state.ts';
import type { ShotResult } from '../../src/game/record.ts';
import { markShot, openCells, unknownWaters } from '../../src/game/waters.ts';
import type { Cell } from '../../src/rules/board.ts';
import { HEADINGS } from '../../src/rules/fleet-move.ts';
import type { Layout } from '../../src/rules/layout.ts';
import { pick, type Random } from '../../src/rules/random.ts';
import { hasLaser, type Rules } from '../../src/rules/rules.ts';

/** The simulated fleet sinks no ships to earn its moves, so it gets them after this many shots. */
const SHOTS_BEFORE_MOVES = 30;

export const initialView = (rules: Rules): ShooterView => ({
  rules,
  waters: unknownWaters(rules),
  shots: [],
  beforeMoves: Infinity,
  count: rules.firing === 'salvo' ? rules.fleet.length : 1,
});

/** The view after one more shot. */
export function afterShot(
  view: ShooterView,
  cell: Cell,
  result: ShotResult,
  laser = false,
): ShooterView {
  const { rules, waters, shots, beforeMoves, count } = view;
  // The fields are listed, because spreading objects would take a tenth of the bot's time.
  const { hit, sunk, distance } = result;
  const shot = { hit, sunk, distance, cell, laser, side: 0, round: shots.length + 1 } as const;
  return {
    rules,
    waters: markShot(rules, waters, cell, result),
    shots: [...shots, shot],
    beforeMoves,
    count,
  };
}

/**
 * Fires until the fleet is sunk, and returns the final view. A salvo has a shot for each ship of
 * the fleet.
 */
export function sinkFleet(
  rules: Rules,
  layout: Layout,
  shoot: (view: ShooterView) => readonly Cell[],
  random: Random,
): ShooterView {
  let shipStates: readonly ShipState[] = layout.map((placement) => ({
    placement,
    hitParts: [],
    sunk: false,
  }));
  let view = initialView(rules);
  let movesLeft = rules.moves?.count ?? 0;
  while (shipStates.some(({ sunk }) => !sunk)) {
    const laser = hasLaser(rules, view.waters.wrecks.length);
    if (view.count > 1)
      view = {
        ...view,
        count: Math.min(view.count, openCells(rules, view.waters).length),
      };
    for (const cell of shoot(view)) {
      const [after, result] = strike(rules, shipStates, cell, laser);
      shipStates = after;
      view = afterShot(view, cell, result, laser);
    }
    if (!rules.moves || view.shots.length < SHOTS_BEFORE_MOVES) continue;
    view = { ...view, beforeMoves: SHOTS_BEFORE_MOVES };
    // Like the computer's own fleet, this one moves when a ship has been hit but not sunk.
    const last = view.shots.at(-1);
    const wasWounded = last?.hit && last.sunk.length === 0;
    if (movesLeft === 0 || !wasWounded) continue;
    const moved = moveShips(rules, shipStates, pick(HEADINGS, random));
    if (moved) {
      shipStates = moved;
      movesLeft--;
    }
  }
  return view;
}
