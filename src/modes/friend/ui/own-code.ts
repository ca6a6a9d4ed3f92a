import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { create } from 'qrcode';
import { AppElement } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/copy-field.ts';
import { codeStyles } from '../../../ui/parts/styles/code.styles.ts';
import { t } from '../../../ui/text/messages.ts';

/** The blank border that QR readers need, in modules (the code's squares). */
const QUIET_ZONE = 4;

/** This device's pairing code: to be scanned, copied or shared. */
@customElement('bs-own-code')
export class OwnCode extends AppElement {
  @property() code = '';
  @property({ type: Boolean }) withPicture = false;
  @property({ type: Boolean }) withText = false;

  static override styles = [
    codeStyles,
    css`
      svg[role='img'] {
        width: min(100%, max(12rem, var(--qr-code-size)));
        margin-inline: auto;
        border-radius: 14px;

        box-shadow: 0 4px 18px var(--shadow);
        forced-color-adjust: none;
        color-scheme: only light;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`${this.withPicture ? qrCode(this.code) : nothing}
    ${this.withText ? html`<bs-copy-field label=${t('pairing.ownCode')} .link=${this.code}></bs-copy-field>` : nothing}`;
  }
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
    aria-label=${t('pairing.ownCode.picture')}
    viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"
    shape-rendering="crispEdges"
  >
    <rect x=${-QUIET_ZONE} y=${-QUIET_ZONE} width="100%" height="100%" fill="#fff" />
    <path d=${path.join('')} />
  </svg>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-own-code': OwnCode;
  }
}
