import type { Game } from '../game/game.ts';
import type { Heading, FleetMove } from '../rules/fleet-move.ts';
import { pick, type Random } from '../rules/random.ts';

/**
 * Decides whether the computer moves its fleet, under rules that allow that during the game. At any
 * difficulty, it picks one of the compass `headings` at random when the enemy's last shot hit a
 * ship without sinking it, since a move helps most then. Otherwise it stays in place (`hold`).
 */
export function chooseFleetMove(
  game: Game,
  headings: readonly Heading[],
  random: Random,
): FleetMove {
  const lastEnemyShot = game.shots.findLast(({ side }) => side !== game.shooter);
  const wasHitButNotSunk = lastEnemyShot?.hit && lastEnemyShot.sunk.length === 0;
  return wasHitButNotSunk && headings.length ? pick(headings, random) : 'hold';
}
