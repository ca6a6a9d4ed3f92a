import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Wreck } from '../../game/record.ts';
import type { Ship } from '../../rules/rules.ts';
import { sizeOf } from '../../rules/shape.ts';
import { drawHull } from '../art/draw-hull.ts';
import { hullStyles } from '../art/hulls.ts';
import { controls } from '../parts/controls.styles.ts';
import { counted } from '../wording/words.ts';

/** A fleet's ships, each Safe or Sunk. It is never told of damage, so it cannot give any away. */
@customElement('bs-fleet-list')
export class FleetList extends LitElement {
  @property() label = '';
  @property({ attribute: false }) fleet: readonly Ship[] = [];
  @property({ attribute: false }) wrecks: readonly Wreck[] = [];

  /** Hulls alone, for a fleet too long to list in words on the screen. */
  @property({ type: Boolean, reflect: true }) compact = false;

  static override styles = [
    controls,
    hullStyles,
    css`
      :host {
        display: block;
        font-size: var(--list-size, 0.78rem);
      }
      li {
        --hull: var(--steel);
        position: relative;
        display: grid;
        grid-template-columns: 4.6em 1fr auto;
        gap: 0.4em;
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
      :host([compact]) ul {
        display: flex;
        flex-wrap: wrap;
        gap: 0.4em 0.6em;
        padding-block: 0.3em;
        font-size: 1.2em;
      }
      :host([compact]) li {
        display: block;
      }
      :host([compact]) .sunk::after {
        content: '';
        position: absolute;
        inset: 45% -0.15em auto;
        border-top: 2px solid var(--hit);
      }
      .state {
        color: var(--muted);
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
        ${this.fleet.map((ship, index) => {
          const sunk = this.wrecks.some((wreck) => wreck.ship === index);
          return html`<li class=${sunk ? 'sunk' : ''}>
            ${drawHull(ship)}
            <span class=${this.compact ? 'unseen' : 'name'}>${ship.name}</span>
            <span class="unseen">${counted(sizeOf(ship.shape), 'cell')}</span>
            <span class=${this.compact ? 'unseen' : 'state'}>${sunk ? 'Sunk' : 'Safe'}</span>
          </li>`;
        })}
      </ul>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-fleet-list': FleetList;
  }
}
