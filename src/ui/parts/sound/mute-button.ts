import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MUTED } from '../../settings.ts';
import { t } from '../../text/messages.ts';
import { AppElement } from '../app-element.ts';
import { icon } from '../art/icons.ts';
import { controls } from '../styles/controls.styles.ts';
import { setMuted } from './effects.ts';

@customElement('bs-mute-button')
export class MuteButton extends AppElement {
  static override styles = controls;

  protected override render(): TemplateResult {
    const muted = this.settings.get(MUTED) ?? false;
    const toggle = (): void => {
      setMuted(this.settings, !muted);
    };
    return html`<button
      class="quiet"
      aria-label=${t('common.mute')}
      title=${t('common.mute')}
      aria-pressed=${muted}
      @click=${toggle}
    >
      ${icon(muted ? 'muted' : 'sound')}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-mute-button': MuteButton;
  }
}
