import type { Shot } from '../game/game.ts';
import { coordinateOf, type Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';

/** A shot is judged among this many hunting shots around it, of which one may stray. */
const COMPANY = 9;
const LEAST_COMPANY = 5;

/**
 * Those of one side's shots that belong to a hunt on one colour. Later shots count too, since a
 * pattern's first shots are part of it before it can be seen.
 */
export function checkerboardShots(rules: Rules, shots: readonly Shot[]): Set<Shot> {
  const { board } = rules;
  const hits = new Set<Cell>();
  const colourOf = ({ cell }: Shot): number => {
    const { row, col } = coordinateOf(board, cell);
    return (row + col) % 2;
  };
  const hunting = shots.filter(({ cell, hit, sunk }) => {
    const followsUp = [1, -1, board.cols, -board.cols].some((step) => hits.has(cell + step));
    if (hit) hits.add(cell);
    for (const { ship, placement } of sunk)
      for (const part of shipCells(rules, ship, placement)) hits.delete(part);
    return !followsUp;
  });
  return new Set(
    hunting.filter((shot, index) => {
      const from = Math.max(0, Math.min(index - (COMPANY >> 1), hunting.length - COMPANY));
      const company = hunting.slice(from, from + COMPANY);
      const strays = company.filter((other) => colourOf(other) !== colourOf(shot)).length;
      return company.length >= LEAST_COMPANY && strays <= Number(company.length === COMPANY);
    }),
  );
}
