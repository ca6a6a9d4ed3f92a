import type { Game } from '../game/game.ts';
import type { Heading, Order } from '../rules/orders.ts';
import { pick, type Random } from '../rules/random.ts';

/** A move is worth most when a ship has just been found, and is not yet sunk. */
export function chooseOrder(game: Game, headings: readonly Heading[], random: Random): Order {
  const incoming = game.shots.findLast(({ side }) => side !== game.shooter);
  const found = incoming?.hit && incoming.sunk.length === 0;
  return found && headings.length ? pick(headings, random) : 'hold';
}
