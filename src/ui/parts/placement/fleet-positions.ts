import { html, nothing, type TemplateResult } from 'lit';
import type { Draft } from '../../../rules/layout.ts';
import type { Rules } from '../../../rules/rules.ts';
import { t } from '../../text/messages.ts';
import { placementLabel, shipLabel } from '../../text/ships.ts';
import { drawHull } from '../art/draw-hull.ts';

/** A list of the placed ships, each with its picture, name and cells. */
export const fleetPositions = (rules: Rules, draft: Draft): TemplateResult =>
  html`<ul class="fleet-positions card" aria-label=${t('place.fleet')}>
    ${rules.fleet.map((ship, index) => {
      const placement = draft[index];
      return placement
        ? html`<li>
            ${drawHull(ship)} <span>${shipLabel(ship)}</span>
            <span class="muted">${placementLabel(ship, placement)}</span>
          </li>`
        : nothing;
    })}
  </ul>`;
