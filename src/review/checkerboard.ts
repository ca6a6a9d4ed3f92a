import type { Shot } from '../game/game.ts';
import { coordinateOf, type Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';

/**
 * A shot is compared with a window of this many search shots around it. In a full window, one may
 * be on the other colour.
 */
const WINDOW = 9;
const MIN_WINDOW = 5;

/**
 * Those of one side's shots that follow a checkerboard pattern while searching, that is, while not
 * firing next to a hit. Later shots are considered too, so that a pattern's first shots count.
 */
export function checkerboardShots(rules: Rules, shots: readonly Shot[]): Set<Shot> {
  const { board } = rules;
  const hits = new Set<Cell>();
  const colourOf = ({ cell }: Shot): number => {
    const { row, col } = coordinateOf(board, cell);
    return (row + col) % 2;
  };
  const searchShots = shots.filter(({ cell, hit, sunk }) => {
    const followsUp = [1, -1, board.cols, -board.cols].some((step) => hits.has(cell + step));
    if (hit) hits.add(cell);
    for (const { ship, placement } of sunk)
      for (const part of shipCells(rules, ship, placement)) hits.delete(part);
    return !followsUp;
  });
  return new Set(
    searchShots.filter((shot, index) => {
      const from = Math.max(0, Math.min(index - (WINDOW >> 1), searchShots.length - WINDOW));
      const nearby = searchShots.slice(from, from + WINDOW);
      const offColour = nearby.filter((other) => colourOf(other) !== colourOf(shot)).length;
      return nearby.length >= MIN_WINDOW && offColour <= Number(nearby.length === WINDOW);
    }),
  );
}
