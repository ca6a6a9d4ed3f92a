import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { bothCommitted } from '../../game/game.ts';
import { icon } from '../art/icons.ts';
import type { Play } from '../services.ts';
import { nameOf } from '../wording/battle.ts';
import { RESIGN } from '../wording/saves.ts';
import { controls } from './controls.styles.ts';
import './dialog.ts';
import type { Dialog } from './dialog.ts';

const CALL_OFF = 'The battle has not begun, so nobody wins.';

/** Resigns, after asking. */
@customElement('bs-resign-button')
export class ResignButton extends LitElement {
  @property({ attribute: false }) play!: Play;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = controls;

  protected override render(): TemplateResult {
    return html`<button class="quiet" aria-label="Resign" title="Resign" @click=${this.#resign}>
        ${icon('flag')}
      </button>
      <bs-dialog heading=${RESIGN.heading} action=${RESIGN.action}>
        <p>
          ${this.play.shared ? `${nameOf(this.play.game, this.play.side)} gives up.` : ''}
          ${bothCommitted(this.play.game) ? RESIGN.advice : CALL_OFF}
        </p>
      </bs-dialog>`;
  }

  readonly #resign = async (): Promise<void> => {
    const { side } = this.play;
    this.requestUpdate();
    if (await this.dialog.show()) await this.play.resign(side);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-resign-button': ResignButton;
  }
}
