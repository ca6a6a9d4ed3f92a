import { ignoreSecondTap } from './double-tap.ts';
import { t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { icon } from './art/icons.ts';
import { controls } from './styles/controls.styles.ts';

/** A modal dialog. With `action` it asks a question, and Cancel is the default answer. */
@customElement('bs-dialog')
export class Dialog extends AppElement {
  @property() heading = '';
  @property() action = '';

  @query('dialog') private dialog!: HTMLDialogElement;

  static override styles = [
    controls,
    css`
      :host {
        display: contents;
      }
      dialog {
        width: min(32rem, 100vw - 1.5rem);
        z-index: 10;
        max-width: none;
        max-height: min(46rem, 90dvh);
        padding: 0;
        color: var(--ink);
        box-shadow: 0 20px 60px var(--shadow);
        text-align: start;
      }
      dialog::backdrop {
        background: #03101cb3;
      }
      form {
        display: grid;
        gap: 1rem;
        padding: 1rem 1.25rem 1.25rem;
      }
      .row {
        display: flex;
        gap: 0.75rem;
        align-items: center;
        justify-content: end;
      }
      h2 {
        flex: 1;
        font: 700 1.4rem/1.6 var(--display-font);
      }
    `,
  ];

  /** Resolves when the dialog closes: to true if the player chose the action. */
  async show(): Promise<boolean> {
    await this.updateComplete;
    if (!this.isConnected) return false;
    const { dialog } = this;
    dialog.returnValue = '';
    dialog.showModal();
    ignoreSecondTap();
    await new Promise((closed) => {
      dialog.addEventListener('close', closed, { once: true });
    });
    return dialog.returnValue === 'yes';
  }

  protected override render(): TemplateResult {
    return html`<dialog class="card" aria-labelledby="heading" @click=${this.#dismissFromBackdrop}>
      <form method="dialog">
        <div class="row">
          <h2 id="heading">${this.heading}</h2>
          ${this.action ? '' : html`<button class="quiet" aria-label=${t('common.close')}>${icon('close')}</button>`}
        </div>
        <slot></slot>
        ${
          this.action
            ? html`<div class="row">
                <button>${t('common.cancel')}</button>
                <button class="primary" value="yes">${this.action}</button>
              </div>`
            : ''
        }
      </form>
    </dialog>`;
  }

  /** The form fills the dialog, so a click on the dialog itself is on its backdrop. */
  readonly #dismissFromBackdrop = ({ target }: MouseEvent): void => {
    if (target === this.dialog) this.dialog.close();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-dialog': Dialog;
  }
}
