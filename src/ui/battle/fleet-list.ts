import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Wreck } from '../../game/record.ts';
import type { Ship } from '../../rules/rules.ts';
import { sizeOf } from '../../rules/shape.ts';
import { drawHull } from '../art/draw-hull.ts';
import { hullStyles } from '../art/hulls.ts';
import { controls } from '../parts/controls.styles.ts';
import { counted } from '../wording/words.ts';

interface Group {
  readonly ship: Ship;
  Safe: number;
  Sunk: number;
}

/** A fleet's ships, each Safe or Sunk. It is never told of damage, so it cannot give any away. */
@customElement('bs-fleet-list')
export class FleetList extends LitElement {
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
        font-size: var(--list-size, 0.78rem);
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
        line-height: var(--list-leading, 1.4);
      }
      .drawing {
        width: calc(var(--long) * 0.92em);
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
    return html`<h2 class="eyebrow">${this.label}</h2>
      <ul aria-label=${this.label}>
        ${this.#groups().map((group) => this.#row(group))}
      </ul>`;
  }

  #groups(): Group[] {
    const groups = new Map<number, Group>();
    this.fleet.forEach((ship, index) => {
      const key = this.grouped ? sizeOf(ship.shape) : index;
      const group = groups.get(key) ?? { ship, Safe: 0, Sunk: 0 };
      group[this.wrecks.some((wreck) => wreck.ship === index) ? 'Sunk' : 'Safe']++;
      groups.set(key, group);
    });
    return [...groups.values()];
  }

  #row({ ship, ...counts }: Group): TemplateResult {
    const states = Object.entries(counts).flatMap(([state, count]) =>
      count ? (this.grouped ? `${count} ${state}` : state) : [],
    );
    return html`<li class=${counts.Safe ? '' : 'sunk'}>
      ${drawHull(ship)}
      <span class=${this.grouped ? 'unseen' : 'name'}>${ship.name}</span>
      <span class=${this.grouped ? 'name' : 'unseen'}>${counted(sizeOf(ship.shape), 'cell')}</span>
      <span class="state">${states.join(', ')}</span>
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-fleet-list': FleetList;
  }
}
