import { attackOf, shotsDue, type Game } from '../game/game.ts';
import type { Side } from '../game/record.ts';
import { isSunk } from '../game/waters.ts';
import type { Attack } from '../game/weapon-uses.ts';
import { shipOfLength } from '../rules/ships.ts';

/** What one side knows about the enemy fleet. The computer is told nothing else about it. */
export interface ShooterView extends Attack {
  /**
   * How many of `shots` were fired before the enemy fleet was allowed to move. `Infinity` while it
   * may not move.
   */
  readonly beforeMoves: number;
  /** How many cells to choose this turn. */
  readonly count: number;
}

export function shooterViewOf(game: Game, side: Side = game.shooter): ShooterView {
  const { rules } = game.header;
  // The enemy may move once it has sunk this many of this side's ships.
  const lossesNeeded = rules.moves?.after ?? Infinity;
  let losses = 0;
  let beforeMoves = 0;
  for (const shot of game.shots)
    if (shot.side !== side) losses += shot.sunk.length;
    else if (losses < lossesNeeded) beforeMoves++;
  return {
    ...withoutHiddenLengths(attackOf(game, side)),
    beforeMoves: losses < lossesNeeded ? Infinity : beforeMoves,
    count: shotsDue(game),
  };
}

/** Where lengths are hidden, each ship afloat is listed with the least length that it may have. */
function withoutHiddenLengths(attack: Attack): Attack {
  const { rules, waters } = attack;
  const shortest = rules.hiddenLengths && shipOfLength(rules.hiddenLengths.min);
  if (!shortest) return attack;
  const fleet = rules.fleet.map((ship, index) => (isSunk(waters, index) ? ship : shortest));
  return { ...attack, rules: { ...rules, fleet } };
}
