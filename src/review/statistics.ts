import { deepEqual } from '../game/canonical-json.ts';
import { traitsOf } from '../modes/modes.ts';
import { cellCount, sameBoard, type Board } from '../rules/board.ts';
import type { Rules } from '../rules/rules.ts';
import type { GameFacts } from './facts.ts';

// A game here is its `GameFacts`: the summary that the history keeps of a finished game. Every list
// of games runs from the earliest to the latest.

/** The wins and losses in a group of games. */
export interface WinsAndLosses {
  /** The group's latest game. Its opponent or its rule set labels the group. */
  readonly latest: GameFacts;
  readonly won: number;
  readonly lost: number;
}

/**
 * The win with the fewest shots in a torpedo game, where only the player fires and the supply of
 * shots is limited.
 */
export interface PersonalBest {
  readonly shots: number;
  /** The game's id. */
  readonly game: string;
}

/**
 * The games that count in totals and streaks: those that have a winner and are in a mode with
 * `countsInTotals`. Campaign missions and daily puzzles, for example, do not count.
 */
export const countedGames = <T extends GameFacts>(games: readonly T[]): T[] =>
  games.filter(({ mode, result }) => traitsOf(mode).countsInTotals && result !== 'abandoned');

/** Groups games, the largest group first. */
export function groupsOf<T>(games: readonly T[], keyOf: (game: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const game of games) {
    const group = groups.get(keyOf(game));
    if (group) group.push(game);
    else groups.set(keyOf(game), [game]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

export const winsAndLossesBy = (
  games: readonly GameFacts[],
  by: 'opponentId' | 'rules',
): WinsAndLosses[] =>
  groupsOf(games, (game) => game[by]).map((group) => ({
    latest: group.at(-1) ?? group[0],
    won: group.filter(({ result }) => result === 'won').length,
    lost: group.filter(({ result }) => result === 'lost').length,
  }));

export function streaks(games: readonly GameFacts[]): { current: number; best: number } {
  let [current, best] = [0, 0];
  for (const { result } of countedGames(games)) {
    current = result === 'won' ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

/**
 * The wins in which the player sank the whole fleet, the only ones whose shot counts are
 * comparable. `playedOut` is false if a game ended early, for example by resignation.
 */
export const winsBySinking = <T extends GameFacts>(games: readonly T[]): T[] =>
  games.filter(({ result, playedOut }) => result === 'won' && playedOut);

/** Whether the last two games in the latest game's mode were both wins against one opponent. */
export function wonTwiceInARow(games: readonly GameFacts[]): boolean {
  const [previous, latest] = games.filter(({ mode }) => mode === games.at(-1)?.mode).slice(-2);
  return (
    previous?.result === 'won' &&
    latest?.result === 'won' &&
    previous.opponentId === latest.opponentId
  );
}

/**
 * The win with the fewest shots under these rules, board and torpedo options. A tie goes to the
 * earliest. `storedBest` is the personal best that the app's first release kept in a setting, and
 * counts as one more win.
 */
export function personalBest(
  games: readonly GameFacts[],
  { name, board, torpedoes }: Rules,
  storedBest?: PersonalBest,
): PersonalBest | undefined {
  const wins = winsBySinking(games)
    .filter((game) => game.rules === name)
    .filter((game) => sameBoard(game.board, board) && deepEqual(game.torpedoes, torpedoes))
    .map(({ id, shots }): PersonalBest => ({ game: id, shots }));
  return wins.reduce((best, win) => (best && best.shots <= win.shots ? best : win), storedBest);
}

/**
 * For each cell of a board, the fraction of the games on that board in which the player placed a
 * ship there (`fleetCells`), or fired one of their first shots there (`openingCells`).
 */
export function fractionOfGamesByCell(
  games: readonly GameFacts[],
  board: Board,
  cellList: 'fleetCells' | 'openingCells',
): number[] {
  const gamesOnBoard = games.filter(
    (game) => sameBoard(game.board, board) && game[cellList].length > 0,
  );
  const counts = Array<number>(cellCount(board)).fill(0);
  for (const game of gamesOnBoard)
    for (const cell of new Set(game[cellList])) counts[cell] = (counts[cell] ?? 0) + 1;
  return counts.map((count) => count && count / gamesOnBoard.length);
}
