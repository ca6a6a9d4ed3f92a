import { html, type TemplateResult } from 'lit';
import type { ShareCodeError } from '../../review/sharing.ts';
import { t } from '../text/messages.ts';
import './error-page.ts';

/** The page that says why one of the game's links, such as a shared game, cannot be opened. */
export const linkErrorPage = (error: ShareCodeError): TemplateResult =>
  html`<bs-error-page heading=${t(`badLink.${error}.heading`)}>
    ${t(`badLink.${error}.advice`)}
  </bs-error-page>`;
