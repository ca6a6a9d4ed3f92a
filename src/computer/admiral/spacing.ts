import type { Board } from '../../rules/board.ts';
import { add, at, zeros, type Sums } from '../vector.ts';
import type { Box, Site } from './chart.ts';

/** How likely two ships are to meet side by side, and corner to corner, against lying apart. */
export interface Spacing {
  readonly side: number;
  readonly corner: number;
}

export const ANY_SPACING: Spacing = { side: 1, corner: 1 };
export const NO_TOUCHING: Spacing = { side: 0, corner: 0 };

/** The factor that two ships in these places contribute to the weight of a layout. */
export function affinity(a: Box, b: Box, { side, corner }: Spacing): number {
  const rows = Math.max(0, a.top - b.bottom, b.top - a.bottom);
  const cols = Math.max(0, a.left - b.right, b.left - a.right);
  if (rows > 1 || cols > 1) return 1;
  return rows && cols ? corner : rows || cols ? side : 0;
}

/** The chances of ships of one extent, summed over every rectangle of top left corners. */
interface Layer {
  readonly height: number;
  readonly width: number;
  readonly sums: Sums;
}

/** Ships whose sites are known only by chance. It says in a few steps how much they crowd a box. */
export class Crowd {
  readonly #board: Board;
  readonly #layers: Layer[] = [];

  constructor(board: Board, sites: readonly Site[], chances: Sums) {
    this.#board = board;
    const stride = board.cols + 1;
    for (const site of sites)
      add(
        this.#layerOf(site).sums,
        (site.top + 1) * stride + site.left + 1,
        at(chances, site.index),
      );
    for (const { sums } of this.#layers)
      for (let row = 1; row <= board.rows; row++)
        for (let index = row * stride + 1, inRow = 0; index < (row + 1) * stride; index++) {
          inRow += at(sums, index);
          sums[index] = inRow + at(sums, index - stride);
        }
  }

  /** The mean affinity between a ship in the box and one of these. */
  leeway(box: Box, { side, corner }: Spacing): number {
    const under = this.#within(box, 0, 0);
    if (side === 1 && corner === 1) return 1 - under;
    const around = this.#within(box, 1, 1) - under;
    const beside =
      side === corner ? 0 : this.#within(box, 1, 0) + this.#within(box, 0, 1) - 2 * under;
    return 1 - under - beside * (1 - side) - (around - beside) * (1 - corner);
  }

  /** The number of ships to expect in a box that is grown by some rows and columns. */
  #within(box: Box, moreRows: number, moreCols: number): number {
    const { rows, cols } = this.#board;
    const bottom = Math.min(rows, box.bottom + moreRows + 1) * (cols + 1);
    const right = Math.min(cols, box.right + moreCols + 1);
    let ships = 0;
    for (const { height, width, sums } of this.#layers) {
      const top = Math.max(0, box.top - moreRows - height) * (cols + 1);
      const left = Math.max(0, box.left - moreCols - width);
      ships +=
        at(sums, bottom + right) -
        at(sums, top + right) -
        at(sums, bottom + left) +
        at(sums, top + left);
    }
    return ships;
  }

  #layerOf({ top, left, bottom, right }: Box): Layer {
    const [height, width] = [bottom - top, right - left];
    for (const layer of this.#layers)
      if (layer.height === height && layer.width === width) return layer;
    const { rows, cols } = this.#board;
    const layer = { height, width, sums: zeros((rows + 1) * (cols + 1)) };
    this.#layers.push(layer);
    return layer;
  }
}
