import type { Cell } from '../rules/board.ts';
import type { Random } from '../rules/random.ts';
import { assess } from './admiral/assess.ts';
import { highest, type ShooterView } from './shooter-view.ts';
import { at } from './vector.ts';
import { waysToLie } from './ways.ts';

/** The least quality of each grade. */
const GRADES = { best: 0.995, good: 0.8, fair: 0.5 };
/** A checkerboard has to be fired at everywhere in the end, so its poorer cells are no mistakes. */
const PATTERN_QUALITY = 0.7;
const NO_CHANCE = 1e-6;

/** What the Admiral thinks of one shot, from what was known when it was fired. */
export interface Grade {
  readonly cell: Cell;
  readonly chance: number;
  readonly best: Cell;
  /** From 0 to 1: the Admiral's score for the cell, as a share of its score for the best one. */
  readonly quality: number;
  readonly rating: keyof typeof GRADES | 'pattern' | 'long-shot' | 'wound-ignored' | 'no-chance';
  /** The chance that every cell had. */
  readonly chances: Float64Array;
}

/** One side's turn at firing, with what it knew. */
export interface FiredTurn {
  readonly view: ShooterView;
  readonly cells: readonly Cell[];
  /** Those of the cells that are part of a hunt on a checkerboard. */
  readonly checkered?: readonly Cell[];
}

/** Grades the shots of one turn, in the order given. */
export function gradeShots({ view, cells, checkered = [] }: FiredTurn, random: Random): Grade[] {
  const { chances, scoresAfter } = assess(view, random);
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
    const patterned =
      plain < PATTERN_QUALITY && checkered.includes(cell) && isSoundHunting(view, cell);
    grades.set(cell, {
      cell,
      chance,
      chances,
      best: plain < GRADES.best ? best : cell,
      quality: patterned ? PATTERN_QUALITY : plain,
      rating: patterned ? 'pattern' : verdictOn(view, plain, chance, at(chances, best)),
    });
  }
  return cells.flatMap((cell) => grades.get(cell) ?? []);
}

function verdictOn(
  { waters }: ShooterView,
  quality: number,
  chance: number,
  bestChance: number,
): Grade['rating'] {
  const grade = (['best', 'good', 'fair'] as const).find((name) => quality >= GRADES[name]);
  if (grade) return grade;
  if (chance < NO_CHANCE) return 'no-chance';
  return waters.marks.includes('hit') && bestChance > 2 * chance ? 'wound-ignored' : 'long-shot';
}

/** Whether hunting by a pattern makes sense now, and a ship still fits at the cell. */
function isSoundHunting({ rules, waters, count }: ShooterView, cell: Cell): boolean {
  // Where a hit can wait, as in a salvo, the hunt may go on beside it.
  if (count === 1 && waters.marks.includes('hit')) return false;
  return waysToLie(rules, waters).some(
    ({ cells, open }) => cells.length > 1 && open.includes(cell),
  );
}
