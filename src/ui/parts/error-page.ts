import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import { controls } from './styles/controls.styles.ts';

/** Says why there is nothing to show, with a button to the home screen. */
@customElement('bs-error-page')
export class ErrorPage extends AppElement {
  @property() heading = '';

  static override styles = [
    controls,
    css`
      :host {
        display: grid;
        gap: 1rem;
        justify-items: center;
        max-width: 28rem;
        margin: auto;
        padding: 1.5rem 1rem;
        text-align: center;
      }
      h1 {
        font: 700 1.7rem/1.2 var(--display-font);
      }
    `,
  ];

  protected override firstUpdated(): void {
    this.focusOn('h1');
  }

  protected override render(): TemplateResult {
    return html`<h1 tabindex="-1">${this.heading}</h1>
      <p class="muted"><slot></slot></p>
      <button class="primary" @click=${this.#goHome}>${t('common.home')}</button>`;
  }

  readonly #goHome = (): void => {
    this.navigation.home();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-error-page': ErrorPage;
  }
}
