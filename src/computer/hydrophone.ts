// Under the optional hydrophone rule, a miss reports the distance to the nearest ship afloat
// (Manhattan distance). So no ship is nearer than that, and at least one is on the "ring": the
// cells at exactly that distance.
import type { Waters } from '../game/waters.ts';
import { coordinateOf, type Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import type { ShooterView } from './shooter-view.ts';

export interface HydrophoneClues {
  /** The enemy's board, with cells too near a miss to hold a ship marked `clear` (known empty). */
  readonly enemyWaters: Waters;
  /** Each ring has a ship that is still afloat in at least one of its cells. */
  readonly rings: readonly (readonly Cell[])[];
}

/** Without a hydrophone, the marks are unchanged and there are no rings. */
export function hydrophoneClues({ rules, enemyWaters, shots }: ShooterView): HydrophoneClues {
  const marks = [...enemyWaters.marks];
  const rings: Cell[][] = [];
  shots.forEach(({ cell, distance }, shotIndex) => {
    if (!distance) return;
    const from = coordinateOf(rules.board, cell);
    const distanceTo = (other: Cell): number => {
      const { row, col } = coordinateOf(rules.board, other);
      return Math.abs(row - from.row) + Math.abs(col - from.col);
    };
    marks.forEach((mark, other) => {
      if (mark === 'unknown' && distanceTo(other) < distance) marks[other] = 'clear';
    });
    // A ring gives no information once a ship on it has been sunk.
    const cellsSunkSince = shots
      .slice(shotIndex)
      .flatMap(({ sunk }) => sunk)
      .flatMap(({ ship, placement }) => shipCells(rules, ship, placement));
    if (!cellsSunkSince.some((sunkCell) => distanceTo(sunkCell) === distance))
      rings.push([...marks.keys()].filter((other) => distanceTo(other) === distance));
  });
  return { enemyWaters: { ...enemyWaters, marks }, rings };
}
