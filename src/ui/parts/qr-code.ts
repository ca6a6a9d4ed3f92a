import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { create } from 'qrcode';
import { AppElement } from './app-element.ts';

/** The blank border that QR readers need, in modules (the code's squares). */
const QUIET_ZONE = 4;

/** Text as a QR code. `--qr-code-size` sets its width. */
@customElement('bs-qr-code')
export class QrCode extends AppElement {
  @property() text = '';
  @property() label = '';

  static override styles = css`
    :host {
      display: grid;
    }
    svg {
      width: min(100%, max(12rem, var(--qr-code-size, 15rem)));
      margin-inline: auto;
      border-radius: 14px;
      box-shadow: 0 4px 18px var(--shadow);
      forced-color-adjust: none;
      color-scheme: only light;
    }
  `;

  protected override render(): TemplateResult {
    // The lowest error correction (L) gives the largest squares, and is enough for a screen.
    const { size, data } = create(this.text, { errorCorrectionLevel: 'L' }).modules;
    const path = Array.from(data, (dark, index) =>
      dark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : '',
    );
    const side = size + 2 * QUIET_ZONE;
    return html`<svg
      role="img"
      aria-label=${this.label}
      viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"
      shape-rendering="crispEdges"
    >
      <rect x=${-QUIET_ZONE} y=${-QUIET_ZONE} width="100%" height="100%" fill="#fff" />
      <path d=${path.join('')} />
    </svg>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-qr-code': QrCode;
  }
}
