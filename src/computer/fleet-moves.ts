import type { Game } from '../game/game.ts';
import type { Heading, Order } from '../rules/orders.ts';
import { pick, type Random } from '../rules/random.ts';

/**
 * Decides whether the computer moves its fleet. Every level takes one of the allowed `headings` at
 * random when the enemy's last shot hit a ship without sinking it, since a move helps most then.
 */
export function chooseOrder(game: Game, headings: readonly Heading[], random: Random): Order {
  const lastEnemyShot = game.shots.findLast(({ side }) => side !== game.shooter);
  const wasWounded = lastEnemyShot?.hit && lastEnemyShot.sunk.length === 0;
  return wasWounded && headings.length ? pick(headings, random) : 'hold';
}
