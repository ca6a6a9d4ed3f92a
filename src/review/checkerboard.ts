// Detects when a player searches for ships by firing only at the cells of one colour of an
// imaginary checkerboard. The review of a game does not count such shots as mistakes.
// A search shot is one that uses no special weapon and is not next to a hit on a ship afloat.
import { cellResultsOf, type Shot } from '../game/shot.ts';
import { coordinateOf, neighboursOf, type Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';

/**
 * A search shot follows the pattern if the search shots in a window of this size around it are on
 * the same checkerboard colour. One shot on the other colour is allowed, unless there are too few
 * search shots to fill the window.
 */
const WINDOW_SIZE = 9;
/** With fewer search shots than this in the game, no pattern is recognised. */
const MIN_SEARCH_SHOTS = 5;

/**
 * One side's search shots that follow a checkerboard pattern. Each shot is compared with later shots
 * as well as earlier ones, so that a pattern's first shots count.
 */
export function checkerboardShots(rules: Rules, shots: readonly Shot[]): Set<Shot> {
  const { board } = rules;
  const hitsOnShipsAfloat = new Set<Cell>();
  const colourOf = ({ cell }: Shot): number => {
    const { row, col } = coordinateOf(board, cell);
    return (row + col) % 2;
  };
  const searchShots = shots.filter((shot) => {
    const { cell, sunk, weaponUse } = shot;
    const isNextToHit = neighboursOf(board, cell).some((each) => hitsOnShipsAfloat.has(each));
    for (const cellResult of cellResultsOf(shot))
      if (cellResult.hit) hitsOnShipsAfloat.add(cellResult.cell);
    for (const { ship, placement } of sunk)
      for (const part of shipCells(rules, ship, placement)) hitsOnShipsAfloat.delete(part);
    return !isNextToHit && !weaponUse;
  });
  return new Set(
    searchShots.filter((shot, index) => {
      const from = Math.max(
        0,
        Math.min(index - (WINDOW_SIZE >> 1), searchShots.length - WINDOW_SIZE),
      );
      const nearbyShots = searchShots.slice(from, from + WINDOW_SIZE);
      const offColourCount = nearbyShots.filter(
        (other) => colourOf(other) !== colourOf(shot),
      ).length;
      return (
        nearbyShots.length >= MIN_SEARCH_SHOTS &&
        offColourCount <= Number(nearbyShots.length === WINDOW_SIZE)
      );
    }),
  );
}
