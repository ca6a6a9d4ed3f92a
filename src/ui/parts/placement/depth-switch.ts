import { html, nothing } from 'lit';
import type { Rules } from '../../../rules/rules.ts';
import { t } from '../../text/messages.ts';
import { shipLabel } from '../../text/ships.ts';
import type { PlacingController } from './placing-controller.ts';

/** Sets the depth of the ship that can dive, and has a button to pick it up if others cover it. */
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
          @click=${placing.setDepth.bind(placing, shipIndex, submerged)}
        >
          ${t(submerged ? 'place.depth.submerged' : 'place.depth.surfaced')}
        </button>`,
    )}
    <button aria-label=${t('place.pickUp', { ship: name })} @click=${pickUp.bind(null, shipIndex)}>
      ${t('place.move')}
    </button>
  </div>`;
}
