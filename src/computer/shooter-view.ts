import { attackerViewOf, shotsDue, type Game } from '../game/game.ts';
import type { Side } from '../game/record.ts';
import { isSunk } from '../game/waters.ts';
import type { AttackerView } from '../game/weapon-uses.ts';
import { shipOfLength } from '../rules/ships.ts';

/** What one side knows about the enemy fleet. The computer is told nothing else about it. */
export interface ShooterView extends AttackerView {
  /**
   * Some rules let a fleet move during the game. This is how many of `shots` were fired before the
   * enemy fleet was allowed to move, or `Infinity` if it has not been allowed to.
   */
  readonly shotsBeforeFleetCouldMove: number;
  /** How many cells to choose this turn. */
  readonly shotsThisTurn: number;
}

export function shooterViewOf(game: Game, side: Side = game.shooter): ShooterView {
  const { rules } = game.header;
  // The enemy may move once it has sunk this many of this side's ships.
  const lossesNeeded = rules.moves?.after ?? Infinity;
  let losses = 0;
  let shotsBeforeFleetCouldMove = 0;
  for (const shot of game.shots)
    if (shot.side !== side) losses += shot.sunk.length;
    else if (losses < lossesNeeded) shotsBeforeFleetCouldMove++;
  return {
    ...withoutHiddenLengths(attackerViewOf(game, side)),
    shotsBeforeFleetCouldMove: losses < lossesNeeded ? Infinity : shotsBeforeFleetCouldMove,
    shotsThisTurn: shotsDue(game),
  };
}

/** If the rules hide the ships' lengths, replaces each ship afloat with the shortest possible. */
function withoutHiddenLengths(attackerView: AttackerView): AttackerView {
  const { rules, enemyWaters } = attackerView;
  const shortest = rules.hiddenLengths && shipOfLength(rules.hiddenLengths.min);
  if (!shortest) return attackerView;
  const fleet = rules.fleet.map((ship, index) => (isSunk(enemyWaters, index) ? ship : shortest));
  return { ...attackerView, rules: { ...rules, fleet } };
}
