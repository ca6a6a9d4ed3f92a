import { html, nothing } from 'lit';
import type { Rules } from '../../rules/rules.ts';
import type { PlacingController } from './placing-controller.ts';

/** Sets the depth of the ship that can dive, and picks it up from under the others. */
export function depthSwitch(
  { fleet }: Rules,
  placing: PlacingController,
  pickUp: (ship: number, click: MouseEvent) => void,
): unknown {
  const ship = fleet.findIndex(({ dives }) => dives);
  const name = fleet[ship]?.name;
  if (!name) return nothing;
  return html`<div class="depths" role="group" aria-label="Depth of the ${name}">
    <b>${name}</b>
    ${[false, true].map(
      (submerged) =>
        html`<button
          aria-pressed=${placing.isSubmerged(ship) === submerged}
          @click=${placing.dive.bind(placing, ship, submerged)}
        >
          ${submerged ? 'Submerged' : 'Surfaced'}
        </button>`,
    )}
    <button aria-label="Pick up the ${name}" @click=${pickUp.bind(null, ship)}>Move</button>
  </div>`;
}
