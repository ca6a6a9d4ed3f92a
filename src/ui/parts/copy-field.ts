import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import { fieldRowStyles } from './styles/field-row.styles.ts';
import { controls } from './styles/controls.styles.ts';
import { fields } from './styles/fields.styles.ts';

/** A link, or a few lines of text, to be copied or shared. */
@customElement('bs-copy-field')
export class CopyField extends AppElement {
  @property() label = '';
  @property() text = '';
  @property({ type: Boolean, reflect: true }) multiline = false;
  /** Highlights Share (or Copy, if the browser cannot share) as the screen's main action. */
  @property({ type: Boolean }) prominent = false;

  /** The text that was last copied. */
  @state() private copiedText = '';

  @query('#text') private field!: HTMLInputElement | HTMLTextAreaElement;

  static override styles = [
    controls,
    fields,
    fieldRowStyles,
    css`
      :host([multiline]) .row {
        flex-wrap: wrap;
      }
      :host([multiline]) .field {
        flex-basis: 100%;
      }
      :host([multiline]) button {
        flex: 1;
      }
      textarea {
        padding: 0.5rem 0.6rem;
        resize: none;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const canShare = 'share' in navigator;
    const mainClass = this.prominent ? 'primary' : '';
    return html`<div class="row">
      <div class="field">
        <label class="caps-label" for="text">${this.label}</label>
        ${
          this.multiline
            ? html`<textarea
                id="text"
                rows="8"
                readonly
                .value=${this.text}
                @focus=${this.#select}
              ></textarea>`
            : html`<input
                id="text"
                dir="ltr"
                readonly
                .value=${this.text}
                @focus=${this.#select}
              />`
        }
      </div>
      <button class=${canShare ? '' : mainClass} aria-live="polite" @click=${this.#copy}>
        ${this.copiedText === this.text ? t('common.copied') : t('common.copy')}
      </button>
      ${canShare ? html`<button class=${mainClass} @click=${this.#share}>${t('common.share')}</button>` : nothing}
    </div>`;
  }

  readonly #select = (): void => {
    this.field.select();
  };

  readonly #copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(this.text);
      this.copiedText = this.text;
    } catch {
      // The clipboard API needs https. Focus selects the text, so that the player can copy it.
      this.field.focus();
    }
  };

  readonly #share = (): void => {
    // The promise rejects if the player closes the share sheet.
    navigator
      .share(this.multiline ? { text: this.text } : { url: this.text })
      .catch(() => undefined);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-copy-field': CopyField;
  }
}
