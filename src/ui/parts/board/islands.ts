import { css, svg, type TemplateResult } from 'lit';
import { coordinateOf, type Board, type Cell } from '../../../rules/board.ts';

/** A small offset for a cell's middle, so that coasts are not straight. `axis` is 0 (x) or 1 (y). */
const wobble = (cell: Cell, axis: number): number => 0.045 * Math.sin(cell * 7.3 + axis * 2.1);

/**
 * Draws the islands, for an SVG in which a cell is 1 wide. Lines join the middles of neighbouring
 * land cells. The lines are stroked three times, each time narrower: as shallows, sand and grass.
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
    // The line from the cell to itself is drawn as a dot, so that a lone land cell is visible.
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
