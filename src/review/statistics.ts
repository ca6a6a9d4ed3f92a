import { cellCount, sameBoard, type Board } from '../rules/board.ts';
import type { GameFacts } from './facts.ts';

// Every list of games here runs from the earliest to the latest.

export interface Standing {
  readonly name: string;
  readonly won: number;
  readonly lost: number;
}

/** The games that count toward the player's record: those with a winner, against the computer or a friend. */
export const contests = <T extends GameFacts>(games: readonly T[]): T[] =>
  games.filter(
    ({ against, result }) =>
      (against === 'computer' || against === 'friend') && result !== 'abandoned',
  );

/** Groups games, the largest group first. */
export function groupsOf<T>(games: readonly T[], keyOf: (game: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const game of games) {
    const group = groups.get(keyOf(game));
    if (group) group.push(game);
    else groups.set(keyOf(game), [game]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

/** Wins and losses for each group, which goes by its latest name. */
export const standings = (
  games: readonly GameFacts[],
  key: 'opponentId' | 'rules',
  name: 'opponent' | 'rules',
): Standing[] =>
  groupsOf(games, (game) => game[key]).map((group) => ({
    name: group.at(-1)?.[name] ?? '',
    won: group.filter(({ result }) => result === 'won').length,
    lost: group.filter(({ result }) => result === 'lost').length,
  }));

export function streaks(games: readonly GameFacts[]): { current: number; best: number } {
  let [current, best] = [0, 0];
  for (const { result } of contests(games))
    best = Math.max(best, (current = result === 'won' ? current + 1 : 0));
  return { current, best };
}

/** For each cell of a board, the share of the games on it whose fleet, or whose first shots, included it. */
export function shareByCell(
  games: readonly GameFacts[],
  board: Board,
  which: 'hidden' | 'opening',
): number[] {
  const counted = games.filter((game) => sameBoard(game.board, board) && game[which].length > 0);
  const counts = Array<number>(cellCount(board)).fill(0);
  for (const game of counted)
    for (const cell of new Set(game[which])) counts[cell] = (counts[cell] ?? 0) + 1;
  return counts.map((count) => count && count / counted.length);
}
