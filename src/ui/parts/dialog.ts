import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import { icon } from './art/icons.ts';
import { controls } from './styles/controls.styles.ts';

/**
 * A modal dialog. If `confirmLabel` is set, it has Cancel and confirm buttons, and Cancel is the
 * default.
 *
 * @slot - the dialog's body
 */
@customElement('bs-dialog')
export class Dialog extends AppElement {
  @property() heading = '';
  /** The label of the button that confirms. If it is empty, the dialog has only a Close button. */
  @property() confirmLabel = '';
  /** Renders contents after the slot. They exist only while the dialog is open. */
  @property({ attribute: false }) renderContents: (() => unknown) | undefined;
  /** Gives the dialog a fixed height, so that its controls stay in place as its contents grow. */
  @property({ type: Boolean, reflect: true }) tall = false;

  @state() private opened = false;

  @query('dialog') private dialog!: HTMLDialogElement;

  static override styles = [
    controls,
    css`
      :host {
        display: contents;
      }
      dialog {
        --dialog-padding: clamp(10px, 3vw, 20px);
        width: min(var(--dialog-width, 32rem), 100vw - 16px);
        max-width: none;
        max-height: min(46rem, 100dvh - 24px);
        padding: 0;
        border-radius: 18px;
        color: var(--ink);
        box-shadow: 0 20px 60px #0008;
        text-align: start;
      }
      :host([tall]) dialog {
        height: 42rem;
      }
      dialog[open] {
        animation: open 0.16s ease-out;
      }
      dialog::backdrop {
        background: #03101cb3;
      }
      form {
        display: flex;
        flex-direction: column;
        gap: 0.8rem;
        min-height: 100%;
        padding: 10px var(--dialog-padding) 16px;
      }
      .row {
        display: flex;
        gap: 0.5rem 0.75rem;
        align-items: center;
        justify-content: end;
      }
      .answer-buttons {
        flex-wrap: wrap;
      }
      h2 {
        flex: 1;
        min-width: 0;
        font: 700 1.35rem/1.3 var(--display-font);
      }
      @keyframes open {
        from {
          opacity: 0;
        }
      }
    `,
  ];

  /** Resolves when the dialog closes: to true if the player confirmed. */
  async show(): Promise<boolean> {
    this.opened = true;
    await this.updateComplete;
    const { dialog } = this;
    if (!this.isConnected || dialog.open) return false;
    dialog.returnValue = '';
    dialog.showModal();
    await new Promise((resolve) => {
      dialog.addEventListener('close', resolve, { once: true });
    });
    // The dialog may have been opened again before its `close` event arrived.
    this.opened = dialog.open;
    return dialog.returnValue === 'yes';
  }

  close(): void {
    this.dialog.close();
  }

  protected override render(): TemplateResult {
    return html`<dialog class="card" aria-labelledby="heading" @click=${this.#closeOnBackdropClick}>
      <form method="dialog">
        <div class="row">
          <h2 id="heading">${this.heading}</h2>
          ${this.confirmLabel ? nothing : html`<button class="quiet" aria-label=${t('common.close')}>${icon('close')}</button>`}
        </div>
        <slot></slot>
        ${this.opened ? this.renderContents?.() : nothing}
        ${
          this.confirmLabel
            ? html`<div class="row answer-buttons">
                <button>${t('common.cancel')}</button>
                <button class="primary" value="yes">${this.confirmLabel}</button>
              </div>`
            : nothing
        }
      </form>
    </dialog>`;
  }

  /** The form fills the dialog, so a click on the dialog itself is on its backdrop. */
  readonly #closeOnBackdropClick = ({ target }: MouseEvent): void => {
    if (target === this.dialog) this.close();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-dialog': Dialog;
  }
}
