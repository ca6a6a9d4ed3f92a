import { isSunk, openCells, type Waters } from '../game/waters.ts';
import { cellsAround, type Cell } from '../rules/board.ts';
import { shuffled, type Random } from '../rules/random.ts';
import { berthsFor, type Rules } from '../rules/rules.ts';

/** A ship that explains one more open hit is taken to be this many times as likely. */
export const WEIGHT_PER_HIT = 50;

/** One way in which a ship afloat can lie. */
interface Way {
  readonly open: readonly Cell[];
  readonly hits: number;
}

/**
 * Fires where the ships still afloat fit in most ways, with ties broken at random. Each further shot
 * of a salvo counts only the ways that the earlier ones would not touch, which spreads it out.
 */
export function captainShots(rules: Rules, waters: Waters, count: number, random: Random): Cell[] {
  const allWays = waysToLie(rules, waters);
  let untouched = allWays;
  let cells = shuffled(openCells(rules, waters), random);
  return Array.from({ length: count }, () => {
    const cell = bestCell(cells, untouched.length ? untouched : allWays);
    cells = cells.filter((other) => other !== cell);
    untouched = untouched.filter(({ open }) => !open.includes(cell));
    return cell;
  });
}

function bestCell(cells: readonly Cell[], ways: readonly Way[]): Cell {
  const scores: number[] = [];
  const followsHit = new Set<Cell>();
  for (const { open, hits } of ways)
    for (const cell of open) {
      scores[cell] = (scores[cell] ?? 0) + WEIGHT_PER_HIT ** hits;
      if (hits) followsHit.add(cell);
    }
  // A wounded ship comes first, however much open water there is.
  const urgent = cells.filter((cell) => followsHit.has(cell));
  return highest(urgent.length ? urgent : cells, scores);
}

/** The first of the cells with the top score. */
export const highest = (cells: readonly Cell[], scores: readonly number[]): Cell =>
  cells.reduce((best, cell) => ((scores[cell] ?? 0) > (scores[best] ?? 0) ? cell : best));

function waysToLie(rules: Rules, waters: Waters): Way[] {
  const { marks } = waters;
  const isHit = (cell: Cell): boolean => marks[cell] === 'hit';
  const mustKeepClear = !rules.touching && marks.includes('hit');
  return rules.fleet
    .filter((_, ship) => !isSunk(waters, ship))
    .flatMap((ship) => berthsFor(rules.board, ship))
    .flatMap(({ cells }) => {
      const hits = cells.filter(isHit).length;
      const open = cells.filter((cell) => marks[cell] === 'unknown');
      if (open.length === 0 || hits + open.length < cells.length) return [];
      return mustKeepClear && cellsAround(rules.board, cells).some(isHit) ? [] : { open, hits };
    });
}
