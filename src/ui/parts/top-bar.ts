import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import { icon } from './art/icons.ts';
import { controls } from './styles/controls.styles.ts';

/** The Home or Back button, followed by a screen's heading and buttons. */
@customElement('bs-top-bar')
export class TopBar extends AppElement {
  /** Whether the button is Back, which leads to the previous screen, instead of Home. */
  @property({ type: Boolean }) back = false;

  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        align-items: center;
        min-width: 0;
        min-height: 48px;
        margin-inline: -6px;
      }
      ::slotted(:is(button:not(.quiet), bs-share-button)) {
        margin-inline-end: 6px;
      }
      ::slotted(h1) {
        flex: 1;
        min-width: 0;
        font: 700 1.2rem/1.1 var(--display-font);
        overflow-wrap: anywhere;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const label = t(this.back ? 'common.back' : 'common.home');
    return html`<button class="quiet" aria-label=${label} title=${label} @click=${this.#leave}>
        ${icon('back')}
      </button>
      <slot></slot>`;
  }

  readonly #leave = (): void => {
    this.navigation[this.back ? 'back' : 'home']();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-top-bar': TopBar;
  }
}
