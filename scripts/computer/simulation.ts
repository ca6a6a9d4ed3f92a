// Simulates one side firing at a fleet that does not fire back, for benchmarks, training and tests.
import type { ShooterView } from '../../src/computer/shooter-view.ts';
import { moveShips, takeFire, undamagedShips } from '../../src/fleet/ship-state.ts';
import { readAnswer } from '../../src/game/answer.ts';
import type { Aim, Answer } from '../../src/game/record.ts';
import { legalTargetCells, unknownWaters } from '../../src/game/waters.ts';
import { resolveTargets } from '../../src/game/weapon-uses.ts';
import { HEADINGS } from '../../src/rules/fleet-move.ts';
import type { Layout } from '../../src/rules/layout.ts';
import { pick, type Random } from '../../src/rules/random.ts';
import { hasLaser, type Rules } from '../../src/rules/rules.ts';
import type { Target } from '../../src/rules/weapons.ts';

/** The simulated fleet sinks no ships to earn its moves, so it gets them after this many shots. */
const SHOTS_BEFORE_MOVES = 30;

export const initialView = (rules: Rules): ShooterView => ({
  rules,
  enemyWaters: unknownWaters(rules),
  shots: [],
  shotsBeforeFleetCouldMove: Infinity,
  shotsThisTurn: rules.firing === 'salvo' ? rules.fleet.length : 1,
});

/** The view after one more turn, unless the answer is impossible. */
export function afterTurn(view: ShooterView, aim: Aim, answer: Answer): ShooterView | undefined {
  const { rules, enemyWaters, shots, shotsBeforeFleetCouldMove, shotsThisTurn } = view;
  const reading = readAnswer(rules, enemyWaters, aim, answer);
  if (!reading) return undefined;
  const [laser, round] = [hasLaser(rules, enemyWaters.wrecks.length), shots.length + 1];
  // The fields are listed, because spreading objects would take a tenth of the bot's time.
  const added = reading.shots.map(
    ({ cell, hit, sunk, distance, weaponUse }) =>
      ({ cell, hit, sunk, distance, weaponUse, laser, side: 0, round }) as const,
  );
  return {
    rules,
    enemyWaters: reading.waters,
    shots: [...shots, ...added],
    shotsBeforeFleetCouldMove,
    shotsThisTurn,
  };
}

/**
 * Fires until the fleet is sunk, and returns the final view. A salvo has a shot for each ship of
 * the fleet.
 */
export function sinkFleet(
  rules: Rules,
  layout: Layout,
  shoot: (view: ShooterView) => readonly Target[],
  random: Random,
): ShooterView {
  let shipStates = undamagedShips(layout);
  let view = initialView(rules);
  let movesLeft = rules.moves?.count ?? 0;
  while (shipStates.some(({ sunk }) => !sunk)) {
    if (view.shotsThisTurn > 1)
      view = {
        ...view,
        shotsThisTurn: Math.min(
          view.shotsThisTurn,
          legalTargetCells(rules, view.enemyWaters).length,
        ),
      };
    const aim = resolveTargets(view, shoot(view));
    const [after, answer] = takeFire(rules, shipStates, aim);
    const next = afterTurn(view, aim, answer);
    if (!next) throw new Error('A true answer was taken as impossible');
    [shipStates, view] = [after, next];
    if (!rules.moves || view.shots.length < SHOTS_BEFORE_MOVES) continue;
    view = { ...view, shotsBeforeFleetCouldMove: SHOTS_BEFORE_MOVES };
    // Like the computer's own fleet, this one moves when a ship has been hit but not sunk.
    const last = view.shots.at(-1);
    const wasHitButNotSunk = last?.hit && last.sunk.length === 0;
    if (movesLeft === 0 || !wasHitButNotSunk) continue;
    const moved = moveShips(rules, shipStates, pick(HEADINGS, random));
    if (moved) {
      shipStates = moved;
      movesLeft--;
    }
  }
  return view;
}
