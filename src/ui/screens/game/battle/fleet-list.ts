import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Wreck } from '../../../../game/record.ts';
import type { Ship } from '../../../../rules/rules.ts';
import { sizeOf } from '../../../../rules/shape.ts';
import { AppElement } from '../../../parts/app-element.ts';
import { drawHull } from '../../../parts/art/draw-hull.ts';
import { hullStyles } from '../../../parts/art/hulls.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { t } from '../../../text/messages.ts';
import { shipLabel } from '../../../text/ships.ts';

/** A fleet's ships, each with its shape, a dot for each of its cells, and whether it is sunk. */
@customElement('bs-fleet-list')
export class FleetList extends AppElement {
  @property() label = '';
  @property({ attribute: false }) fleet: readonly Ship[] = [];
  @property({ attribute: false }) wrecks: readonly Wreck[] = [];
  /** For each ship, the indexes of its own cells that have been hit. Given only for the player's fleet. */
  @property({ attribute: false }) hitPartsByShip: readonly (readonly number[])[] | undefined;
  /**
   * Shows a question mark for each ship afloat, under rules that keep the ships' lengths secret.
   */
  @property({ type: Boolean }) hidesLengths = false;
  /** Shows each ship's name and Safe or Sunk. When false, only screen readers get that text. */
  @property({ type: Boolean, reflect: true }) showsNames = false;

  static override styles = [
    controls,
    hullStyles,
    css`
      :host {
        display: block;
        min-width: 0;
        container-type: inline-size;
      }
      ul {
        --cell-width: clamp(
          var(--min-cell-width, 7px),
          (100cqw - var(--ships) * 5px) / var(--cells),
          15px
        );
        display: flex;
        flex-wrap: wrap;
        gap: 2px 4px;
        align-items: end;
        justify-content: var(--fleet-align, start);
      }
      :host([showsNames]) ul {
        --cell-width: 14px;
        gap: 0.2rem 0.45rem;
        font-size: 0.76rem;
        line-height: 1.2;
      }
      li {
        --hull: var(--steel);
        position: relative;
        display: grid;
        justify-items: center;
      }
      .ship-picture {
        width: calc(var(--ship-length) * var(--cell-width));
      }
      .dots {
        direction: ltr;
        display: flex;
        gap: 2px;
        margin-block: 1px 2px;
        forced-color-adjust: none;
      }
      i {
        width: calc(var(--cell-width) - 3px);
        height: 4px;
        border-radius: 2px;
        background: var(--steel);
      }
      .hit,
      .sunk i {
        background: var(--damage);
        rotate: -35deg;
      }
      .sunk .ship-picture {
        opacity: 0.3;
      }
      .unknown {
        width: 2.6em;
        margin-bottom: 3px;
        border: 1px dashed var(--muted);
        border-radius: 0.3em 1em 1em 0.3em;
        font-size: 0.72rem;
        line-height: 1.1;
        text-align: center;
      }
      .state {
        color: var(--muted);
      }
      .sunk .state {
        color: var(--damage);
        font-weight: 700;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { fleet } = this;
    const cells = fleet.reduce((sum, { shape }) => sum + sizeOf(shape), 0);
    return html`<ul aria-label=${this.label} style="--ships: ${fleet.length}; --cells: ${cells}">
      ${fleet.map((ship, index) => this.#ship(ship, index))}
    </ul>`;
  }

  #ship(ship: Ship, index: number): TemplateResult {
    const sunk = this.wrecks.some((wreck) => wreck.ship === index);
    if (this.hidesLengths && !sunk)
      return html`<li><b class="unknown" role="img" aria-label=${t('fleet.unknown')}>?</b></li>`;
    const hitParts = this.hitPartsByShip?.[index] ?? [];
    const count = sizeOf(ship.shape);
    const dots = Array.from(
      { length: count },
      (_, part) => html`<i class=${hitParts.includes(part) ? 'hit' : ''}></i>`,
    );
    const textClass = this.showsNames ? '' : 'visually-hidden';
    return html`<li class=${sunk ? 'sunk' : ''}>
      ${drawHull(ship)} <span class="dots">${dots}</span>
      <span class=${textClass}>${shipLabel(ship)}</span>
      <span class="visually-hidden">${t('fleet.length', { count })}</span>
      <span class="state ${textClass}">${t(sunk ? 'fleet.sunk' : 'fleet.safe')}</span>
      ${hitParts.length && !sunk ? html`<span class="visually-hidden">${t('fleet.damage', { count: hitParts.length })}</span>` : nothing}
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-fleet-list': FleetList;
  }
}
