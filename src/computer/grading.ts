import { isSunk } from '../game/waters.ts';
import { coordinateOf, type Cell } from '../rules/board.ts';
import type { Random } from '../rules/random.ts';
import { sizeOf } from '../rules/shape.ts';
import { assess } from './admiral/assess.ts';
import { highest, type Outlook } from './outlook.ts';
import { at } from './sums.ts';
import { waysToLie } from './ways.ts';

/** The least quality of each grade. */
const GRADES = { best: 0.995, good: 0.8, fair: 0.5 };
/** A checkerboard has to be fired at everywhere in the end, so its poorer cells are no mistakes. */
const PATTERN_QUALITY = 0.7;
/** The share of a player's hunting shots that must lie on one colour for them to be a checkerboard. */
const PATTERN_SHARE = 0.8;
const NO_CHANCE = 1e-6;

/** What the Admiral thinks of one shot, from what was known when it was fired. */
export interface Grade {
  readonly cell: Cell;
  readonly chance: number;
  readonly best: Cell;
  /** From 0 to 1: the Admiral's score for the cell, as a share of its score for the best one. */
  readonly quality: number;
  readonly verdict: keyof typeof GRADES | 'pattern' | 'long-shot' | 'wound-ignored' | 'no-chance';
  /** The chance that every cell had. */
  readonly chances: Float64Array;
}

/** Grades the shots of one turn, in the order given. */
export function gradeShots(outlook: Outlook, cells: readonly Cell[], random: Random): Grade[] {
  const { chances, scoresAfter } = assess(outlook, random);
  const grades = new Map<Cell, Grade>();
  // A salvo has no order, so it is taken in the one that does it most justice.
  while (grades.size < cells.length) {
    const scores = scoresAfter([...grades.keys()]);
    const cell = highest(
      cells.filter((other) => !grades.has(other)),
      scores,
    );
    const best = highest([cell, ...scores.keys()], scores);
    const plain = at(scores, best) ? at(scores, cell) / at(scores, best) : 1;
    const chance = at(chances, cell);
    const patterned = plain < PATTERN_QUALITY && isOnCheckerboard(outlook, cell);
    grades.set(cell, {
      cell,
      chance,
      chances,
      best: plain < GRADES.best ? best : cell,
      quality: patterned ? PATTERN_QUALITY : plain,
      verdict: patterned ? 'pattern' : verdictOn(outlook, plain, chance, at(chances, best)),
    });
  }
  return cells.flatMap((cell) => grades.get(cell) ?? []);
}

function verdictOn(
  { waters }: Outlook,
  quality: number,
  chance: number,
  bestChance: number,
): Grade['verdict'] {
  const grade = (['best', 'good', 'fair'] as const).find((name) => quality >= GRADES[name]);
  if (grade) return grade;
  if (chance < NO_CHANCE) return 'no-chance';
  return waters.marks.includes('hit') && bestChance > 2 * chance ? 'wound-ignored' : 'long-shot';
}

/** Whether a shot goes on with a hunt on one colour, at a cell where a ship still fits. */
function isOnCheckerboard({ rules, waters, shots, count }: Outlook, cell: Cell): boolean {
  const afloat = rules.fleet.filter((_, ship) => !isSunk(waters, ship));
  // Where a hit can wait, as in a salvo, the hunt may go on beside it.
  if (count === 1 && waters.marks.includes('hit')) return false;
  if (afloat.every(({ shape }) => sizeOf(shape) === 1) || waters.marks[cell] !== 'unknown')
    return false;

  const colourOf = (other: Cell): number => {
    const { row, col } = coordinateOf(rules.board, other);
    return (row + col) % 2;
  };
  const hits = new Set<Cell>();
  const { cols } = rules.board;
  const hunting = shots.filter((shot) => {
    const followsUp = [1, -1, cols, -cols].some((step) => hits.has(shot.cell + step));
    if (shot.hit) hits.add(shot.cell);
    return !followsUp;
  });
  const alike = hunting.filter((shot) => colourOf(shot.cell) === colourOf(cell));
  return (
    alike.length >= PATTERN_SHARE * hunting.length &&
    waysToLie(rules, waters).some(({ open }) => open.includes(cell))
  );
}
