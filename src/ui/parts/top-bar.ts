import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { icon } from '../art/icons.ts';
import { controls } from './controls.styles.ts';
import { Screen } from './screen.ts';

/** The way home, a screen's heading, and its tools. */
@customElement('bs-top-bar')
export class TopBar extends Screen {
  /** Leads to the screen before, which need not be home. */
  @property({ type: Boolean }) back = false;

  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        align-items: center;
        min-width: 0;
        min-height: 48px;
        margin-inline: -0.4rem;
      }
      ::slotted(h1) {
        flex: 1;
        min-width: 0;
        overflow: hidden;
        font: 700 1.2rem/44px var(--display);
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const label = this.back ? 'Back' : 'Home';
    return html`<button class="quiet" aria-label=${label} title=${label} @click=${this.#leave}>
        ${icon('back')}
      </button>
      <slot></slot>`;
  }

  readonly #leave = (): void => {
    this.services.navigation[this.back ? 'back' : 'home']();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-top-bar': TopBar;
  }
}
