import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { shipOf, type Rules } from '../../../rules/rules.ts';
import type { Placement } from '../../../rules/shape.ts';
import { t } from '../../text/messages.ts';
import { shipLabel } from '../../text/ships.ts';
import { AppElement } from '../app-element.ts';
import { drawHull } from '../art/draw-hull.ts';
import { hullStyles } from '../art/hulls.ts';
import { emit } from '../emit.ts';
import { controls } from '../styles/controls.styles.ts';
import { fields } from '../styles/fields.styles.ts';
import { placementForm } from './placement-form.ts';
import type { HeldShip } from './placing-controller.ts';

/**
 * The ships that are not on the board yet, and the form that places them.
 *
 * @fires ship-select - a ship was tapped, or a key was pressed on it
 * @fires ship-pointerdown - a pointer went down on a ship
 * @fires ship-place - the form was sent
 */
@customElement('bs-tray')
export class Tray extends AppElement {
  @property({ attribute: false }) rules!: Rules;
  /** Indexes into `rules.fleet`. */
  @property({ attribute: false }) unplacedShips: readonly number[] = [];
  /** The ship that the player has picked up. `held.pointedAt` is the cell under it, if any. */
  @property({ attribute: false }) held: HeldShip | undefined;
  /** The latest `pointermove`, while a ship is being dragged. */
  @property({ attribute: false }) lastDragEvent: PointerEvent | undefined;

  static override styles = [
    controls,
    fields,
    hullStyles,
    css`
      .card {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 4px;
        padding: 5px;
      }
      ul,
      form {
        container-type: inline-size;
      }
      ul {
        display: flex;
        flex-wrap: wrap;
        gap: 0.2rem;
      }
      li {
        display: flex;
        flex: auto;
        max-width: 8rem;
      }
      .ship {
        --hull: var(--steel);
        --ship-cell-size: clamp(10px, 3.5cqw, 18px);
        flex: auto;
        flex-direction: column;
        gap: 0;
        padding: 0.2rem 0.1rem;
        font-size: clamp(0.6rem, 3.1cqw, 0.8rem);
        touch-action: none;
        cursor: grab;
      }
      .ship[aria-pressed='true'] {
        --hull: var(--positive);
        outline: 2px solid var(--positive);
      }
      .ship-picture {
        width: calc(var(--ship-length) * var(--ship-cell-size, 20px));
        max-width: 100%;
      }
      .dragged-ship {
        --hull: var(--positive);
        position: fixed;
        z-index: 5;
        translate: -50% -50%;
        pointer-events: none;
      }
      form {
        display: flex;
        flex-wrap: wrap;
        gap: 3px;
        align-items: end;
        font-size: 0.8rem;
      }
      form > * {
        flex: 1 1 auto;
      }
      form .caps-label {
        font-size: 0.6rem;
      }
      form select {
        min-height: 38px;
        padding-block: 0;
        padding-inline: 5px 17px;
      }
      form button {
        min-height: 38px;
        padding: 0 7px;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { rules, unplacedShips, held, lastDragEvent } = this;
    return html`<div class="card">
      <ul aria-label=${t('place.tray')}>
        ${repeat(unplacedShips, String, (ship) => this.#ship(ship))}
      </ul>
      ${placementForm(rules, unplacedShips, (ship, placement) => {
        emit(this, 'ship-place', { ship, placement });
      })}
      ${
        held && lastDragEvent && !held.pointedAt
          ? html`<div
              class="dragged-ship"
              style="left: ${lastDragEvent.clientX}px; top: ${lastDragEvent.clientY}px"
            >
              ${drawHull(shipOf(rules, held.ship))}
            </div>`
          : nothing
      }
    </div>`;
  }

  #ship(ship: number): TemplateResult {
    const details = shipOf(this.rules, ship);
    const onClick = (click: MouseEvent): void => {
      emit(this, 'ship-select', { ship, click });
    };
    const onPointerDown = (pointerDown: PointerEvent): void => {
      emit(this, 'ship-pointerdown', { ship, pointerDown });
    };
    return html`<li>
      <button
        class="ship"
        aria-pressed=${this.held?.ship === ship}
        @click=${onClick}
        @pointerdown=${onPointerDown}
      >
        ${drawHull(details)} ${shipLabel(details)}
      </button>
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-tray': Tray;
  }
  interface HTMLElementEventMap {
    'ship-select': CustomEvent<{ ship: number; click: MouseEvent }>;
    'ship-pointerdown': CustomEvent<{ ship: number; pointerDown: PointerEvent }>;
    'ship-place': CustomEvent<{ ship: number; placement: Placement }>;
  }
}
