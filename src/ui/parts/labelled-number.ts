import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../text/format.ts';

/** A statistic: a large number above its label. Put it in an element with the class `figures`. */
export const labelledNumber = (label: string, value: number): TemplateResult =>
  html`<figure aria-label=${label}>
    <b>${formatNumber(value)}</b> <span class="caps-label">${label}</span>
  </figure>`;
