import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import { codeStyles } from './styles/code.styles.ts';
import { controls } from './styles/controls.styles.ts';
import { fields } from './styles/fields.styles.ts';

/** A link to be copied or shared. */
@customElement('bs-copy-field')
export class CopyField extends AppElement {
  @property() label = '';
  @property() link = '';
  /** Whether sending the link is the screen's main action. */
  @property({ type: Boolean }) prominent = false;

  /** The link that was last copied. */
  @state() private copiedLink = '';

  @query('input') private field!: HTMLInputElement;

  static override styles = [controls, fields, codeStyles];

  protected override render(): TemplateResult {
    const canShare = 'share' in navigator;
    const main = this.prominent ? 'primary' : '';
    return html`<div class="row">
      <div class="field">
        <label class="caps-label" for="link">${this.label}</label>
        <input id="link" readonly .value=${this.link} @focus=${this.#select} />
      </div>
      <button class=${canShare ? '' : main} aria-live="polite" @click=${this.#copy}>
        ${this.copiedLink === this.link ? t('common.copied') : t('common.copy')}
      </button>
      ${canShare ? html`<button class=${main} @click=${this.#share}>${t('common.share')}</button>` : nothing}
    </div>`;
  }

  readonly #select = (): void => {
    this.field.select();
  };

  readonly #copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(this.link);
      this.copiedLink = this.link;
    } catch {
      // The clipboard API needs https. Focus selects the text, so that the player can copy it.
      this.field.focus();
    }
  };

  readonly #share = (): void => {
    // The promise rejects if the player closes the share sheet.
    navigator.share({ url: this.link }).catch(() => undefined);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-copy-field': CopyField;
  }
}
