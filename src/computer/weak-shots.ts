// The review after a game compares each shot with the cell that the strongest computer level would
// have chosen. This file finds a reason why that cell was better than the shot, in terms that a
// player can check. A cell's score is how highly that level rates a shot there: its chance of
// hitting each ship, times the value of that hit.
import { coordinateOf, type Cell } from '../rules/board.ts';
import type { Assessment } from './admiral/assess.ts';
import type { ShooterView } from './shooter-view.ts';
import { valueAt, type Vector } from './vector.ts';

/** One chance counts as higher than another if it is this many times as large. */
const CLEARLY_HIGHER_RATIO = 1.1;
/**
 * A shot overlaps the other shots of its salvo if, once they are taken into account, its score is
 * less than this fraction of the score that it would have alone.
 */
const OVERLAP_SCORE_FRACTION = 0.75;
/** A shot is a guess if its chance of hitting a damaged ship (hit but not sunk) is in this range. */
const GUESS_CHANCE = { from: 0.1, to: 0.9 };

export type WeakShotReason =
  /** Another shot of the salvo, at `other`, tested many of the same possible ship placements. */
  | { readonly kind: 'overlap'; readonly other: Cell }
  /** The best cell was clearly likelier to hit. */
  | { readonly kind: 'less-likely' }
  /** The best cell was likelier to find the smallest ship afloat. */
  | {
      readonly kind: 'smallest-ship';
      readonly size: number;
      /** The chance of finding that ship with the shot (`own`) and at the best cell (`best`). */
      readonly own: number;
      readonly best: number;
    }
  /**
   * A shot of a salvo was aimed at a damaged ship whose position was still uncertain. It is better
   * to search for other ships, and to sink the damaged one when more is known about it.
   */
  | { readonly kind: 'early-guess' };

export interface ShotComparison {
  readonly cell: Cell;
  readonly bestCell: Cell;
  /** The shots of the same salvo that have been graded already. */
  readonly others: readonly Cell[];
  /** By cell, the score of a shot there, given that `others` are fired too. */
  readonly scores: Vector;
}

/** Why `bestCell` is a better shot than `cell`, or `undefined` if no reason applies. */
export function whyWeaker(
  { rules, shotsThisTurn }: ShooterView,
  { chances, scoresAfter, breakdown }: Assessment,
  { cell, bestCell, others, scores }: ShotComparison,
): WeakShotReason | undefined {
  const isClearlyHigherAtBest = (values: Vector): boolean =>
    valueAt(values, bestCell) > CLEARLY_HIGHER_RATIO * valueAt(values, cell);
  const from = coordinateOf(rules.board, cell);
  const distanceTo = (other: Cell): number => {
    const { row, col } = coordinateOf(rules.board, other);
    // A straight ship can cover two cells only if they share a row or column. Any other cell gets
    // the distance 99, so that it sorts last.
    return row === from.row || col === from.col ? Math.hypot(row - from.row, col - from.col) : 99;
  };
  const [other] = others.toSorted((a, b) => distanceTo(a) - distanceTo(b));
  if (
    other !== undefined &&
    valueAt(scores, cell) < OVERLAP_SCORE_FRACTION * valueAt(scoresAfter([]), cell)
  )
    return { kind: 'overlap', other };
  if (isClearlyHigherAtBest(chances)) return { kind: 'less-likely' };
  if (!breakdown) return undefined;

  const { damaged: damagedChances, smallest: smallestChances, smallestSize: size } = breakdown;
  const isGuess =
    valueAt(damagedChances, cell) > GUESS_CHANCE.from &&
    valueAt(damagedChances, cell) < GUESS_CHANCE.to;
  if (shotsThisTurn > 1 && isGuess) return { kind: 'early-guess' };
  return isClearlyHigherAtBest(smallestChances)
    ? {
        kind: 'smallest-ship',
        size,
        own: valueAt(smallestChances, cell),
        best: valueAt(smallestChances, bestCell),
      }
    : undefined;
}
