// A bias is a player's preference for, or avoidance of, one kind of ship placement. This file lists
// the biases that the computer looks for in the player's past games (see habits.ts).
import type { Board } from '../../rules/board.ts';
import type { IndexedPlacement } from '../placement-index.ts';

export interface Bias {
  /** The probability that a player has this bias, before any of their games is seen. */
  readonly priorProbability: number;
  /** The strengths to test: each is how many times likelier a matching placement is than usual. */
  readonly factors: readonly number[];
  matches(placement: IndexedPlacement, board: Board): boolean;
}

/** From strong avoidance to strong preference. */
const FACTORS = [1 / 50, 1 / 5, 1 / 2, 2, 4, 8, 50];

const bias = (priorProbability: number, matches: Bias['matches']): Bias => ({
  priorProbability,
  factors: FACTORS,
  matches,
});

/** Where a ship's middle is, from 0 at the top of the board to 1 at the bottom. */
const middleY = ({ top, bottom }: IndexedPlacement, { rows }: Board): number =>
  (top + bottom + 1) / (2 * rows);
/** Where a ship's middle is, from 0 at the left of the board to 1 at the right. */
const middleX = ({ left, right }: IndexedPlacement, { cols }: Board): number =>
  (left + right + 1) / (2 * cols);
/** How far a ship's middle is from the board's centre on each axis, from 0 (centre) to 1 (edge). */
const offsetsFromCentre = (placement: IndexedPlacement, board: Board): number[] =>
  [middleY(placement, board), middleX(placement, board)].map((middle) => Math.abs(2 * middle - 1));

const isSouth: Bias['matches'] = (placement, board) => middleY(placement, board) > 0.5;
const isEast: Bias['matches'] = (placement, board) => middleX(placement, board) > 0.5;

/**
 * The biases to test for. The order matters: each is tested only on what the biases before it
 * leave unexplained.
 */
export const BIASES = {
  /** The whole ship lies along an edge. */
  alongEdge: bias(
    0.45,
    ({ top, left, bottom, right }, { rows, cols }) =>
      bottom === 0 || right === 0 || top === rows - 1 || left === cols - 1,
  ),
  /** Some part of the ship is at an edge. */
  touchesEdge: bias(
    0.12,
    ({ top, left, bottom, right }, { rows, cols }) =>
      top === 0 || left === 0 || bottom === rows - 1 || right === cols - 1,
  ),
  /** Within about the middle half of both axes. */
  centre: bias(0.08, (placement, board) => Math.max(...offsetsFromCentre(placement, board)) < 0.55),
  /** Outside about the middle half of both axes. */
  corner: bias(0.08, (placement, board) => Math.min(...offsetsFromCentre(placement, board)) > 0.45),
  horizontal: bias(0.1, ({ top, left, bottom, right }) => right - left > bottom - top),
  south: bias(0.08, isSouth),
  east: bias(0.08, isEast),
  topLeftOrBottomRight: bias(
    0.02,
    (placement, board) => isSouth(placement, board) === isEast(placement, board),
  ),
};

/**
 * A preference for one exact placement. There are hundreds of placements, so the prior for any one
 * is small, and only a large factor describes a player who uses it often.
 */
export const favouritePlacementBias = (favourite: IndexedPlacement): Bias => ({
  priorProbability: 0.0002,
  factors: [30, 300, 3000],
  matches: (placement) => placement === favourite,
});
