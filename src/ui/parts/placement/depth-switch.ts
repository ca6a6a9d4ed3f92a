import { html, nothing } from 'lit';
import type { Rules } from '../../../rules/rules.ts';
import { t } from '../../text/messages.ts';
import { shipLabel } from '../../text/ships.ts';
import type { PlacingController } from './placing-controller.ts';

/**
 * Buttons that choose whether the fleet's diving ship, if it has one, is placed on the surface or
 * submerged. A third button picks that ship up, because other ships may lie on top of it.
 */
export function depthSwitch(
  { fleet }: Rules,
  placing: PlacingController,
  pickUp: (shipIndex: number, click: MouseEvent) => void,
): unknown {
  const shipIndex = fleet.findIndex(({ dives }) => dives);
  const divingShip = fleet[shipIndex];
  if (!divingShip) return nothing;
  const name = shipLabel(divingShip);
  return html`<div class="depth-switch" role="group" aria-label=${t('place.depth', { ship: name })}>
    <b>${name}</b>
    ${[false, true].map(
      (submerged) =>
        html`<button
          aria-pressed=${placing.isSubmerged(shipIndex) === submerged}
          @click=${placing.setSubmerged.bind(placing, shipIndex, submerged)}
        >
          ${t(submerged ? 'place.depth.submerged' : 'place.depth.surfaced')}
        </button>`,
    )}
    <button aria-label=${t('place.pickUp', { ship: name })} @click=${pickUp.bind(null, shipIndex)}>
      ${t('place.move')}
    </button>
  </div>`;
}
