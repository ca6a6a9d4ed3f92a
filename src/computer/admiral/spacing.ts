// How the distance between two ships affects the weight (the relative likelihood) of a fleet's
// layout. Ships are treated as their bounding boxes, which is exact for straight ships.
import type { Board } from '../../rules/board.ts';
import type { BoundingBox, IndexedPlacement } from '../placement-index.ts';
import { addAt, valueAt, zeros, type Vector } from '../vector.ts';

/** The weight of two ships that touch along a side, or only at a corner. Ships apart have weight 1. */
export interface Spacing {
  readonly side: number;
  readonly corner: number;
}

export const ANY_SPACING: Spacing = { side: 1, corner: 1 };
export const NO_TOUCHING: Spacing = { side: 0, corner: 0 };

/** The factor that two ships contribute to the weight of a layout: 0 if they overlap, 1 if apart. */
export function pairFactor(a: BoundingBox, b: BoundingBox, { side, corner }: Spacing): number {
  // 0 where the boxes share a row or column, and 1 where they are in adjacent ones.
  const rowDistance = Math.max(0, a.top - b.bottom, b.top - a.bottom);
  const colDistance = Math.max(0, a.left - b.right, b.left - a.right);
  if (rowDistance > 1 || colDistance > 1) return 1;
  if (rowDistance && colDistance) return corner;
  return rowDistance || colDistance ? side : 0;
}

/** The probabilities of all the placements with one size of bounding box. */
interface SummedAreaTable {
  /** The box's `bottom - top` and `right - left`. */
  readonly rowSpan: number;
  readonly colSpan: number;
  /**
   * Entry `row * (cols + 1) + col` is the total probability of the placements whose top left corner
   * is above `row` and left of `col`.
   */
  readonly sums: Vector;
}

/**
 * Ships whose placements are known only as probabilities. Summed-area tables give the expected number
 * of them in any rectangle with a few lookups, however large the board.
 */
export class ShipDensity {
  readonly #board: Board;
  readonly #tables: SummedAreaTable[] = [];

  /** `probabilities` is indexed by placement id. */
  constructor(board: Board, placements: readonly IndexedPlacement[], probabilities: Vector) {
    this.#board = board;
    const stride = board.cols + 1;
    for (const placement of placements) {
      const entry = (placement.top + 1) * stride + placement.left + 1;
      addAt(this.#tableFor(placement).sums, entry, valueAt(probabilities, placement.id));
    }
    for (const { sums } of this.#tables)
      for (let row = 1; row <= board.rows; row++) {
        let rowSum = 0;
        for (let entry = row * stride + 1; entry < (row + 1) * stride; entry++) {
          rowSum += valueAt(sums, entry);
          sums[entry] = rowSum + valueAt(sums, entry - stride);
        }
      }
  }

  /**
   * The mean `pairFactor` between a ship in the box and one of these ships. With `ANY_SPACING`, that
   * is the probability that they do not overlap.
   */
  meanPairFactor(box: BoundingBox, { side, corner }: Spacing): number {
    const overlapping = this.#expectedShips(box, 0, 0);
    if (side === 1 && corner === 1) return 1 - overlapping;
    const touching = this.#expectedShips(box, 1, 1) - overlapping;
    // Sides and corners need to be told apart only if their weights differ.
    const atSide =
      side === corner
        ? 0
        : this.#expectedShips(box, 1, 0) + this.#expectedShips(box, 0, 1) - 2 * overlapping;
    return 1 - overlapping - atSide * (1 - side) - (touching - atSide) * (1 - corner);
  }

  /** The expected number of ships that overlap a box, after a margin is added around it. */
  #expectedShips(box: BoundingBox, rowMargin: number, colMargin: number): number {
    const { rows, cols } = this.#board;
    const bottom = Math.min(rows, box.bottom + rowMargin + 1) * (cols + 1);
    const right = Math.min(cols, box.right + colMargin + 1);
    let ships = 0;
    for (const { rowSpan, colSpan, sums } of this.#tables) {
      const top = Math.max(0, box.top - rowMargin - rowSpan) * (cols + 1);
      const left = Math.max(0, box.left - colMargin - colSpan);
      ships +=
        valueAt(sums, bottom + right) -
        valueAt(sums, top + right) -
        valueAt(sums, bottom + left) +
        valueAt(sums, top + left);
    }
    return ships;
  }

  #tableFor({ top, left, bottom, right }: BoundingBox): SummedAreaTable {
    const rowSpan = bottom - top;
    const colSpan = right - left;
    for (const table of this.#tables)
      if (table.rowSpan === rowSpan && table.colSpan === colSpan) return table;
    const { rows, cols } = this.#board;
    const table = { rowSpan, colSpan, sums: zeros((rows + 1) * (cols + 1)) };
    this.#tables.push(table);
    return table;
  }
}
