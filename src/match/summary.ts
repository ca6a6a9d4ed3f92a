import { nextActionOf, outcomeOf, shipsAfloat, torpedoesLeft, type Game } from '../game/game.ts';
import { otherSide, type Pair } from '../game/record.ts';
import { withoutIslands } from '../rules/board.ts';
import { ruleSetOf } from '../rules/rule-sets.ts';
import { friendIn, ownSide, type Player } from './players.ts';
import type { GameStore, Summary } from './store.ts';

const MARK_CHARACTERS = { unknown: '.', miss: 'o', hit: 'x', sunk: '#', clear: '-', island: '^' };

export const allSummaries = async (store: GameStore): Promise<Summary[]> => [
  ...(await store.summaries('unfinished')),
  ...(await store.summaries('finished')),
];

/** The live games that wait for an entry: those under way, and those that are over but lack an ending. */
export async function incompleteGames(store: GameStore): Promise<Summary[]> {
  const all = await allSummaries(store);
  return all.filter(({ due, players }) => due.includes(true) && !friendIn(players)?.byLink);
}

export function summarise(game: Game, players: Pair<Player>): Summary {
  const { id, names, rules } = game.header;
  const { marks } = game.waters[otherSide(ownSide(players))];
  return {
    id,
    names,
    players,
    rules: ruleSetOf(rules),
    board: withoutIslands(rules.board),
    afloat: [shipsAfloat(game, 0), shipsAfloat(game, 1)],
    round: game.round,
    ...(rules.givenRounds && { givenRounds: rules.givenRounds }),
    enemyMarks: marks.map((mark) => MARK_CHARACTERS[mark]).join(''),
    torpedoes: rules.torpedoes ? torpedoesLeft(game) : null,
    placed: [game.commitments[0] !== null, game.commitments[1] !== null],
    over: outcomeOf(game) !== undefined,
    due: [nextActionOf(game, 0) !== undefined, nextActionOf(game, 1) !== undefined],
  };
}
