import { html, type TemplateResult } from 'lit';
import { t } from '../../text/messages.ts';
import '../copy-field.ts';
import '../qr-code.ts';

/** A link for a friend: to be shared, copied or scanned. */
export const linkToSend = (label: string, link: string): TemplateResult =>
  html`<bs-copy-field prominent label=${label} .text=${link}></bs-copy-field>
    <bs-qr-code label=${t('sendLink.picture')} .text=${link}></bs-qr-code>`;
