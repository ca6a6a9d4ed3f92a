import { isSunk, openCells, type Waters } from '../game/waters.ts';
import { cellsAround, type Cell } from '../rules/board.ts';
import { shuffled, type Random } from '../rules/random.ts';
import type { Rules } from '../rules/rules.ts';
import { berthsOf } from '../rules/shape.ts';

/** A ship that explains one more open hit is taken to be this many times as likely. */
const WEIGHT_PER_HIT = 50;

interface Prospect {
  readonly cell: Cell;
  /** The weighted number of ways in which a ship afloat can cover the cell. */
  ways: number;
  /** Whether one of those ways also covers an open hit. */
  followsHit: boolean;
}

/** Fires where the ships still afloat fit in most ways, with ties broken at random. */
export function captainShots(rules: Rules, waters: Waters, count: number, random: Random): Cell[] {
  // A wounded ship comes first, however much open water there is.
  return shuffled(surveyWaters(rules, waters), random)
    .sort((a, b) => Number(b.followsHit) - Number(a.followsHit) || b.ways - a.ways)
    .slice(0, count)
    .map(({ cell }) => cell);
}

function surveyWaters(rules: Rules, waters: Waters): Prospect[] {
  const prospects = new Map<Cell, Prospect>(
    openCells(waters).map((cell) => [cell, { cell, ways: 0, followsHit: false }]),
  );
  const isHit = (cell: Cell): boolean => waters.marks[cell] === 'hit';

  rules.fleet.forEach(({ shape }, ship) => {
    if (isSunk(waters, ship)) return;
    for (const { cells } of berthsOf(rules.board, shape)) {
      const hits = cells.filter(isHit).length;
      const open = cells.flatMap((cell) => prospects.get(cell) ?? []);
      if (hits + open.length < cells.length) continue;
      if (!rules.touching && cellsAround(rules.board, cells).some(isHit)) continue;
      for (const prospect of open) {
        prospect.ways += WEIGHT_PER_HIT ** hits;
        prospect.followsHit ||= hits > 0;
      }
    }
  });
  return [...prospects.values()];
}
