import { shipLabel } from '../../../text/ships.ts';
import { t } from '../../../text/messages.ts';
import { AppElement } from '../../../parts/app-element.ts';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Wreck } from '../../../../game/record.ts';
import type { Ship } from '../../../../rules/rules.ts';
import { sizeOf } from '../../../../rules/shape.ts';
import { drawHull } from '../../../parts/art/draw-hull.ts';
import { hullStyles } from '../../../parts/art/hulls.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { commaList } from '../../../text/format.ts';

/** The ships in one row of the list. */
interface ShipRow {
  readonly ship: Ship;
  safe: number;
  sunk: number;
}

/** A fleet's ships, each Safe or Sunk. It is never told of damage, so it cannot give any away. */
@customElement('bs-fleet-list')
export class FleetList extends AppElement {
  @property() label = '';
  @property({ attribute: false }) fleet: readonly Ship[] = [];
  @property({ attribute: false }) wrecks: readonly Wreck[] = [];

  /** One row for all the ships of a length, for a fleet too long to list ship by ship. */
  @property({ type: Boolean }) grouped = false;

  static override styles = [
    controls,
    hullStyles,
    css`
      :host {
        display: block;
        font-size: var(--list-font-size, 0.78rem);
      }
      ul {
        display: grid;
        white-space: nowrap;
        grid-template-columns: minmax(0, 4.6em) minmax(min-content, 1fr) auto;
        gap: 0 0.4em;
      }
      li {
        --hull: var(--steel);
        position: relative;
        display: grid;
        grid-column: 1 / -1;
        grid-template-columns: subgrid;
        align-items: center;
        line-height: var(--list-line-height, 1.4);
      }
      .drawing {
        width: calc(var(--ship-length) * 0.92em);
        max-width: 100%;
      }
      h2 {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .state {
        color: var(--muted);
        text-align: end;
      }
      .sunk {
        --hull: #4a4244;
        --outline: var(--hit);
      }
      .sunk .name {
        color: var(--muted);
        text-decoration: line-through;
      }
      .sunk .state {
        color: color-mix(in srgb, var(--hit) 75%, var(--ink));
        font-weight: 700;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`<h2 class="caps-label">${this.label}</h2>
      <ul aria-label=${this.label}>
        ${this.#groups().map((group) => this.#row(group))}
      </ul>`;
  }

  #groups(): ShipRow[] {
    const groups = new Map<number, ShipRow>();
    this.fleet.forEach((ship, index) => {
      const key = this.grouped ? sizeOf(ship.shape) : index;
      const group = groups.get(key) ?? { ship, safe: 0, sunk: 0 };
      group[this.wrecks.some((wreck) => wreck.ship === index) ? 'sunk' : 'safe']++;
      groups.set(key, group);
    });
    return [...groups.values()];
  }

  #row({ ship, safe, sunk }: ShipRow): TemplateResult {
    const state = this.grouped
      ? commaList([
          safe > 0 && t('fleet.safeCount', { count: safe }),
          sunk > 0 && t('fleet.sunkCount', { count: sunk }),
        ])
      : t(safe ? 'fleet.safe' : 'fleet.sunk');
    return html`<li class=${safe ? '' : 'sunk'}>
      ${drawHull(ship)}
      <span class=${this.grouped ? 'visually-hidden' : 'name'}>${shipLabel(ship)}</span>
      <span class=${this.grouped ? 'name' : 'visually-hidden'}
        >${t('fleet.length', { count: sizeOf(ship.shape) })}</span
      >
      <span class="state">${state}</span>
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-fleet-list': FleetList;
  }
}
