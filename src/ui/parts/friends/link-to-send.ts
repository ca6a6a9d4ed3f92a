import { html, type TemplateResult } from 'lit';
import { t } from '../../text/messages.ts';
import '../copy-field.ts';
import '../qr-code.ts';

/** Shows a link to send to a friend, both as a field to copy or share and as a QR code. */
export const linkFieldWithQrCode = (label: string, link: string): TemplateResult =>
  html`<bs-copy-field prominent label=${label} .text=${link}></bs-copy-field>
    <bs-qr-code label=${t('sendLink.qrCode')} .text=${link}></bs-qr-code>`;
