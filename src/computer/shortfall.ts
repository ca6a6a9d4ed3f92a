// Finds the reason, in terms that a player can check, why the Admiral prefers another cell to a shot.
import { coordinateOf, type Cell } from '../rules/board.ts';
import type { Assessment } from './admiral/assess.ts';
import type { ShooterView } from './shooter-view.ts';
import { at, type Vector } from './vector.ts';

/** One chance counts as higher than another if it is this many times as large. */
const CLEARLY_MORE = 1.1;
/** A shot overlaps the rest of its salvo if they leave it less than this fraction of its score. */
const OVERLAP = 0.75;
/** The chances of hitting a wounded ship at which a shot of a salvo is a guess. */
const GUESS = { from: 0.1, to: 0.9 };

export type Shortfall =
  /** Another shot of the salvo was looking for the same placements. */
  | { readonly kind: 'overlap'; readonly other: Cell }
  | { readonly kind: 'less-likely' }
  /** The best cell was likelier to find the smallest ship afloat. */
  | {
      readonly kind: 'smallest-ship';
      readonly size: number;
      readonly own: number;
      readonly best: number;
    }
  /** A salvo does better to search, and to finish a wounded ship once more is known. */
  | { readonly kind: 'early-guess' };

export interface Comparison {
  readonly cell: Cell;
  readonly bestCell: Cell;
  /** The shots of the same salvo that have been graded already, and every cell's score beside them. */
  readonly others: readonly Cell[];
  readonly scores: Vector;
}

/** Nothing, if no such reason separates the two cells. */
export function shortfallOf(
  { rules, count }: ShooterView,
  { chances, scoresAfter, breakdown }: Assessment,
  { cell, bestCell, others, scores }: Comparison,
): Shortfall | undefined {
  const isClearlyMore = (values: Vector): boolean =>
    at(values, bestCell) > CLEARLY_MORE * at(values, cell);
  const from = coordinateOf(rules.board, cell);
  const distanceTo = (other: Cell): number => {
    const { row, col } = coordinateOf(rules.board, other);
    // A ship can cover two cells only if they are in one line.
    return row === from.row || col === from.col ? Math.hypot(row - from.row, col - from.col) : 99;
  };
  const [other] = others.toSorted((a, b) => distanceTo(a) - distanceTo(b));
  if (other !== undefined && at(scores, cell) < OVERLAP * at(scoresAfter([]), cell))
    return { kind: 'overlap', other };
  if (isClearlyMore(chances)) return { kind: 'less-likely' };
  if (!breakdown) return undefined;

  const { wounded, smallest, smallestSize: size } = breakdown;
  const isGuess = at(wounded, cell) > GUESS.from && at(wounded, cell) < GUESS.to;
  if (count > 1 && isGuess) return { kind: 'early-guess' };
  return isClearlyMore(smallest)
    ? { kind: 'smallest-ship', size, own: at(smallest, cell), best: at(smallest, bestCell) }
    : undefined;
}
