import { isSunk, type Waters } from '../game/waters.ts';
import { cellsAround, type Cell } from '../rules/board.ts';
import { placementsOfShip, type Rules } from '../rules/rules.ts';

/** One way in which a ship afloat can lie. */
export interface Way {
  readonly cells: readonly Cell[];
  readonly open: readonly Cell[];
  readonly hits: number;
}

/** Every way that the marks allow, for each ship afloat by itself. */
export function waysToLie(rules: Rules, waters: Waters): Way[] {
  const { marks } = waters;
  const isHit = (cell: Cell): boolean => marks[cell] === 'hit';
  const mustKeepClear = !rules.touching && marks.includes('hit');
  return rules.fleet
    .filter((_, ship) => !isSunk(waters, ship))
    .flatMap((ship) => placementsOfShip(rules.board, ship))
    .flatMap(({ cells }) => {
      const hits = cells.filter(isHit).length;
      const open = cells.filter((cell) => marks[cell] === 'unknown');
      if (open.length === 0 || hits + open.length < cells.length) return [];
      return mustKeepClear && cellsAround(rules.board, cells).some(isHit)
        ? []
        : { cells, open, hits };
    });
}
