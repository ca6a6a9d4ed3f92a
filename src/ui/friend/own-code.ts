import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { create } from 'qrcode';
import { controls } from '../parts/controls.styles.ts';
import { fields } from '../parts/fields.styles.ts';
import { codeStyles } from './code.styles.ts';

/** The blank border that readers need, in modules. */
const QUIET_ZONE = 4;

/** This device's code: to be scanned, copied or shared. */
@customElement('bs-own-code')
export class OwnCode extends LitElement {
  @property() code = '';
  @property({ type: Boolean }) textOnly = false;

  @state() private copied = '';

  @query('input') private field!: HTMLInputElement;

  static override styles = [
    controls,
    fields,
    codeStyles,
    css`
      svg[role='img'] {
        width: min(100%, max(14rem, var(--picture)));
        margin-inline: auto;
        border-radius: 14px;
        background: #fff;
        box-shadow: 0 4px 18px var(--shadow);
        forced-color-adjust: none;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`${this.textOnly ? nothing : qrCode(this.code)}
      <div class="row">
        <div class="field">
          <label class="eyebrow" for="code">Your code</label>
          <input id="code" readonly .value=${this.code} @focus=${this.#select} />
        </div>
        <button aria-live="polite" @click=${this.#copy}>
          ${this.copied === this.code ? 'Copied' : 'Copy'}
        </button>
        ${'share' in navigator ? html`<button @click=${this.#share}>Share</button>` : nothing}
      </div>`;
  }

  readonly #select = (): void => {
    this.field.select();
  };

  readonly #copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(this.code);
      this.copied = this.code;
    } catch {
      // With no clipboard, as on plain http, the selected text is one keystroke from copied.
      this.field.focus();
    }
  };

  readonly #share = (): void => {
    // Closing the share sheet rejects.
    navigator.share({ url: this.code }).catch(() => undefined);
  };
}

/** The least error correction gives the largest modules, and a screen has no smudges to correct. */
function qrCode(text: string): TemplateResult {
  const { size, data } = create(text, { errorCorrectionLevel: 'L' }).modules;
  const path = Array.from(data, (dark, at) =>
    dark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : '',
  );
  const side = size + 2 * QUIET_ZONE;
  return html`<svg
    role="img"
    aria-label="QR code for your friend to scan"
    viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"
    shape-rendering="crispEdges"
  >
    <path d=${path.join('')} />
  </svg>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-own-code': OwnCode;
  }
}
