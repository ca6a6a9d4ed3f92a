import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from './app-element.ts';
import { controls } from './styles/controls.styles.ts';

/**
 * Describes a hunt, which is a game in which the player has no fleet and only fires. The panel is
 * shown where the player's own board would be.
 *
 * @slot - the count of shots
 */
@customElement('bs-hunt-panel')
export class HuntPanel extends AppElement {
  @property() heading = '';
  @property() about = '';

  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 0.15rem 0.7rem;
        align-content: start;
        align-items: baseline;
        padding-top: 2px;
        font-size: var(--list-font-size, 0.85rem);
        line-height: 1.25;
      }
      .muted {
        flex-basis: 100%;
      }
      ::slotted(b) {
        font: 700 1.7em/1 var(--display-font);
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`<h2 class="caps-label">${this.heading}</h2>
      <p><slot></slot></p>
      <p class="muted">${this.about}</p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-hunt-panel': HuntPanel;
  }
}
