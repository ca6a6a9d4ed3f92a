import { html, type TemplateResult } from 'lit';
import { rich, t } from '../../text/messages.ts';

/** How to install the game in a browser that has no prompt for it. */
export const installSteps = (): TemplateResult =>
  html`<p>${rich('home.installByHand.steps')}</p>
    <p class="muted">${t('home.installByHand.saves')}</p>`;
