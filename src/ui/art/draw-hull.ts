import { html, type TemplateResult } from 'lit';
import type { Ship } from '../../rules/rules.ts';
import { extentOf } from '../../rules/shape.ts';
import { CELL, hullParts } from './hulls.ts';

/** A ship as a picture of its own. `--long` and `--wide` give styles its size in cells. */
export function drawHull({ name, shape }: Ship): TemplateResult {
  const { rows, cols } = extentOf(shape, 0);
  return html`<svg
    class="drawing"
    viewBox="0 0 ${cols * CELL} ${rows * CELL}"
    style="--long: ${cols}; --wide: ${rows}"
    aria-hidden="true"
  >
    ${hullParts(name, cols)}
  </svg>`;
}
