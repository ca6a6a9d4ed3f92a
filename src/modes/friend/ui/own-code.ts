import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/copy-field.ts';
import '../../../ui/parts/qr-code.ts';
import { fieldRowStyles } from '../../../ui/parts/styles/field-row.styles.ts';
import { t } from '../../../ui/text/messages.ts';

/** This device's pairing code: to be scanned, copied or shared. */
@customElement('bs-own-code')
export class OwnCode extends AppElement {
  @property() code = '';
  @property({ type: Boolean }) withPicture = false;
  @property({ type: Boolean }) withText = false;

  static override styles = fieldRowStyles;

  protected override render(): TemplateResult {
    return html`${this.withPicture ? html`<bs-qr-code label=${t('pairing.ownCode.picture')} .text=${this.code}></bs-qr-code>` : nothing}
    ${this.withText ? html`<bs-copy-field label=${t('pairing.ownCode')} .text=${this.code}></bs-copy-field>` : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-own-code': OwnCode;
  }
}
