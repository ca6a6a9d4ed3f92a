import { dueFrom, type Game } from '../game/game.ts';
import type { Pair } from '../game/record.ts';
import { shipsAfloat } from '../game/waters.ts';
import type { Player, Summary } from './store.ts';

export function summarise(game: Game, players: Pair<Player>): Summary {
  const { id, names, rules } = game.header;
  return {
    id,
    names,
    players,
    rules: rules.name,
    board: rules.board,
    ships: rules.fleet.length,
    afloat: [shipsAfloat(rules, game.waters[0]), shipsAfloat(rules, game.waters[1])],
    round: game.round,
    due: [dueFrom(game, 0) !== undefined, dueFrom(game, 1) !== undefined],
  };
}
