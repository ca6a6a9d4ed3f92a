import { dueFrom, outcomeOf, type Game } from '../../game/game.ts';
import { otherSide, type Side } from '../../game/record.ts';
import { isolated } from './words.ts';

/** News of a game with a friend, for a player who is on another screen. */
export function awayFromGame(game: Game, side: Side): string {
  const friend = isolated(game.header.names[otherSide(side)]);
  if (outcomeOf(game)) return `Your game with ${friend} is over.`;
  const due = dueFrom(game, side);
  if (due === 'commit') return `${friend} is waiting for you to place your fleet.`;
  return due === 'fire' ? `${friend} is waiting for your shot.` : `Still connected to ${friend}.`;
}
