import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { markStyles } from '../board/marks.styles.ts';
import { controls } from './controls.styles.ts';

const KEYS = [
  ['Tab', 'Go to a grid or a button'],
  ['Arrows', 'Move in a grid; Home and End go to the ends of the row'],
  ['Enter', 'Fire, or pick up or drop a ship; so does Space'],
  ['F', 'Fire the salvo that you have picked'],
  ['R', 'Rotate a ship'],
  ['Delete', 'Put a ship back in the tray'],
  ['Escape', 'Cancel'],
  ['?', 'Show these keys'],
];

@customElement('bs-help')
export class Help extends LitElement {
  static override styles = [
    controls,
    markStyles,
    css`
      :host,
      ol {
        display: grid;
        gap: 0.75rem;
      }
      ol {
        padding-left: 1.3rem;
        list-style: decimal;
      }
      ul,
      ul li {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem;
        align-items: center;
      }
      ul {
        gap: 0.5rem 1.25rem;
      }
      .cell {
        --cell: 34px;
        border-radius: 6px;
        background: var(--water);
      }
      .cell[data-mark='sunk'] {
        background: #2b2b30;
      }
      dl {
        display: grid;
        grid-template-columns: auto 1fr;
        gap: 0.35rem 0.75rem;
        margin: 0;
        font-size: 0.9rem;
      }
      dd {
        margin: 0;
      }
      kbd {
        padding: 0.05rem 0.45rem;
        border: 1px solid var(--control-edge);
        border-radius: 6px;
        font: inherit;
        font-weight: 600;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`<ol>
        <li><b>Hide your fleet.</b> Drag a ship to move it, tap to rotate it, then press Ready.</li>
        <li><b>Take turns to fire.</b> Tap a cell in enemy waters, or type one such as B7.</li>
        <li><b>Sink every ship to win.</b> Tap the battle's title to see the rules in force.</li>
      </ol>
      <ul>
        <li><span class="cell" data-mark="miss"></span> Miss</li>
        <li><span class="cell" data-mark="hit"></span> Hit</li>
        <li><span class="cell" data-mark="sunk"></span> Sunk</li>
      </ul>
      <p>
        <b>In Torpedo Drill and Torpedo Hunt</b> only you fire, and the torpedoes run out. A number
        on a miss is the steps, rows plus columns, to the nearest ship.
      </p>
      <p class="muted">Every shot is saved, so you can leave at any time and resume later.</p>
      <h3 class="eyebrow">Keys</h3>
      <dl>
        ${KEYS.map(
          ([key, effect]) =>
            html`<dt><kbd>${key}</kbd></dt>
              <dd>${effect}</dd>`,
        )}
      </dl>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-help': Help;
  }
}
