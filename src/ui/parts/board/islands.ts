import { css, svg, type TemplateResult } from 'lit';
import { coordinateOf, type Board, type Cell } from '../../../rules/board.ts';

/** Moves a cell's middle a little, by the same amount every time, so that coasts are not straight. */
const wobble = (cell: Cell, axis: number): number => 0.045 * Math.sin(cell * 7.3 + axis * 2.1);

/**
 * The islands, in a drawing whose cells are 1 wide. The middles of neighbouring cells of land are joined
 * by lines, and those are stroked once for each band of the coast.
 */
export function drawIslands(board: Board): TemplateResult | undefined {
  const { islands } = board;
  if (!islands) return undefined;
  const middleOf = (cell: Cell): string => {
    const { row, col } = coordinateOf(board, cell);
    return `${col + 0.5 + wobble(cell, 0)} ${row + 0.5 + wobble(cell, 1)}`;
  };
  const isLand = (cell: Cell): boolean => islands.includes(cell);
  const lines = islands.flatMap((cell) => {
    const [east, south] = [cell + 1, cell + board.cols];
    const joinsEast = east % board.cols > 0 && isLand(east);
    const joinsCorner = joinsEast && isLand(south) && isLand(south + 1);
    return [cell, joinsEast && east, isLand(south) && south, joinsCorner && south + 1]
      .filter((to) => to !== false)
      .map((to) => `M${middleOf(cell)}L${middleOf(to)}`);
  });
  const hills = islands.map((cell) => `M${middleOf(cell)}m-.23 .13l.15-.3.1.18.07-.11.14.23z`);
  return svg`<g class="islands">
    ${['shallows', 'sand', 'grass'].map((band) => svg`<path class=${band} d=${lines.join('')} />`)}
    <path class="hills" d=${hills.join('')} />
  </g>`;
}

export const islandStyles = css`
  .islands path {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .shallows {
    stroke: #7fe0e04d;
    stroke-width: 1.1;
  }
  .sand {
    stroke: #ecd9a4;
    stroke-width: 0.88;
  }
  .grass {
    stroke: #8f9a55;
    stroke-width: 0.62;
  }
  .hills {
    fill: #55602f;
  }
`;
