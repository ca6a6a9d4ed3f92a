import { html, type TemplateResult } from 'lit';
import { rich, t } from '../../text/messages.ts';

/** Instructions for installing the game by hand, in a browser that has no install prompt. */
export const installSteps = (): TemplateResult =>
  html`<p>${rich('home.installByHand.steps')}</p>
    <p class="muted">${t('home.installByHand.separateSaves')}</p>`;
