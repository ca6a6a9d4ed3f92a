import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { codeStyles } from '../friend/code.styles.ts';
import { controls } from './controls.styles.ts';
import { fields } from './fields.styles.ts';

/** A link to be copied or shared. */
@customElement('bs-copy-field')
export class CopyField extends LitElement {
  @property() label = '';
  @property() link = '';

  @state() private copied = '';

  @query('input') private field!: HTMLInputElement;

  static override styles = [controls, fields, codeStyles];

  protected override render(): TemplateResult {
    return html`<div class="row">
      <div class="field">
        <label class="eyebrow" for="link">${this.label}</label>
        <input id="link" readonly .value=${this.link} @focus=${this.#select} />
      </div>
      <button aria-live="polite" @click=${this.#copy}>
        ${this.copied === this.link ? 'Copied' : 'Copy'}
      </button>
      ${'share' in navigator ? html`<button @click=${this.#share}>Share</button>` : nothing}
    </div>`;
  }

  readonly #select = (): void => {
    this.field.select();
  };

  readonly #copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(this.link);
      this.copied = this.link;
    } catch {
      // With no clipboard, as on plain http, the selected text is one keystroke from copied.
      this.field.focus();
    }
  };

  readonly #share = (): void => {
    // Closing the share sheet rejects.
    navigator.share({ url: this.link }).catch(() => undefined);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-copy-field': CopyField;
  }
}
