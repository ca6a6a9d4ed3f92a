import { html, nothing, type TemplateResult } from 'lit';
import type { Draft } from '../../rules/layout.ts';
import type { Rules } from '../../rules/rules.ts';
import { drawHull } from '../art/draw-hull.ts';
import { whereShipLies } from '../wording/placing.ts';

/** The layout in words, which also tells which hull is which. */
export const fleetPositions = (rules: Rules, draft: Draft): TemplateResult =>
  html`<ul class="positions card" aria-label="Your fleet">
    ${rules.fleet.map((ship, index) => {
      const placement = draft[index];
      return placement
        ? html`<li>
            ${drawHull(ship)} <span>${ship.name}</span>
            <span class="muted">${whereShipLies(ship, placement)}</span>
          </li>`
        : nothing;
    })}
  </ul>`;
